// How a finished game went, and where its time was lost.

import { button, html } from "./dom.js";
import { lostTime } from "./game.js";
import { members } from "./position.js";
import { compare, minus } from "./time.js";
import { amount, list, who } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {(puzzle: Puzzle, elapsed: Time) => boolean} */
export const isLate = ({ limit }, elapsed) => limit !== null && compare(elapsed, limit) > 0;

/**
 * The result in a headline and a sentence or two.
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export function outcome(puzzle, game) {
  const { elapsed, steps } = game;
  if (steps.length === 0)
    return { won: true, headline: "Nobody needs to cross", text: "Everyone starts where they want to be." };
  const late = puzzle.limit !== null && isLate(puzzle, elapsed) && amount(puzzle, minus(elapsed, puzzle.limit));
  const headline = `Across in ${amount(puzzle, elapsed)}${late ? `, ${late} after the torch went out` : ""}`;
  const losers = steps.flatMap((step, index) => (lostTime(step) ? [String(index + 1)] : []));
  if (losers.length === 0) {
    const text = late
      ? "Nothing is faster, so it cannot be done in time."
      : "Nothing is faster. You found a best plan.";
    return { won: true, headline, text };
  }
  const spare = amount(puzzle, minus(elapsed, game.optimum ?? elapsed));
  const where = `${losers.length === 1 ? "crossing" : "crossings"} ${list(losers)}`;
  return { won: false, headline, text: `It can be done ${spare} faster. You lost the time on ${where}.` };
}

/**
 * The card at the end of a game. What would have been better stays folded, for those who want another try.
 * @param {import("./library.js").Lesson} lesson
 * @param {Game} game
 * @param {(crossings: number) => void} rewind
 */
export function verdict(lesson, game, rewind) {
  const { puzzle } = lesson;
  const { won, headline, text } = outcome(puzzle, game);
  const first = game.steps.findIndex(lostTime);
  const betters = game.steps.flatMap((step, index) => {
    if (!lostTime(step)) return [];
    const better = `${who(puzzle, members(game.tables.hints[step.from]))} ${step.direction}`;
    const lost = amount(puzzle, step.lost ?? "0");
    return [html("li", {}, `Crossing ${index + 1} lost ${lost}. Sending ${better} would have lost nothing.`)];
  });
  const ways = [
    !won && button(`Go back to crossing ${first + 1}`, () => rewind(first), { class: "button primary" }),
    html(
      "a",
      { class: won ? "button primary" : "button", href: lesson.link("watch") },
      won ? "See why" : "See the best plan",
    ),
    game.steps.length > 0 && button("Play again", () => rewind(0)),
  ];
  return html(
    "section",
    {
      class: `verdict ${won ? "won" : ""}`,
      tabindex: -1,
      "aria-labelledby": "result",
      "aria-describedby": "result-text",
    },
    html("div", {}, html("h2", { id: "result" }, headline), html("p", { id: "result-text" }, text)),
    html("div", { class: "row" }, ways),
    !won && html("details", {}, html("summary", {}, "What would have been better?"), html("ul", {}, betters)),
  );
}

/**
 * The answer to a visitor who says that the puzzle cannot be done.
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export function judgeClaim(puzzle, { tables, optimum }) {
  if (optimum === null) return `You are right, it cannot be done: ${tables.reason}.`;
  if (tables.status === "over-limit") {
    return `You are right, it cannot be done in time: the fastest plan takes ${amount(puzzle, optimum)}.`;
  }
  return `It can be done${puzzle.limit === null ? "" : " in time"}. Keep trying.`;
}
