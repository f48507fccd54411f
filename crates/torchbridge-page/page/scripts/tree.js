// The tree of schedules, drawn from left to right. Its nodes fold by click or by the usual keys of a tree.

import { button, fill, html, set, svg, textWidth } from "./dom.js";
import { isLate, totalOf } from "./limit.js";
import { recall, remember } from "./memory.js";
import { shortLabels } from "./names.js";
import { members } from "./position.js";
import { fastestChild, fastestEnd, grow, openFastest, pathTo, visible } from "./tree-model.js";
import { Viewport, curve } from "./viewport.js";
import { ARROWS, amount, commas, counted, who } from "./words.js";

/** @typedef {import("./tree-model.js").Branch} Branch */

const [ROW, HEIGHT, GAP, PAD, MARGIN] = [31, 24, 34, 10, 16];
/** More nodes than this are slow to draw at once, and of no use to look at. */
const MOST_UNFOLDED = 1500;
/** The tree opens with no more nodes than this. */
const MOST_AT_FIRST = 70;
/** On a narrower screen a whole schedule does not fit, and its end alone says little. */
const WIDE = 640;

/** Play may still lead on from these: by a move that is not regular, or through a position that has been visited. */
const DEAD_ENDS = { regular: "no regular move", any: "only repeats from here" };

/** @type {(count: number, what: string) => string} */
const some = (count, what) => `${commas(count)} of them ${count === 1 ? "is" : "are"} ${what}.`;

/** @type {(puzzle: Puzzle, data: TreeData, all: Branch[]) => (string | false)[]} */
function summary(puzzle, { within, moves, only_fastest: onlyFastest }, all) {
  const ends = all.filter((branch) => branch.leaf === "finished" && !branch.added);
  const fastest = ends.filter((end) => end.optimal).length;
  const inTime = ends.filter((end) => !isLate(puzzle, end.elapsed)).length;
  const schedules = counted(ends.length, "plan");
  const part = within === null ? `the fastest, ${schedules}` : `${schedules} of ${amount(puzzle, within)} or less`;
  let shown = `The whole tree is too large to show, so here is part: ${part}.`;
  if (all[0].children.length === 0 && ends.length === 0) shown = "Nobody can set out.";
  else if (ends.length === 0) shown = `Every branch stops at “${DEAD_ENDS[moves]}”.`;
  else if (within === null && !onlyFastest) shown = ends.length === 1 ? "The only plan." : `All ${schedules}.`;
  return [
    shown,
    ends.length > 1 && !onlyFastest && some(fastest, "fastest"),
    inTime > 0 && inTime < ends.length && some(inTime, "in time"),
    all.some((branch) => branch.added) && "Your path leaves these, and is added.",
  ];
}

export class TreeView {
  help = "Each box is a crossing, with the clock after it. Select one to fold or unfold it, and drag to move about.";
  drawing = svg("svg", { class: "drawing", role: "tree", "aria-label": "The tree of plans" });
  /** @type {Map<Branch, SVGGElement>} */
  items = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {TreeData} data
   * @param {import("./game.js").Step[]} steps
   */
  constructor(puzzle, data, steps) {
    this.puzzle = puzzle;
    this.data = data;
    this.names = shortLabels(puzzle, 24);
    const all = (this.all = grow(data, steps));
    this.root = this.current = all[0];
    this.summary = summary(puzzle, data, all);
    /** What the folds are remembered by. Another game adds other nodes, and should open on its own path. */
    this.key = `folds.${puzzle.file}.${steps.map((step) => step.group)}`;
    const folds = recall(this.key, /** @type {{ open: number[], sight: number } | null} */ (null));
    if (folds) for (const index of folds.open) all[index].open = true;
    else openFastest(all, MOST_AT_FIRST);
    const yourEnd = all.findLast((branch) => branch.yours);
    const fastest = innerWidth < WIDE ? (fastestChild(this.root) ?? this.root) : fastestEnd(this.root);
    this.viewport = new Viewport(this.drawing, () => this.item(folds ? all[folds.sight] : (yourEnd ?? fastest)));
    this.drawing.addEventListener("keydown", (event) => this.press(event));
    this.draw();

    /** @param {boolean} open */
    const everything = (open) => () => {
      for (const branch of all) branch.open = open || branch.depth === 0;
      this.reopen(this.root);
    };
    const showFastest = () => {
      const isAll = openFastest(all, MOST_UNFOLDED);
      this.reopen(fastestEnd(this.root));
      if (!isAll) this.viewport.details.append(" The other fastest plans are too many to unfold at once.");
    };
    const showYours = () => {
      for (const branch of all) branch.open ||= branch.yours;
      this.reopen(yourEnd ?? this.root);
    };
    const hasBranches = all.length > 1;
    this.tools = [
      hasBranches && this.root.optimal && button("Fastest", showFastest, { "aria-label": "Unfold the fastest" }),
      yourEnd !== undefined && button("Your path", showYours),
      hasBranches && all.length <= MOST_UNFOLDED && button("Unfold all", everything(true)),
      hasBranches && button("Fold all", everything(false)),
    ];
  }

  /** @param {Branch} sight Is brought into view, after the whole tree has been folded anew. */
  reopen(sight) {
    this.select(sight);
    this.viewport.open(this.item(sight));
  }

  /** @param {Branch} branch */
  select(branch) {
    this.current = branch;
    this.draw();
    this.describe(branch);
    const open = this.all.flatMap((each, index) => (each.open ? [index] : []));
    remember(this.key, { open, sight: this.all.indexOf(branch) });
  }

  /** @param {Branch} branch Its crossings are listed, with names in full. */
  describe(branch) {
    const { puzzle } = this;
    const crossings = pathTo(branch).map(
      (each) => `${who(puzzle, members(each.group))} ${this.wayOf(each)} (${each.elapsed})`,
    );
    const clock = `${branch.leaf === "finished" ? "Total" : "Clock"} ${totalOf(puzzle, branch.elapsed)}.`;
    fill(this.viewport.details, branch.parent ? [html("strong", {}, clock), ` ${crossings.join("; ")}.`] : []);
  }

  /** @type {(branch: Branch) => Direction} */
  wayOf({ depth }) {
    return (depth % 2 === 1) === (this.puzzle.torch === "near") ? "over" : "back";
  }

  /** @param {Branch} branch */
  item(branch) {
    return /** @type {SVGGElement} */ (this.items.get(branch));
  }

  /**
   * What a node says: in its box, after its box, and to a screen reader.
   * @param {Branch} branch
   */
  words(branch) {
    const { puzzle } = this;
    const { depth, elapsed, best, leaf } = branch;
    const way = this.wayOf(branch);
    const people = members(branch.group);
    const inBox = depth === 0 ? "Start" : `${ARROWS[way]} ${people.map((person) => this.names[person]).join(", ")}`;
    const late = best !== null && isLate(puzzle, best) ? ", late" : "";
    const { moves, within, only_fastest: onlyFastest } = this.data;
    // A pruned tree counts only what it has kept.
    const kept = within === null ? "" : ` of ${within} or less`;
    const ways = `${counted(branch.schedules, onlyFastest ? "fastest way" : "way")}${kept}, best ${best}${late}`;
    const none = moves === "regular" ? "no regular way across" : "no way across without a repeat";
    const below = best === null ? none : ways;
    const folded = branch.children.length > 0 && !branch.open ? `▸ ${branch.added ? "more" : below}` : "";
    const ending = leaf === "finished" ? `${branch.optimal ? "★ " : ""}${totalOf(puzzle, elapsed)}` : DEAD_ENDS[moves];
    const spoken = [
      depth === 0 ? "Start" : `${who(puzzle, people)} ${way}, clock ${totalOf(puzzle, elapsed)}`,
      leaf ? (leaf === "finished" ? leaf : ending) : !branch.added && below,
      branch.optimal && "fastest",
      branch.yours && "your path",
    ];
    return {
      inBox,
      clock: depth === 0 ? "" : elapsed,
      // The visitor's path may go on from the end of a branch, where the words would stand.
      beside: leaf && branch.children.length === 0 ? ending : folded,
      spoken: spoken.filter(Boolean).join(", "),
    };
  }

  draw() {
    const shown = visible(this.root).map((branch) => {
      const words = this.words(branch);
      const width = textWidth(words.inBox) + (words.clock ? textWidth(words.clock) + 2 * PAD : 0) + 2 * PAD;
      return { branch, words, width, x: 0, y: 0 };
    });
    const boxes = new Map(shown.map((box) => [box.branch, box]));
    /** @type {number[]} */
    const widths = [];
    for (const { branch, width } of shown) widths[branch.depth] = Math.max(widths[branch.depth] ?? 0, width);
    let rows = 0;
    for (const box of shown) {
      box.width = widths[box.branch.depth];
      box.x = widths.slice(0, box.branch.depth).reduce((x, width) => x + width + GAP, MARGIN);
      if (!box.branch.open || box.branch.children.length === 0) box.y = MARGIN + (rows++ + 0.5) * ROW;
    }
    const lines = [];
    for (const box of shown.toReversed()) {
      const children = box.branch.children.flatMap((child) => boxes.get(child) ?? []);
      // A fastest schedule runs along one row, so that it can be seen whole.
      const ahead = children.find((child) => child.branch === fastestChild(box.branch));
      if (children.length > 0) box.y = ahead?.y ?? (children[0].y + children[children.length - 1].y) / 2;
      for (const { branch, x, y } of children) {
        const d = curve([box.x + box.width, box.y], [x, y]);
        lines.push(svg("path", { class: `edge ${branch.optimal ? "optimal" : ""}`, d }));
        if (branch.yours) lines.push(svg("path", { class: "edge yours", d }));
      }
    }
    this.items = new Map(shown.map((box) => [box.branch, this.node(box)]));
    fill(this.drawing, svg("g", { "aria-hidden": true }, lines), [...this.items.values()]);
    const right = Math.max(...shown.map(({ x, width, words }) => x + width + PAD + textWidth(words.beside)));
    this.viewport.resize(right + MARGIN, rows * ROW + 2 * MARGIN);
  }

  /** @param {{ branch: Branch, words: ReturnType<TreeView["words"]>, width: number, x: number, y: number }} box */
  node({ branch, words, width, x, y }) {
    const siblings = branch.parent?.children ?? [branch];
    const item = svg(
      "g",
      {
        class: `node ${branch.optimal ? "optimal" : ""} ${branch.yours ? "yours" : ""}`,
        transform: `translate(${x} ${y})`,
        role: "treeitem",
        tabindex: branch === this.current ? 0 : -1,
        "aria-level": branch.depth + 1,
        "aria-posinset": siblings.indexOf(branch) + 1,
        "aria-setsize": siblings.length,
        "aria-expanded": branch.children.length > 0 ? branch.open : null,
      },
      svg("title", {}, words.spoken),
      svg("rect", { class: "reach", y: -ROW / 2, width: width + PAD + textWidth(words.beside), height: ROW }),
      branch.yours &&
        svg("rect", { class: "ring", x: -3, y: -HEIGHT / 2 - 3, width: width + 6, height: HEIGHT + 6, rx: 10 }),
      svg("rect", { class: "box", y: -HEIGHT / 2, width, height: HEIGHT, rx: 7 }),
      svg("text", { x: PAD }, words.inBox),
      svg("text", { class: "quiet end", x: width - PAD }, words.clock),
      svg("text", { class: branch.leaf === "finished" ? "total" : "quiet", x: width + PAD }, words.beside),
    );
    item.addEventListener("click", () => this.toggle(branch));
    return item;
  }

  /** @param {Branch} branch Stays where it is on the screen, as far as scrolling allows. */
  toggle(branch) {
    const before = this.item(branch).getBoundingClientRect();
    branch.open = !branch.open;
    this.select(branch);
    const now = this.item(branch).getBoundingClientRect();
    this.viewport.pane.scrollBy(now.x - before.x, now.y - before.y);
    this.item(branch).focus({ preventScroll: true });
  }

  /** @param {Branch | undefined} branch */
  visit(branch) {
    if (!branch) return;
    set(this.item(this.current), { tabindex: -1 });
    this.current = branch;
    set(this.item(branch), { tabindex: 0 }).focus();
    this.describe(branch);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { current } = this;
    const order = [...this.items.keys()];
    const isOpen = current.open && current.children.length > 0;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowDown: () => this.visit(order[order.indexOf(current) + 1]),
      ArrowUp: () => this.visit(order[order.indexOf(current) - 1]),
      ArrowRight: () => (isOpen ? this.visit(current.children[0]) : this.toggle(current)),
      ArrowLeft: () => (isOpen ? this.toggle(current) : this.visit(current.parent)),
      Home: () => this.visit(this.root),
      End: () => this.visit(order.at(-1)),
      Enter: () => this.toggle(current),
      " ": () => this.toggle(current),
    };
    const act = keys[event.key];
    if (!act || event.altKey) return;
    event.preventDefault();
    act();
  }
}
