// What stands round every view: the tabs, the puzzle's heading and its credit.

import { address } from "./address.js";
import { fill, html, set } from "./dom.js";
import { progress } from "./lesson.js";
import { task, titleOf } from "./words.js";

/** @typedef {{ name: string, label: string }} Tab */

const [tabs, heading, credit] = ["tabs", "heading", "credit"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

export class Frame {
  /**
   * @param {Tab[]} views
   * @param {() => void} again Called for a click on the tab that is already open.
   */
  constructor(views, again) {
    this.links = new Map(views.map((view) => [view, html("a", {}, view.label)]));
    this.view = views[0];
    for (const link of this.links.values()) link.addEventListener("click", () => link.ariaCurrent && again());
    fill(tabs, [...this.links.values()]);
  }

  /**
   * Opens one tab, and points them all at a puzzle file.
   * @param {Tab} view
   * @param {string | null} file
   * @param {string} [lesson]
   */
  point(view, file, lesson) {
    this.view = view;
    for (const [each, link] of this.links) {
      set(link, { href: address(each.name, file, lesson), "aria-current": each === view ? "page" : null });
    }
    document.body.dataset.view = view.name;
  }

  /**
   * @param {{ title: string | null, source?: string | null }} about
   * @param {(Node | false)[]} details
   */
  entitle({ title, source }, ...details) {
    const name = titleOf({ title: title?.trim() || null });
    fill(heading, html("h1", {}, name), details);
    fill(credit, source && `Source: ${source}`);
    document.title = `${name} · ${this.view.label} · torchbridge`;
  }

  /** @param {import("./library.js").OpenPuzzle} opened */
  describe({ puzzle, place }) {
    const [capacity, ...others] = puzzle.rules;
    const items = others.map((rule) => html("li", {}, rule));
    // Only Play shows the task, so the other views need to be told of an unusual capacity.
    if (puzzle.capacity !== "2") items.unshift(html("li", { class: "capacity" }, capacity));
    const extraRules = items.length > 0 && html("ul", { class: "rules" }, items);
    this.entitle(puzzle, place !== null && progress(place), html("p", { class: "task" }, task(puzzle)), extraRules);
  }
}
