// How totals stand against the torch's limit, in the words that every view uses.

import { html } from "./dom.js";
import { compare, minus } from "./time.js";
import { amount } from "./words.js";

/** @type {(puzzle: Puzzle, elapsed: Time) => boolean} */
export const isLate = ({ limit }, elapsed) => limit !== null && compare(elapsed, limit) > 0;

/** @type {(puzzle: Puzzle, total: Time) => string} "17 min", or "20 min, late". */
export const totalOf = (puzzle, total) => `${amount(puzzle, total)}${isLate(puzzle, total) ? ", late" : ""}`;

/** @type {(puzzle: Puzzle, total: Time) => string} "17 min", or "20 min, 3 min after the torch went out". */
export function arrival(puzzle, total) {
  if (puzzle.limit === null || !isLate(puzzle, total)) return amount(puzzle, total);
  return `${amount(puzzle, total)}, ${amount(puzzle, minus(total, puzzle.limit))} after the torch went out`;
}

/**
 * Why the puzzle cannot be done, or not in time. Empty if it can.
 * @param {Puzzle} puzzle
 * @param {{ optimum: Time | null, reason: string | null }} solution
 */
export function whyNot(puzzle, { optimum, reason }) {
  if (optimum === null) return `There is no way across: ${reason}.`;
  if (puzzle.limit === null || !isLate(puzzle, optimum)) return "";
  const [takes, burns] = [optimum, puzzle.limit].map((time) => amount(puzzle, time));
  return `Even the fastest plan is late: it takes ${takes}, and the torch burns for ${burns}.`;
}

/** @type {(...args: Parameters<typeof whyNot>) => HTMLElement | false} The same, to stand at the top of a view. */
export function warning(puzzle, solution) {
  const text = whyNot(puzzle, solution);
  return text !== "" && html("p", { class: "warning" }, text);
}
