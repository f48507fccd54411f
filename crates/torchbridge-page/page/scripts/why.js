// The idea of the fastest plan, with the proof folded under it. The words are the library's.

import { html, ruler, set, table } from "./dom.js";
import { recall, remember } from "./memory.js";
import { amount } from "./words.js";

/** @type {(link: HTMLElement) => HTMLElement} Makes a link to Watch open on the idea. */
export function leadingToIdea(link) {
  link.addEventListener("click", () => remember("to idea", true));
  return link;
}

export class Why {
  /** Whether a clicker has come this far. */
  #isReached = false;

  /**
   * @param {Puzzle} puzzle
   * @param {WatchData} data
   * @param {Node | false} wayOn
   */
  constructor(puzzle, { fastest, idea, proof }, wayOn) {
    const parts = proof.map((part) => (typeof part === "string" ? html("p", {}, part) : cases(puzzle, part)));
    this.proof = html("details", {}, html("summary", {}, "The proof that nothing is faster"), html("div", {}, parts));
    this.element = html(
      "section",
      { class: "card why", tabindex: -1 },
      html("h2", {}, "reason" in fastest ? "Why it cannot be done" : "The idea"),
      html("p", { class: "idea" }, idea.join(" ")),
      parts.length > 0 && this.proof,
      wayOn,
      ruler(() => recall("to idea", false) && this.#reach()),
    );
  }

  #reach() {
    remember("to idea", false);
    this.#isReached = true;
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }

  /** A clicker's step on: to the idea, and then into the proof. */
  on() {
    if (!this.#isReached) return this.#reach();
    this.proof.open = true;
    this.element.scrollIntoView({ block: "start" });
  }

  /** Its step back, if that is to the race. */
  back() {
    if (!this.#isReached) return false;
    this.#isReached = this.proof.open = false;
    scrollTo(0, 0);
    return true;
  }
}

/** @type {(puzzle: Puzzle, part: Exclude<ProofPart, string>) => HTMLElement} */
function cases(puzzle, { headings, rows }) {
  const cells = rows.map((row) => [
    row.trips_without,
    row.over,
    row.returns,
    `${row.is_best ? "★ " : ""}${amount(puzzle, row.at_least)}`,
  ]);
  const element = set(table("The cases", headings, cells), { class: "cases" });
  rows.forEach((row, index) => element.tBodies[0].rows[index].classList.toggle("best", row.is_best));
  return element;
}
