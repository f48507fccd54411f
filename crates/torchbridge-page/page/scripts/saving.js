// The files that the page hands out: their names, and the page itself as one file.

import { ask, embedded, isSite } from "./library.js";

/** The site as it was loaded, before any view was drawn in it. */
const pristine = isSite ? /** @type {HTMLElement} */ (document.documentElement.cloneNode(true)) : null;

/** Most file systems take 255 bytes in a name, and a letter can take four. */
const MOST_LETTERS = 50;

/**
 * A name made from the puzzle's title, such as `escape-from-zurg-tree.svg`.
 * @param {{ title: string | null }} puzzle
 * @param {string} ending Such as `-tree.svg` or `.json`.
 */
export function fileName({ title }, ending) {
  const words = title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  return [...words.join("-")].slice(0, MOST_LETTERS).join("").replace(/-$/, "") + ending;
}

/**
 * The HTML of a page that opens on this puzzle. The site copies itself, so that the copy can be edited too.
 * @param {Puzzle} puzzle
 */
export async function onePage(puzzle) {
  if (!pristine) return (await ask("page", puzzle.file)).html;
  const data = /** @type {HTMLElement} */ (pristine.querySelector("#data"));
  // With no `<`, no name can end the element that holds it.
  data.textContent = JSON.stringify({ ...embedded, puzzle }).replaceAll("<", "\\u003c");
  // eslint-disable-next-line no-restricted-properties -- This reads markup, and writes none.
  return `<!doctype html>\n${pristine.outerHTML}\n`;
}
