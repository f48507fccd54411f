// The Edit view. Each change goes to the library, and into the address if it makes a valid puzzle.

import { button, download, html } from "./dom.js";
import { draftOf, fileOf } from "./draft.js";
import { blame } from "./fields.js";
import { Form, MOST_ROWS } from "./form.js";
import { ask, embedded, problemOf } from "./library.js";
import { famous, generator } from "./picker.js";
import { notice } from "./words.js";

/** @typedef {(made: Promise<Puzzle>) => Promise<Puzzle>} Adopt */

/**
 * @param {Puzzle} puzzle
 * @param {Adopt} adopt
 * @param {(view: string) => unknown} go
 */
export function edit(puzzle, adopt, go) {
  const message = `it takes up to ${MOST_ROWS} people and ${MOST_ROWS} pairs`;
  const tooLarge = { kind: "too-large", message, help: "edit a puzzle file instead", field: null };
  const fits = Math.max(puzzle.people.length, puzzle.apart.length) <= MOST_ROWS;
  const own = fits ? editor(puzzle, adopt, go) : notice("The editor", tooLarge);
  return html("div", { class: "edit" }, own, html("div", { class: "others" }, famous(), generator()));
}

/** @type {(puzzle: Puzzle, adopt: Adopt, go: (view: string) => unknown) => HTMLElement} */
function editor(puzzle, adopt, go) {
  const draft = draftOf(puzzle);
  const form = new Form(draft, (field) => {
    if (field !== "title" && field !== "source") dropCredit();
    void apply();
  });
  const { element } = form;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let example = embedded.examples?.find(({ file }) => file === puzzle.file);

  /** A famous puzzle that has been changed is no longer that puzzle. */
  function dropCredit() {
    for (const key of /** @type {const} */ (["title", "source"])) {
      if (draft[key] !== example?.[key]) continue;
      draft[key] = /** @type {HTMLInputElement} */ (element.elements.namedItem(key)).value = "";
    }
    example = undefined;
  }

  /** @param {(puzzle: Puzzle) => unknown} [then] Called if the draft is valid. Otherwise the fault gets the focus. */
  async function apply(then) {
    // One at a time, so that an earlier change cannot overtake a later one.
    const made = queue.then(() => ask("puzzle", fileOf(draft)));
    queue = Promise.allSettled([made]);
    try {
      const valid = await adopt(made);
      blame(element, null);
      await then?.(valid);
    } catch (error) {
      const control = blame(element, problemOf(error));
      if (then) control?.focus();
    }
  }

  const savePage = () => apply(async ({ file }) => download("lesson.html", (await ask("page", file)).html));
  const saveFile = () => apply(({ file }) => download("puzzle.json", `${file}\n`));
  const play = html("button", { class: "button primary" }, "Play this puzzle");
  element.append(
    html("div", { class: "row" }, play, button("Save as one page", savePage), button("Save the puzzle file", saveFile)),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void apply(() => go("play"));
  });
  return element;
}
