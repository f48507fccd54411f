// Shows the puzzle and the view that the address names.

import { address, readAddress } from "./address.js";
import { chance } from "./chance.js";
import { fill, html, set } from "./dom.js";
import { explore } from "./explore.js";
import { Lesson, ask, embedded, hasServer, problemOf } from "./library.js";
import { play } from "./play.js";
import { watch } from "./watch.js";
import { notice, rules, titleOf } from "./words.js";

/** @typedef {(lesson: Lesson, leaving: AbortSignal) => Promise<Node>} Draw */

/** @type {Draw} */
const edit = async (_, leaving) => (await import("./edit.js")).edit(lesson.puzzle, (made) => adopt(made, leaving), go);

/** @type {{ name: string, label: string, what: string, draw: Draw }[]} */
const VIEWS = [
  { name: "play", label: "Play", what: "The game", draw: play },
  { name: "watch", label: "Watch", what: "The solution", draw: watch },
  { name: "explore", label: "Explore", what: "The map of schedules", draw: explore },
  { name: "chance", label: "Chance", what: "The simulation", draw: chance },
  ...(hasServer ? [{ name: "edit", label: "Edit", what: "The editor", draw: edit }] : []),
];

const [tabs, heading, stage, credit] = ["tabs", "heading", "view", "credit"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const links = VIEWS.map(({ label }) => html("a", {}, label));
let lesson = new Lesson(embedded.puzzle);
let view = VIEWS[0];
/** @type {AbortController | undefined} */
let visit;
/** @type {Promise<unknown>} The last edit, which may still be with the server. */
let editing = Promise.resolve();

function drawFrame() {
  const { puzzle } = lesson;
  const { task, extras } = rules(puzzle);
  const extraRules =
    extras.length > 0 &&
    html(
      "ul",
      { class: "rules" },
      extras.map((rule) => html("li", {}, rule)),
    );
  fill(heading, html("h1", {}, titleOf(puzzle)), html("p", { class: "task" }, task), extraRules);
  fill(credit, puzzle.source && `Source: ${puzzle.source}`);
  VIEWS.forEach((each, index) =>
    set(links[index], { href: lesson.link(each.name), "aria-current": each === view ? "page" : null }),
  );
  document.title = `${titleOf(puzzle)} · ${view.label} · torchbridge`;
  document.body.dataset.view = view.name;
}

/**
 * Takes up an edited puzzle as a new entry in the history, and leaves the editor as it is.
 * @param {Promise<Puzzle>} made
 * @param {AbortSignal} leaving
 */
function adopt(made, leaving) {
  const adopted = made.then((puzzle) => {
    if (leaving.aborted || puzzle.file === lesson.puzzle.file) return puzzle;
    lesson = new Lesson(puzzle);
    history.pushState(null, "", lesson.link(view.name));
    drawFrame();
    return puzzle;
  });
  editing = Promise.allSettled([adopted]);
  return adopted;
}

/** @param {string} name */
async function go(name) {
  await editing;
  location.hash = lesson.link(name);
}

/** @param {AbortSignal} leaving */
async function draw(leaving) {
  const { view: name, file } = readAddress();
  view = VIEWS.find((each) => each.name === name) ?? VIEWS[0];
  const wanted = (hasServer && file) || embedded.puzzle.file;
  try {
    if (wanted !== lesson.puzzle.file) lesson = new Lesson(await ask("puzzle", wanted, leaving));
  } catch (error) {
    if (leaving.aborted) return null;
    drawFrame();
    fill(heading, html("h1", {}, "This link does not open"));
    fill(credit);
    const fresh = html("a", { href: address("play", embedded.puzzle.file) }, "Start with another puzzle");
    return notice("Its puzzle", problemOf(error), fresh);
  }
  history.replaceState(null, "", lesson.link(view.name));
  drawFrame();
  try {
    return await view.draw(lesson, leaving);
  } catch (error) {
    const solution = view.name !== "watch" && html("a", { href: lesson.link("watch") }, "See the solution");
    return notice(view.what, problemOf(error), solution);
  }
}

async function route() {
  const hadFocus = stage.contains(document.activeElement);
  visit?.abort();
  lesson.hangUp();
  const { signal } = (visit = new AbortController());
  fill(set(stage, { "aria-busy": true }), html("p", { class: "working" }, "Working it out…"));
  const content = await draw(signal);
  if (signal.aborted) return;
  fill(set(stage, { "aria-busy": null }), content);
  if (hadFocus) stage.focus({ preventScroll: true });
}

VIEWS.forEach(({ name }, index) =>
  links[index].addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void go(name);
  }),
);
fill(tabs, links);
addEventListener("hashchange", route);
void route();
