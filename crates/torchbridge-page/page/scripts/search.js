// Dijkstra's search or A*, turn by turn on the graph. The turns are those of the library's own searches.

import { button, fill, html, set } from "./dom.js";
import { GraphView } from "./graph.js";
import { after, groupOf } from "./position.js";
import { amount, counted, who } from "./words.js";

export const SEARCHES = ["Dijkstra", "A*"];
const RULES = [
  "Dijkstra settles next the position on the frontier with the least time so far.",
  "A* settles next the one whose time so far, plus an estimate of the rest that is never too high, is least.",
];
const TURN_MS = 900;

export class SearchView {
  turn = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while it plays. */
  timer;
  player = button("Play", () => this.play(!this.timer), { class: "button primary", "data-repeats": true });
  back = button("Back", () => this.rest(this.turn - 1), { "data-repeats": true });
  step = button("Step", () => this.rest(this.turn + 1), { "data-repeats": true });
  status = html("p", { class: "turn", role: "status" });

  /**
   * @param {Puzzle} puzzle
   * @param {Searches} searches
   * @param {number} which
   */
  constructor(puzzle, { graph, runs }, which) {
    this.puzzle = puzzle;
    this.run = runs[which];
    this.counts = `Dijkstra settles ${counted(runs[0].turns.length, "position")}, and A* settles ${runs[1].turns.length}.`;
    // Nothing is marked as fastest until the search has found it.
    const [nodes, edges] = [graph.nodes.map(unmarked), graph.edges.map(unmarked)];
    this.graph = new GraphView(puzzle, { ...graph, nodes, edges }, [], 7);
    this.help = `${RULES[which]} The frontier is what has been reached, and is not yet settled.`;
    this.slider = html("input", { type: "range", min: 0, max: this.run.turns.length, "aria-label": "Turn" });
    this.slider.addEventListener("input", () => this.rest(this.slider.valueAsNumber));
    this.controls = html("div", { class: "row transport" }, this.player, this.back, this.step, this.slider);
    this.show(0);
  }

  /** @param {boolean} plays */
  play(plays) {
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
    const { graph, puzzle } = this;
    const { turns, path } = this.run;
    const [start, isOver] = [turns[0][0], turn === turns.length];
    const known = new Map([[start[0], { found: start, state: "frontier" }]]);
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

    const frontier = [...known.values()].filter(({ state }) => state === "frontier").length;
    const crossings = path.map(({ people, direction }) => `${who(puzzle, people)} ${direction}`).join("; ");
    const isFound = nodes.some(({ position, finished }) => finished && position === now?.[0]);
    const ending = isFound
      ? `That is the goal, so nothing beats ${amount(puzzle, now[1])}: ${crossings || "nobody crosses"}.`
      : "The frontier is empty, so there is no way across.";
    const rest = isOver ? `${ending} ${this.counts}` : `The frontier holds ${counted(frontier, "position")}.`;
    const lead = now ? `Turn ${turn} settles a position at ${this.timeOf(now)}.` : "Only the start is known.";
    fill(this.status, html("strong", {}, lead), ` ${rest}`);
    this.slider.valueAsNumber = this.turn = turn;
    set(this.back, { "aria-disabled": turn === 0 });
    set(this.step, { "aria-disabled": isOver });
    graph.viewport.reveal(graph.items[nodes.findIndex(({ position }) => position === (now ?? start)[0])]);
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
