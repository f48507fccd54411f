// The Explore view: the tree or the graph, with the library's own drawings of each to download.

import { button, fill, html, switcher } from "./dom.js";
import { progressOf } from "./game.js";
import { GraphView } from "./graph.js";
import { warning } from "./limit.js";
import { recall, remember } from "./memory.js";
import { download, fileName } from "./saving.js";
import { SEARCHES, SearchView } from "./search.js";
import { TreeView } from "./tree.js";
import { MOVES, explain, notice } from "./words.js";

/** @type {[keyof Files, string][]} */
const FORMATS = [
  ["dot", "DOT"],
  ["mm", "Mind map"],
  ["svg", "SVG"],
];

/** @type {import("./main.js").Draw} */
export async function explore(opened, leaving) {
  const { puzzle } = opened;
  const data = await opened.data("explore");
  const progress = progressOf(puzzle);
  const steps = progress.steps.length > 0 ? progress.steps : (progress.finished ?? []);
  const [tools, body] = [html("div", { class: "tools" }), html("div")];
  /** Ends when the drawing is changed. */
  let shown = new AbortController();
  leaving.addEventListener("abort", () => shown.abort());

  /**
   * @param {string} name
   * @param {TreeView | GraphView} view
   * @param {TreeData | GraphData} drawn
   */
  function present(name, view, drawn) {
    const legend = html(
      "ul",
      { class: "legend" },
      data.optimum !== null && html("li", { class: "optimal" }, "Fastest"),
      html("li", { class: "yours" }, steps.length > 0 ? "Your path" : "Your path, once you play"),
    );
    fill(tools, view.viewport.buttons, view.tools.some(Boolean) && html("div", { class: "row folds" }, view.tools));
    fill(
      body,
      html("p", { class: "summary" }, view.summary.filter(Boolean).join(" ")),
      view.viewport.element,
      html("p", { class: "aside" }, `${view.help} The ${name} is made of ${MOVES[drawn.moves]}.`),
      html("div", { class: "row spread" }, legend, downloads(puzzle, name, drawn)),
    );
  }

  /** @type {(what: string, problem: Problem) => void} */
  function refuse(what, problem) {
    fill(tools);
    fill(body, notice(what, problem));
  }

  function showTree() {
    if ("error" in data.tree) refuse("The tree", data.tree.error);
    else present("tree", new TreeView(puzzle, data.tree, steps), data.tree);
  }

  function showGraph() {
    if ("error" in data.graph) refuse("The graph", data.graph.error);
    else present("graph", new GraphView(puzzle, data.graph, steps), data.graph);
  }

  /** @param {number} which */
  function showSearch(which) {
    if ("error" in data.searches) return refuse("The search", data.searches.error);
    const { graph, element, run } = new SearchView(puzzle, data.searches, which, shown.signal);
    const states = Object.entries({ settled: "Settled", frontier: "Frontier", optimal: "Path" });
    const legend = states.map(([name, label]) => html("li", { class: name }, label));
    fill(tools, html("ul", { class: "legend" }, legend), graph.viewport.buttons);
    const rules = run.rules.map((rule) => html("p", { class: "aside" }, rule));
    fill(body, element, rules);
  }

  const views = [showTree, showGraph, ...SEARCHES.map((_, which) => () => showSearch(which))];
  const chosen = recall("drawing", "error" in data.tree && !("error" in data.graph) ? 1 : 0);
  views[chosen]();
  const choice = switcher("Drawing", ["Tree", "Graph", ...SEARCHES], chosen, (index) => {
    remember("drawing", index);
    shown.abort();
    shown = new AbortController();
    views[index]();
  });
  return html("div", { class: "explore" }, warning(puzzle, data), html("div", { class: "row" }, choice, tools), body);
}

/** @type {(puzzle: Puzzle, name: string, drawn: TreeData | GraphData) => HTMLElement} */
function downloads(puzzle, name, drawn) {
  const isPart = drawn.only_fastest || ("within" in drawn && drawn.within !== null);
  const status = html("p", { class: "aside refused", role: "status" });
  const buttons = FORMATS.map(([extension, label]) => {
    const file = drawn.files?.[extension];
    if (file === undefined) return false;
    const save = () =>
      typeof file === "string"
        ? download(fileName(puzzle, `-${name}${isPart ? "-part" : ""}.${extension}`), file)
        : fill(status, `There is no ${label}. ${explain(file.error)}`);
    return button(label, save, { "aria-label": `Download ${label}` });
  });
  const heading = html("span", { class: "label" }, isPart ? "Download this part" : "Download");
  return html("div", { class: "row" }, heading, buttons, status);
}
