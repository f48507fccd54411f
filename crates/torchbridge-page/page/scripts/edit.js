// The Edit view. Each key goes into the address at once, right or wrong, and the library then marks the mistakes.

import { address, readAddress, record } from "./address.js";
import { bring } from "./bring.js";
import { followCredit } from "./credit.js";
import { button, html, submitter } from "./dom.js";
import { MOST_ROWS, asTyped, fileOf, fits } from "./draft.js";
import { Form } from "./form.js";
import { generator } from "./generator.js";
import { lessonMaker } from "./lesson-maker.js";
import { ask, embedded, isSite, problemOf } from "./library.js";
import { goToFirstMistake, isMarked, mark } from "./mistakes.js";
import { download, fileName, onePage } from "./saving.js";
import { notice, titleOf } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @param {Draft} draft
 * @param {(file: string) => void} moved Hears the draft's file whenever it changes.
 * @param {AbortSignal} leaving
 */
export function edit(draft, moved, leaving) {
  const message = `it takes up to ${MOST_ROWS} people and ${MOST_ROWS} pairs`;
  const tooLarge = { kind: "too-large", message, help: "edit a puzzle file instead", field: null };
  const own = fits(draft) ? new Editor(draft, moved, leaving).element : notice("The editor", tooLarge);
  const main = html("div", { class: "others" }, bring(readAddress([]).file, leaving), own);
  return html(
    "div",
    { class: "edit" },
    main,
    html("div", { class: "others" }, lessonMaker(readAddress([]).lesson, leaving), examples(), generator(leaving)),
  );
}

function examples() {
  const links = (embedded.examples ?? []).map((puzzle) => {
    const times = html("span", {}, puzzle.people.map((person) => person.time).join(" "));
    const link = html("a", { href: address("play", puzzle.file) }, html("strong", {}, titleOf(puzzle)), " ", times);
    return html("li", {}, link);
  });
  return html("section", { class: "card" }, html("h2", {}, "Pick a puzzle"), html("ul", { class: "examples" }, links));
}

/** @type {(draft: Draft, mistake: Problem) => Problem} A file has trust under each person, and the form in rows of its own. */
function atItsRow({ people, trusts }, mistake) {
  const person = people[Number(mistake.field?.match(/^people\.(\d+)\.trusts/)?.[1])];
  const row = trusts.findIndex(([one, other]) => one === person && other === person);
  return row < 0 ? mistake : { ...mistake, field: `trusts.${row}` };
}

class Editor {
  /** Each change is one entry in the history, however many keys it takes, so that Back undoes it. */
  #isMidChange = false;
  /** @type {Promise<unknown>} Requests go one at a time, so that an earlier reply cannot overtake a later one. */
  #queue = Promise.resolve();

  /**
   * @param {Draft} draft
   * @param {(file: string) => void} moved
   * @param {AbortSignal} leaving
   */
  constructor(draft, moved, leaving) {
    this.draft = draft;
    this.moved = moved;
    this.leaving = leaving;
    this.element = new Form(draft, this).element;
    this.updateCredit = followCredit(draft, (key, text) => {
      draft[key] = /** @type {HTMLInputElement} */ (this.element.elements.namedItem(key)).value = text;
    });

    const play = submitter("Play this puzzle", () =>
      this.ifValid(({ file }) => leaving.aborted || (location.hash = address("play", file))),
    );
    const savePage = button("Save as one page", () =>
      this.ifValid(async (puzzle) => download(fileName(puzzle, ".html"), await onePage(puzzle))),
    );
    const saveFile = button("Save the puzzle file", () =>
      this.ifValid((puzzle) => download(fileName(puzzle, ".json"), `${puzzle.file}\n`)),
    );
    this.element.append(html("div", { class: "row" }, play, savePage, saveFile));
    if (!isSite)
      this.element.append(html("p", { class: "aside" }, "A page that is saved from here has no Edit or Check."));
    void this.judge();
  }

  changed() {
    this.updateCredit();
    const file = fileOf(this.draft);
    this.moved(file);
    // Half a value is not yet a mistake, but one that is being mended should go as soon as it is.
    if (this.element.querySelector(".error")) void this.judge((mistake) => isMarked(this.element, mistake));
    record(address("edit", file), this.#isMidChange ? "replaceState" : "pushState");
    this.#isMidChange = true;
  }

  settled() {
    this.#isMidChange = false;
    void this.judge();
  }

  /**
   * Has the library judge the draft as it now stands, and marks its mistakes.
   * @param {(mistake: Problem) => boolean} isShown
   * @returns {Promise<Puzzle | null>}
   */
  judge(isShown = () => true) {
    const judged = this.#queue.then(async () => {
      const file = fileOf(this.draft);
      const { puzzle, mistakes } = await ask("form", file).catch((error) => ({
        puzzle: null,
        mistakes: [problemOf(error)],
      }));
      // Otherwise they may be about rows that have since moved.
      if (file === fileOf(this.draft))
        await mark(this.element, mistakes.map((mistake) => atItsRow(this.draft, mistake)).filter(isShown));
      return puzzle && asTyped(puzzle, file);
    });
    this.#queue = Promise.allSettled([judged]);
    return judged;
  }

  /** @param {(puzzle: Puzzle) => unknown} act */
  async ifValid(act) {
    const puzzle = await this.judge();
    try {
      if (puzzle) return await act(puzzle);
    } catch (error) {
      await mark(this.element, [problemOf(error)]);
    }
    goToFirstMistake(this.element);
  }
}
