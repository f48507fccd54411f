// The Explore view: the tree or the graph, with the library's own drawings of each to download.

import { button, download, fill, html, switcher } from "./dom.js";
import { GraphView } from "./graph.js";
import { TreeView } from "./tree.js";
import { explain, notice } from "./words.js";

const FORMATS = { dot: "DOT", mm: "Mind map", svg: "SVG" };

/** @type {import("./main.js").Draw} */
export async function explore(lesson) {
  const { puzzle, steps } = lesson;
  const { tree, graph } = await lesson.data("explore");
  const [tools, body] = [html("div", { class: "row" }), html("div")];

  /**
   * @param {string} name
   * @param {TreeView | GraphView} view
   * @param {Files} files
   */
  function present(name, view, files) {
    const legend = html(
      "ul",
      { class: "legend" },
      html("li", { class: "optimal" }, "Fastest"),
      html("li", { class: "yours" }, steps.length > 0 ? "Your path" : "Your path, once you play"),
    );
    fill(tools, view.tools);
    const summary = html("p", { class: "summary" }, view.summary.filter(Boolean).join(" "));
    fill(body, summary, view.element, html("div", { class: "row spread" }, legend, downloads(name, files)));
  }

  /** @type {(what: string, problem: Problem) => void} */
  function refuse(what, problem) {
    fill(tools);
    fill(body, notice(what, problem));
  }

  const views = [
    () =>
      "error" in tree ? refuse("The tree", tree.error) : present("tree", new TreeView(puzzle, tree, steps), tree.files),
    () =>
      "error" in graph
        ? refuse("The graph", graph.error)
        : present("graph", new GraphView(puzzle, graph, steps), graph.files),
  ];
  views[0]();
  const choice = switcher("Drawing", ["Tree", "Graph"], 0, (index) => views[index]());
  return html("div", { class: "explore" }, html("div", { class: "row spread" }, choice, tools), body);
}

/** @type {(name: string, files: Files) => HTMLElement} */
function downloads(name, files) {
  const status = html("p", { class: "aside refused", role: "status" });
  const buttons = Object.entries(FORMATS).map(([extension, label]) => {
    const file = files[/** @type {keyof Files} */ (extension)];
    if (file === undefined) return false;
    const save = () =>
      typeof file === "string"
        ? download(`${name}.${extension}`, file)
        : fill(status, `No ${label}: ${explain(file.error)}`);
    return button(label, save, { "aria-label": `Download ${label}` });
  });
  return html("div", { class: "row" }, html("span", { class: "label" }, "Download"), buttons, status);
}
