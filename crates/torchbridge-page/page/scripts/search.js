// Dijkstra's search or A*, turn by turn on the graph. The turns are those of the library's own searches.

import { followClicker } from "./clicker.js";
import { button, fill, html, ruler, set } from "./dom.js";
import { GraphView } from "./graph.js";
import { recall, remember } from "./memory.js";
import { after, groupOf, standingOn, torchOf } from "./position.js";
import { amount, counted, who } from "./words.js";

export const SEARCHES = ["Dijkstra", "A*"];
const TURN_MS = 900;

export class SearchView {
  turn = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while it plays. */
  timer;
  player = button("Play", () => this.play(!this.timer), { class: "button primary", "data-repeats": true });
  back = button("Back", () => this.rest(this.turn - 1), { "data-repeats": true });
  step = button("Step", () => this.rest(this.turn + 1), { "data-repeats": true });
  status = html("p", { class: "turn", role: "status" });
  frontier = html("ol", { "aria-label": "The frontier, with the next position first", tabindex: 0 });
  /** @type {Map<Position, { found: Found, state: string }>} What the search knows at this turn. */
  known = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {Searches} searches
   * @param {number} which
   * @param {AbortSignal} leaving
   */
  constructor(puzzle, { graph, runs }, which, leaving) {
    this.puzzle = puzzle;
    this.run = runs[which];
    this.counts = `Dijkstra settles ${counted(runs[0].turns.length, "position")}, and A* settles ${runs[1].turns.length}.`;
    // Nothing is marked as fastest until the search has found it.
    const [nodes, edges] = [graph.nodes.map(unmarked), graph.edges.map(unmarked)];
    this.graph = new GraphView(puzzle, { ...graph, nodes, edges }, [], 7);
    this.graph.describe = (index) => this.describe(nodes[index].position);
    this.key = `search.${which}.${puzzle.file}`;
    this.slider = html("input", { type: "range", min: 0, max: this.run.turns.length, "aria-label": "Turn" });
    this.slider.addEventListener("input", () => this.rest(this.slider.valueAsNumber));
    this.element = html(
      "div",
      { class: "searching" },
      html("div", { class: "row transport" }, this.player, this.back, this.step, this.slider),
      this.status,
      html("div", { class: "frontier-list" }, html("span", { class: "label" }, "Frontier"), this.frontier),
      this.graph.viewport.element,
    );
    this.graph.viewport.element.append(ruler(() => this.rest(this.turn)));
    followClicker({ on: () => this.step.click(), back: () => this.back.click() }, leaving);
    this.show(Math.min(recall(this.key, 0), this.run.turns.length));
  }

  /** @param {boolean} plays */
  play(plays) {
    this.element.scrollIntoView({ block: "nearest" });
    clearInterval(this.timer);
    const last = this.run.turns.length;
    if (plays && this.turn === last) this.show(0);
    const goOn = () => (this.turn + 1 < last && this.status.isConnected ? this.show(this.turn + 1) : this.rest(last));
    this.timer = plays ? setInterval(goOn, TURN_MS) : undefined;
    this.player.textContent = plays ? "Pause" : "Play";
  }

  /** @param {number} turn */
  rest(turn) {
    this.play(false);
    this.show(turn);
  }

  /** @param {number} turn How many have been taken. */
  show(turn) {
    const { graph } = this;
    const { turns, path } = this.run;
    const [start, isOver] = [turns[0][0], turn === turns.length];
    const known = (this.known = new Map([[start[0], { found: start, state: "frontier" }]]));
    for (const each of turns.slice(0, turn)) {
      each.forEach((found, place) => known.set(found[0], { found, state: place === 0 ? "settled" : "frontier" }));
    }
    const way = isOver && path.length > 0 ? [start[0]] : [];
    for (const { people } of isOver ? path : []) way.push(after(way[way.length - 1], groupOf(people)));
    const [now, ...reached] = turns[turn - 1] ?? [];
    const { nodes, edges } = graph.data;
    nodes.forEach(({ position }, index) => {
      const { found, state = "unreached" } = known.get(position) ?? {};
      const marks = [state, way.includes(position) ? "optimal" : "", position === now?.[0] ? "now" : ""];
      graph.relabel(index, marks.join(" "), found ? this.timeOf(found) : "", state);
    });
    edges.forEach(({ from, to }, index) => {
      const [here, there] = [nodes[from].position, nodes[to].position];
      const isOnWay = way.includes(here) && way[way.indexOf(here) + 1] === there;
      const isNew = here === now?.[0] && reached.some(([position]) => position === there);
      set(graph.lines[index], { class: `edge ${isOnWay ? "optimal" : isNew ? "chosen" : "faint"}` });
    });

    graph.deselect();
    this.tell(turn);
    remember(this.key, turn);
    this.slider.valueAsNumber = this.turn = turn;
    set(this.back, { "aria-disabled": turn === 0 });
    set(this.step, { "aria-disabled": isOver });
    graph.viewport.reveal(graph.items[nodes.findIndex(({ position }) => position === (now ?? start)[0])]);
  }

  /** @param {number} turn Is put into words, with the frontier that it leaves. */
  tell(turn) {
    const { turns, sentences, frontiers } = this.run;
    const opening = "Only the start is known. Press Step to settle it.";
    fill(this.status, sentences[turn - 1] ?? opening, turn === turns.length && html("strong", {}, ` ${this.ending()}`));
    const [start, , estimate] = turns[0][0];
    const waiting = frontiers[turn - 1] ?? [[start, estimate ?? "0"]];
    const items = waiting.map(([position, sum]) => html("li", {}, html("strong", {}, sum), ` ${this.place(position)}`));
    fill(this.frontier, items.length > 0 ? items : html("li", {}, "empty"));
  }

  ending() {
    const { puzzle, run } = this;
    const [[last, time]] = run.turns[run.turns.length - 1];
    const crossings = run.path.map(({ people, direction }) => `${who(puzzle, people)} ${direction}`).join("; ");
    const outcome = this.graph.data.nodes.some(({ position, finished }) => finished && position === last)
      ? `That is the goal, so nothing beats ${amount(puzzle, time)}: ${crossings || "nobody crosses"}.`
      : "The frontier is empty, so there is no way across.";
    return `${outcome} ${this.counts}`;
  }

  /** @param {Position} position As the library's sentences write it. */
  place(position) {
    /** @param {Bank} bank */
    const on = (bank) => {
      const names = standingOn(this.puzzle, position, bank).map((person) => this.graph.names[person]);
      return [...names, ...(torchOf(position) === bank ? ["torch"] : [])].join(", ") || "nobody";
    };
    return `(${on("near")} | ${on("far")})`;
  }

  /** @param {Position} position What the search knows of it at this turn. */
  describe(position) {
    const { found, state } = this.known.get(position) ?? {};
    if (!found) return "The search has not reached this position.";
    const [, time, estimate] = found;
    const rest = estimate === null ? "" : `, with an estimate of ${amount(this.puzzle, estimate)} for the rest`;
    return `${state === "settled" ? "Settled" : "On the frontier"} at ${amount(this.puzzle, time)} so far${rest}.`;
  }

  /** @type {(found: Found) => string} */
  timeOf([, time, estimate]) {
    return amount(this.puzzle, estimate === null ? time : `${time} + ${estimate}`);
  }
}

/**
 * @template Part
 * @param {Part} part
 */
const unmarked = (part) => ({ ...part, optimal: false });
