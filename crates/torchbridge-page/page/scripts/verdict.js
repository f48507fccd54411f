// The cards that end a game: how it went and where its time was lost, or that it rightly cannot be done.

import { copier } from "./copy.js";
import { button, html } from "./dom.js";
import { lostTime } from "./game.js";
import { nextLink } from "./lesson.js";
import { arrival, isLate, whyNot } from "./limit.js";
import { members } from "./position.js";
import { minus } from "./time.js";
import { leadingToIdea } from "./why.js";
import { amount, list, who } from "./words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./library.js").OpenPuzzle} OpenPuzzle */

/** @type {(puzzle: Puzzle, game: Game) => string} */
const whyHopeless = (puzzle, { optimum, tables }) => whyNot(puzzle, { optimum, reason: tables.reason });

/** @param {OpenPuzzle} opened */
const seeWhy = (opened) => leadingToIdea(html("a", { class: "button primary", href: opened.link("watch") }, "See why"));

/** @type {(puzzle: Puzzle, steps: Crossing[]) => string} On one line and in plain signs, so that any form takes it whole. */
const written = ({ people }, steps) =>
  steps
    .map(
      (step) =>
        `${step.people.map((one) => people[one].written).join(" + ")} ${step.direction === "over" ? "->" : "<-"}`,
    )
    .join("; ");

/** @type {(text: string) => HTMLElement} */
const copyAnswer = (text) => copier("Copy my answer", "Your answer", () => text);

/**
 * The result in a headline and a sentence or two.
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
function outcome(puzzle, game) {
  const { elapsed, steps } = game;
  if (steps.length === 0)
    return { won: true, headline: "Nobody needs to cross", text: "Everyone starts where they want to be." };
  const headline = `Across in ${arrival(puzzle, elapsed)}`;
  const losers = steps.flatMap((step, index) => (lostTime(step) ? [String(index + 1)] : []));
  if (losers.length === 0) {
    const text = isLate(puzzle, elapsed)
      ? "Nothing is faster, so it cannot be done in time."
      : "Nothing is faster. You found a best plan.";
    return { won: true, headline, text };
  }
  const spare = amount(puzzle, minus(elapsed, game.optimum ?? elapsed));
  const where = `${losers.length === 1 ? "crossing" : "crossings"} ${list(losers)}`;
  const text = `It can be done ${spare} faster. You lost the time on ${where}. ${whyHopeless(puzzle, game)}`;
  return { won: false, headline, text: text.trim() };
}

/**
 * @param {{ won: boolean, headline: string, text: string }} result
 * @param {(Node | false)[]} ways What to do next.
 * @param {Node | false} more
 */
function card({ won, headline, text }, ways, more = false) {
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
    more,
  );
}

/**
 * The card at the end of a game. What would have been better stays folded, for those who want another try.
 * @param {OpenPuzzle} opened
 * @param {Game} game
 * @param {{ rewind: (crossings: number) => void, restart: () => void }} play
 */
export function verdict(opened, game, play) {
  const { puzzle } = opened;
  const result = outcome(puzzle, game);
  const { won } = result;
  const first = game.steps.findIndex(lostTime);
  const betters = game.steps.flatMap((step, index) => {
    if (!lostTime(step)) return [];
    const better = `${who(puzzle, members(game.tables.hints[step.from]))} ${step.direction}`;
    const lost = amount(puzzle, step.lost ?? "0");
    return [html("li", {}, `Crossing ${index + 1} lost ${lost}. Sending ${better} would have lost nothing.`)];
  });
  const ways = [
    !won && button(`Go back to crossing ${first + 1}`, () => play.rewind(first), { class: "button primary" }),
    won ? seeWhy(opened) : html("a", { class: "button", href: opened.link("watch") }, "See the best plan"),
    nextLink(opened),
    game.steps.length > 0 && button("Play again", () => play.restart()),
    game.steps.length > 0 && copyAnswer(written(puzzle, game.steps)),
  ];
  const more = html("details", {}, html("summary", {}, "What would have been better?"), html("ul", {}, betters));
  return card(result, ways, !won && more);
}

/**
 * The card for a visitor who rightly says that the puzzle cannot be done.
 * @param {OpenPuzzle} opened
 * @param {Game} game
 * @param {() => void} playOn
 */
export function rightClaim(opened, game, playOn) {
  const headline = `You are right: it cannot be done${game.optimum === null ? "" : " in time"}`;
  return card({ won: true, headline, text: whyHopeless(opened.puzzle, game) }, [
    seeWhy(opened),
    nextLink(opened),
    button("Keep playing", playOn),
    copyAnswer("impossible"),
  ]);
}

/** @type {(puzzle: Puzzle, game: Game) => string} The answer to one who says so wrongly. */
export function wrongClaim(puzzle, { bestFromHere, steps }) {
  const canBeDone = `It can be done${puzzle.limit === null ? "" : " in time"}`;
  if (bestFromHere === null || isLate(puzzle, bestFromHere)) {
    return `${canBeDone} from the start, but not from here. Undo or restart.`;
  }
  return `${canBeDone}${steps.length > 0 ? ", even from here" : ""}. Keep trying.`;
}
