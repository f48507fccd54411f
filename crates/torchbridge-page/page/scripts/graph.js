// The graph of positions, in columns by how many crossings it takes to reach them.

import { button, fill, html, set, svg, textWidth } from "./dom.js";
import { FLAME } from "./figure.js";
import { shortLabels } from "./names.js";
import { after, members, standingOn, torchOf, wayFrom } from "./position.js";
import { Viewport, curve, pointOnCurve } from "./viewport.js";
import { amount, counted, sentence, who } from "./words.js";

const [LINE, GAP, PAD, MARGIN, TORCH] = [16, 58, 7, 16, 14];
/** A bank's list of people goes on to a new line past this width. */
const WIDEST_LINE = 150;

/** @type {(lines: string[]) => number} */
const widthOf = (lines) => Math.max(...lines.map((line) => textWidth(line)));

/** @type {(names: string[]) => string[]} */
function inLines([first = "–", ...rest]) {
  const lines = [first];
  for (const name of rest) {
    const line = lines.pop();
    lines.push(...(textWidth(`${line}, ${name}`) > WIDEST_LINE ? [`${line},`, name] : [`${line}, ${name}`]));
  }
  return lines;
}

/**
 * Each node's column, and the columns in an order that keeps crossing lines few.
 * @param {GraphData} graph
 */
function arrange({ nodes, edges }) {
  const depths = [0];
  /** @type {number[][]} */
  const neighbours = nodes.map(() => []);
  for (const { from, to } of edges) {
    depths[to] ??= depths[from] + 1;
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  /** @type {number[][]} */
  const columns = [];
  depths.forEach((depth, node) => (columns[depth] ??= []).push(node));
  /** @param {number} node */
  const offset = (node) => columns[depths[node]].indexOf(node) - (columns[depths[node]].length - 1) / 2;
  for (const column of columns.slice(1)) {
    const pulls = new Map(
      column.map((node) => {
        const earlier = neighbours[node].filter((other) => depths[other] < depths[node]);
        return [node, earlier.reduce((sum, other) => sum + offset(other), 0) / earlier.length];
      }),
    );
    column.sort((one, other) => (pulls.get(one) ?? 0) - (pulls.get(other) ?? 0));
    // The shortest paths run down the middle, where the drawing opens.
    const [fastest, rest] = [true, false].map((optimal) => column.filter((node) => nodes[node].optimal === optimal));
    column.splice(0, column.length, ...rest.toSpliced(rest.length >> 1, 0, ...fastest));
  }
  return { depths, columns, offset };
}

/**
 * Writes each crossing's time on its line, wherever there is room. A time with none is left to the list of crossings.
 * @param {GraphEdge[]} edges
 * @param {(edge: GraphEdge) => [Point, Point]} ends
 */
function timeLabels(edges, ends) {
  /** @type {{ x: number, y: number, half: number }[]} */
  const used = [];
  return edges.map((edge) => {
    const half = textWidth(edge.time) / 2 + 2;
    const place = [0.5, 0.38, 0.62, 0.28, 0.72]
      .map((share) => pointOnCurve(...ends(edge), share))
      .find(([x, y]) => used.every((other) => Math.abs(x - other.x) > half + other.half || Math.abs(y - other.y) > 16));
    if (!place || 2 * half > GAP) return null;
    const [x, y] = place;
    used.push({ x, y, half });
    return svg("text", { class: "cost", x, y }, edge.time);
  });
}

export class GraphView {
  drawing = svg("svg", { class: "drawing", role: "listbox", "aria-label": "The graph of positions" });
  help = "Each box shows the near bank, the far bank and the least time left. Select one to list its crossings.";
  /** @type {HTMLElement[]} */
  tools = [];
  current = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {GraphData} data
   * @param {import("./game.js").Step[]} steps
   * @param {number} spacing Between the boxes of a column.
   */
  constructor(puzzle, data, steps, spacing = 24) {
    const { nodes, edges } = data;
    this.puzzle = puzzle;
    this.data = data;
    this.names = shortLabels(puzzle, puzzle.people.length > 6 ? 12 : 20);
    this.layout = arrange(data);
    const { depths, columns, offset } = this.layout;
    const labels = nodes.map(({ position }) => this.banks(position));
    const feet = nodes.map((node) => textWidth(this.left(node), "12px") + 2 * PAD);
    const width = Math.max(84, ...feet, ...labels.map(([near, far]) => widthOf(near) + widthOf(far) + 4 * PAD + TORCH));
    const lines = Math.max(...labels.flat().map((bank) => bank.length));
    const box = { width, height: lines * LINE + 28 };
    const row = box.height + spacing;
    const height = Math.max(...columns.map((column) => column.length)) * row + 2 * MARGIN;
    const places = nodes.map((_, node) => [MARGIN + depths[node] * (width + GAP), height / 2 + offset(node) * row]);

    const visited = new Set(steps.flatMap(({ from, group }) => [from, after(from, group)]));
    const taken = new Set(steps.map(({ from, group }) => `${from} ${group}`));
    const yours = edges.filter(({ from, group }) => taken.has(`${nodes[from].position} ${group}`));
    /** @type {(edge: GraphEdge) => [Point, Point]} */
    const ends = ({ from, to }) => {
      const [[x, y], [toX, toY]] = [places[from], places[to]].sort((one, other) => one[0] - other[0]);
      return [
        [x + width, y],
        [toX, toY],
      ];
    };
    /** @type {(edge: GraphEdge, name: string) => SVGPathElement} */
    const line = (edge, name) => svg("path", { class: `edge ${name}`, d: curve(...ends(edge)) });
    this.lines = edges.map((edge) => line(edge, "faint"));
    const fastest = edges.filter((edge) => edge.optimal);
    const times = timeLabels([...new Set([...fastest, ...yours])], ends);
    const marked = [...fastest.map((edge) => line(edge, "optimal")), ...yours.map((edge) => line(edge, "yours"))];
    this.items = nodes.map((node, index) => {
      const item = this.node(node, labels[index], box, visited.has(node.position));
      item.addEventListener("click", () => this.select(index));
      return set(item, { transform: `translate(${places[index]})`, tabindex: index === 0 ? 0 : -1 });
    });
    fill(
      this.drawing,
      svg("g", { "aria-hidden": true }, this.lines, marked, times),
      columns.flat().map((node) => this.items[node]),
    );
    this.drawing.addEventListener("keydown", (event) => this.press(event));

    this.viewport = new Viewport(this.drawing, () => this.items[0]);
    this.viewport.resize(columns.length * (width + GAP) - GAP + 2 * MARGIN, height);
    const missing = taken.size - yours.length;
    this.summary = [
      data.only_fastest
        ? "The whole graph is too large to show, so here are its shortest paths:"
        : "The tree with equal positions merged:",
      `${counted(nodes.length, "position")} and ${counted(edges.length, "crossing")}.`,
      missing > 0 && `${missing} of your crossings ${missing === 1 ? "is" : "are"} not among them.`,
    ];
  }

  /** @param {Position} position */
  banks(position) {
    return /** @type {const} */ (["near", "far"]).map((bank) =>
      inLines(standingOn(this.puzzle, position, bank).map((person) => this.names[person])),
    );
  }

  /** @param {Position} position Who is where, with names in full. */
  whereabouts(position) {
    const { puzzle } = this;
    /** @param {Bank} bank */
    const on = (bank) => `${bank} bank: ${who(puzzle, standingOn(puzzle, position, bank)) || "nobody"}`;
    return [on("near"), on("far"), `torch ${torchOf(position)}`];
  }

  /** @param {GraphNode} node */
  left({ remaining, finished }) {
    if (finished) return "goal";
    if (remaining !== null) return `${amount(this.puzzle, remaining)} left`;
    return this.data.moves === "regular" ? "no regular move finishes" : "no way on";
  }

  /** @type {(index: number, marks: string, foot: string, state: string) => void} For a search, which has its own things to say. */
  relabel(index, marks, foot, state) {
    const item = set(this.items[index], { class: `node ${marks}` });
    const spoken = [...this.whereabouts(this.data.nodes[index].position), state, foot].filter(Boolean);
    fill(item.children[0], spoken.join("; "));
    fill(item.children[item.children.length - 1], foot);
  }

  /**
   * @param {GraphNode} node
   * @param {string[][]} banks
   * @param {{ width: number, height: number }} box
   * @param {boolean} yours
   */
  node(node, [near, far], { width, height }, yours) {
    const torch = torchOf(node.position);
    const [nearWidth, farWidth] = [widthOf(near), widthOf(far)];
    const start = (width - nearWidth - farWidth - 2 * PAD - TORCH) / 2;
    const river = start + nearWidth + PAD + (torch === "near" ? TORCH : 0);
    const flame = torch === "near" ? start + 5 : river + PAD + farWidth + TORCH - 5;
    const [top, foot] = [6 - height / 2, height / 2 - 22];
    /** @type {(lines: string[], attributes: import("./dom.js").Attributes) => SVGElement[]} */
    const bank = (lines, attributes) =>
      lines.map((line, place) => svg("text", { ...attributes, y: top + (place + 0.5) * LINE }, line));
    const spoken = [
      ...this.whereabouts(node.position),
      this.left(node),
      node.optimal && "on a fastest path",
      yours && "on your path",
    ];
    return svg(
      "g",
      { class: `node ${node.optimal ? "optimal" : ""}`, role: "option", "aria-selected": false },
      svg("title", {}, spoken.filter(Boolean).join("; ")),
      yours && svg("rect", { class: "ring", x: -3, y: -height / 2 - 3, width: width + 6, height: height + 6, rx: 11 }),
      svg("rect", { class: "box", y: -height / 2, width, height, rx: 8 }),
      bank(near, { class: "end", x: river - PAD }),
      svg("path", { class: "river", d: `M${river} ${top}V${foot}` }),
      bank(far, { x: river + PAD }),
      svg("path", { class: "fire", d: FLAME, transform: `translate(${flame} ${top + 14}) scale(0.62)` }),
      svg("text", { class: "quiet middle", x: width / 2, y: foot + 11 }, this.left(node)),
    );
  }

  /** @param {number | undefined} index */
  select(index) {
    if (index === undefined) return;
    set(this.items[this.current], { tabindex: -1, "aria-selected": false });
    this.current = index;
    set(this.items[index], { tabindex: 0, "aria-selected": true }).focus();
    const where = html("p", {}, sentence(this.whereabouts(this.data.nodes[index].position).join("; ")));
    const closer = button("", () => this.close(), { class: "close", "aria-label": "Close" });
    fill(this.viewport.details, closer, this.describe(index), where);
    this.viewport.uncover(this.items[index]);
  }

  /** Takes away what is said of the selected box. */
  deselect() {
    set(this.items[this.current], { "aria-selected": false });
    fill(this.viewport.details);
  }

  close() {
    this.deselect();
    this.items[this.current].focus({ preventScroll: true });
  }

  /**
   * What to say of a selected box. A search puts its own in place of this.
   * @type {(index: number) => Node | string}
   */
  describe = (index) => {
    const { puzzle } = this;
    const { nodes, edges } = this.data;
    edges.forEach(({ from }, edge) => this.lines[edge].classList.toggle("chosen", from === index));
    const ways = edges
      .filter(({ from }) => from === index)
      .map(({ group, time, to }) => {
        const crossing = `${who(puzzle, members(group))} ${wayFrom(nodes[index].position)}`;
        return html("li", {}, html("strong", {}, crossing), `: ${amount(puzzle, time)}, then ${this.left(nodes[to])}`);
      });
    const none = `No ${this.data.moves === "regular" ? "regular move" : "crossing"} leaves this position.`;
    return ways.length > 0 ? html("ul", { class: "ways" }, ways) : none;
  };

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Escape") return this.close();
    const { depths, columns, offset } = this.layout;
    const { current } = this;
    const column = columns[depths[current]];
    /** @param {number} node */
    const distance = (node) => Math.abs(offset(node) - offset(current));
    /** @param {number} way */
    const beside = (way) =>
      columns[depths[current] + way]?.toSorted((one, other) => distance(one) - distance(other))[0];
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowDown: column[column.indexOf(current) + 1],
      ArrowUp: column[column.indexOf(current) - 1],
      ArrowRight: beside(1),
      ArrowLeft: beside(-1),
      Home: 0,
      Enter: current,
      " ": current,
    };
    if (!(event.key in targets) || event.altKey) return;
    event.preventDefault();
    this.select(targets[event.key]);
  }
}
