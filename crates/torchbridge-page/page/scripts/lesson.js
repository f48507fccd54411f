// A lesson: six puzzles that climb, where the visitor is among them, and which comes next.

import { address } from "./address.js";
import { html } from "./dom.js";
import { hasWon } from "./game.js";
import { ask, canCompute } from "./library.js";

/** The second puzzle of this lesson is the classic, so someone who has finished that goes on to its third. */
export const FIRST_LESSON = "449";

/** @typedef {{ lesson: Lesson, index: number }} Place A puzzle's place in a lesson. */

/** @type {Lesson | undefined} */
let latest;

/** @type {(seed: string, signal?: AbortSignal) => Promise<Lesson>} */
export async function lessonOf(seed, signal) {
  if (latest?.seed !== seed) latest = await ask("lesson", JSON.stringify({ seed }), signal);
  return latest;
}

/** @type {(lesson: Lesson | null, file: string) => Place | null} */
export function placeIn(lesson, file) {
  const index = lesson?.puzzles.findIndex((puzzle) => puzzle.file === file) ?? -1;
  return lesson && index >= 0 ? { lesson, index } : null;
}

/** @type {(lesson: Lesson, index: number, view?: string) => string} */
export const linkTo = ({ seed, puzzles }, index, view = "play") => address(view, puzzles[index].file, seed);

/** @type {(place: Place) => HTMLElement} Where the visitor is, with a link to each puzzle, and a tick for each that is won. */
export function progress({ lesson, index }) {
  const steps = lesson.puzzles.map((puzzle, each) => {
    const label = `Puzzle ${each + 1}${hasWon(puzzle) ? ", solved" : ""}`;
    const attributes = {
      href: linkTo(lesson, each),
      "aria-label": label,
      "aria-current": each === index ? "step" : null,
    };
    return html("li", {}, html("a", attributes, `${each + 1}${hasWon(puzzle) ? " ✓" : ""}`));
  });
  const where = `Lesson ${lesson.seed}: puzzle ${index + 1} of ${steps.length}`;
  return html("div", { class: "progress" }, html("span", {}, where), html("ol", {}, steps));
}

/** @param {Puzzle} puzzle */
const isClassic = ({ plain, capacity, people }) =>
  plain && capacity === "2" && String(people.map(({ time }) => Number(time)).sort((a, b) => a - b)) === "1,2,5,10";

/**
 * A link to the puzzle to play next, unless this page has no other.
 * @param {import("./library.js").OpenPuzzle} opened
 * @returns {HTMLElement | false}
 */
export function nextLink({ puzzle, place }) {
  if (!canCompute) return false;
  if (place && place.index + 1 < place.lesson.puzzles.length) {
    return html("a", { class: "button", href: linkTo(place.lesson, place.index + 1) }, "Next puzzle");
  }
  if (place) {
    const seed = String(BigInt.asUintN(64, BigInt(place.lesson.seed) + 1n));
    return html("a", { class: "button", href: address("play", null, seed) }, "Another lesson");
  }
  const href = address("play", null, FIRST_LESSON) + (isClassic(puzzle) ? "&from=3" : "");
  return html("a", { class: "button", href }, "Next puzzle");
}
