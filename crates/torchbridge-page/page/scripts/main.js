// Shows the puzzle and the view that the address names. The address is the only record of both.

import { address, readAddress, record } from "./address.js";
import { chance } from "./chance.js";
import { check } from "./check.js";
import { button, fill, html, set } from "./dom.js";
import { asTyped, draftIn, draftOf } from "./draft.js";
import { edit } from "./edit.js";
import { explore } from "./explore.js";
import { Frame } from "./frame.js";
import { lessonOf, placeIn } from "./lesson.js";
import { OpenPuzzle, ask, canCompute, embedded, problemOf } from "./library.js";
import { play } from "./play.js";
import { watch } from "./watch.js";
import { explain, notice } from "./words.js";

/** @typedef {(opened: OpenPuzzle, leaving: AbortSignal) => Promise<Node>} Draw */
/** @typedef {{ name: string, label: string, what: string, draw: Draw }} View */

/** @type {View} */
const EDIT = {
  name: "edit",
  label: "Edit",
  what: "The editor",
  draw: async ({ puzzle }, leaving) => editor(draftIn(puzzle.file) ?? draftOf(puzzle), leaving),
};

/** @type {View[]} */
const VIEWS = [
  { name: "play", label: "Play", what: "The game", draw: play },
  { name: "watch", label: "Watch", what: "The solution", draw: watch },
  { name: "explore", label: "Explore", what: "The map of plans", draw: explore },
  { name: "chance", label: "Chance", what: "The simulation", draw: chance },
  ...(canCompute ? [{ name: "check", label: "Check", what: "The checker", draw: check }, EDIT] : []),
];

/** @type {Problem} */
const CUT_SHORT = {
  kind: "invalid",
  message: "the link was cut short, or changed on its way here",
  help: "ask for it again, and copy all of it",
  field: null,
};

const stage = /** @type {HTMLElement} */ (document.getElementById("view"));
const frame = new Frame(VIEWS, () => stage.querySelector(".retry") && route());
let opened = new OpenPuzzle(embedded.puzzle);
/** @type {AbortController | undefined} */
let visit;

/** @type {(draft: import("./draft.js").Draft, leaving: AbortSignal) => Node} */
function editor(draft, leaving) {
  frame.entitle(draft);
  /** @param {string} file */
  const moved = (file) => {
    frame.point(EDIT, file);
    frame.entitle(draft);
  };
  return edit(draft, moved, leaving);
}

/** @type {(problem: Problem) => Node | false} A way on, if the fault was not the puzzle's. */
const retry = ({ kind }) =>
  ["offline", "busy", "internal"].includes(kind) && button("Try again", route, { class: "button primary retry" });

/** @param {string} file Every link holds JSON, unless some of it was lost. */
function isWhole(file) {
  try {
    return JSON.parse(file) !== undefined;
  } catch {
    return false;
  }
}

/**
 * Makes the puzzle in `file` the current one. The visitor's game is kept if it is the same puzzle.
 * @param {string} file
 * @param {AbortSignal} leaving
 * @returns {Promise<Node | null>} What to show instead of the view, if the puzzle does not open.
 */
async function open(file, leaving) {
  const draft = draftIn(file);
  let problem = CUT_SHORT;
  frame.entitle(draft ?? { title: null });
  try {
    if (isWhole(file)) {
      const { puzzle, mistakes } = draft
        ? await ask("form", file, leaving)
        : { puzzle: await ask("puzzle", file, leaving), mistakes: [] };
      if (!puzzle) return unfinished(file, mistakes);
      const typed = asTyped(puzzle, file);
      if (!leaving.aborted && typed.file !== opened.puzzle.file) opened = new OpenPuzzle(typed);
      return null;
    }
  } catch (error) {
    problem = problemOf(error);
  }
  const again = retry(problem);
  if (again) return notice("The puzzle", problem, again);
  frame.entitle({ title: "This link does not open" });
  const fresh = html("a", { href: address("play", embedded.puzzle.file) }, "Start with another puzzle");
  return notice("Its puzzle", problem, fresh);
}

/** @type {(file: string, mistakes: Problem[]) => Node} Stands in for every view of a draft that has mistakes. */
function unfinished(file, mistakes) {
  const items = mistakes.map((mistake) => html("li", {}, explain(mistake)));
  return html(
    "div",
    { class: "card notice unfinished", role: "alert" },
    html("h2", {}, "This puzzle is not finished"),
    html("p", {}, "Everything that you typed is kept."),
    html("a", { class: "button primary", href: address("edit", file) }, "Mend it in Edit"),
    html("ul", {}, items),
  );
}

/** @param {AbortSignal} leaving */
async function draw(leaving) {
  const { hash } = location;
  const wanted = readAddress(VIEWS.map(({ name }) => name));
  const view = VIEWS.find(({ name }) => name === wanted.view) ?? VIEWS[0];
  const seed = canCompute ? (wanted.lesson ?? (wanted.file === null ? embedded.lesson : undefined)) : undefined;
  /** @type {Lesson | null} */
  let lesson = null;
  try {
    if (seed !== undefined) lesson = await lessonOf(seed, leaving);
  } catch (error) {
    // A link that also has its puzzle can do without its lesson.
    if (wanted.file === null) return notice("The lesson", problemOf(error), retry(problemOf(error)));
  }
  if (leaving.aborted) return null;
  const start = lesson ? (lesson.puzzles[wanted.from - 1] ?? lesson.puzzles[0]) : embedded.puzzle;
  const file = (canCompute ? wanted.file : null) ?? start.file;
  const place = placeIn(lesson, file);
  frame.point(view, canCompute ? file : null, place?.lesson.seed);
  // A draft opens as it is, with its mistakes, and with no need of the library.
  const draft = view === EDIT && draftIn(file);
  if (draft) return editor(draft, leaving);
  const obstacle = file !== opened.puzzle.file && (await open(file, leaving));
  // A click on a tab changes the address some time before `hashchange` says so, and must not be written over.
  if (obstacle || leaving.aborted || location.hash !== hash) return obstacle;

  opened.place = place;
  record(opened.link(view.name));
  frame.point(view, canCompute ? opened.puzzle.file : null, place?.lesson.seed);
  frame.describe(opened);
  try {
    return await view.draw(opened, leaving);
  } catch (error) {
    const problem = problemOf(error);
    return notice(view.what, problem, retry(problem) || (view.name !== "watch" && offerSolution()));
  }
}

/** A link to Watch. It appears once Watch has an answer, so it never leads to a second refusal. */
function offerSolution() {
  const link = html("a", { href: opened.link("watch"), hidden: "" }, "See the solution");
  opened.data("watch").then(
    () => (link.hidden = false),
    () => link.remove(),
  );
  return link;
}

async function route() {
  const hadFocus = stage.contains(document.activeElement);
  visit?.abort();
  opened.hangUp();
  const { signal } = (visit = new AbortController());
  fill(set(stage, { "aria-busy": true }), html("p", { class: "working" }, "Working it out…"));
  const content = await draw(signal);
  if (signal.aborted) return;
  fill(set(stage, { "aria-busy": null }), content);
  if (hadFocus) stage.focus({ preventScroll: true });
}

addEventListener("hashchange", route);
void route();
