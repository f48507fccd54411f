// The files that the page hands out: their names, and the page itself as one file.

import { copier } from "./copy.js";
import { button, html } from "./dom.js";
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
 * Hands the visitor a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  if (parent !== window) adviseOnFrame(name, text);
}

/** @type {(name: string, text: string) => void} A frame may forbid downloads, and the page cannot tell that it has. */
function adviseOnFrame(name, text) {
  const advice =
    `If ${name} was not saved, the site around this page does not allow downloads. Open this page in a tab of its own, ` +
    "or download it and open it from there. Or copy the file’s text, and save that under the same name.";
  const card = html("div", { class: "card unsaved", role: "status" }, html("p", {}, advice));
  card.append(
    copier("Copy its text", name, () => text),
    button("Close", () => card.remove()),
  );
  document.querySelector(".unsaved")?.remove();
  document.body.append(card);
  addEventListener("hashchange", () => card.remove(), { once: true });
}

/**
 * The HTML of a page that opens on this puzzle. The site copies itself, so that the copy can be edited too.
 * @param {Puzzle} puzzle
 * @param {string} [lesson] The seed of the lesson that it is in.
 */
export async function onePage(puzzle, lesson) {
  if (!pristine) return (await ask("page", puzzle.file)).html;
  const data = /** @type {HTMLElement} */ (pristine.querySelector("#data"));
  // With no `<`, no name can end the element that holds it.
  data.textContent = JSON.stringify({ ...embedded, puzzle, lesson }).replaceAll("<", "\\u003c");
  // eslint-disable-next-line no-restricted-properties -- This reads markup, and writes none.
  return `<!doctype html>\n${pristine.outerHTML}\n`;
}
