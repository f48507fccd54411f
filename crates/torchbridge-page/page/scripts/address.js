// The page's address: `#view=play&puzzle=` and a puzzle file in JSON. Links must open in every later release.

/** The `&` between the parts, as mail and chat programs leave it: `&amp;`, `%26`, or both. */
const MANGLED_JOIN = /(?:&|%26)(?:amp(?:;|%3B))*(view|puzzle)(?:=|%3D)/i;

/**
 * The parts of an address. Damage that has only one reading is mended.
 * @param {string} text
 */
function partsOf(text) {
  const parts = new URLSearchParams(text.replace(/&(amp;)+/g, "&"));
  if (parts.has("puzzle")) return parts;
  const isEncodedTwice = /^(view|puzzle)%3D/i.test(text);
  if (isEncodedTwice) return partsOf([...parts.keys()].join("&"));
  return new URLSearchParams(text.replace(MANGLED_JOIN, "&$1="));
}

/**
 * The view and the puzzle file that the address names, if it does.
 * The file is empty if the link had a puzzle and lost it, since opening some other puzzle would mislead.
 * @param {string[]} views Their names.
 */
export function readAddress(views) {
  const text = location.hash.slice(1);
  const parts = partsOf(text);
  const [view, file] = [parts.get("view"), parts.get("puzzle")];
  const last = text.split(/&(?:amp;)*|%26/).at(-1) ?? "";
  const isCut =
    (text !== "" && ["view=", "puzzle="].some((start) => start.startsWith(last))) ||
    (view !== null && !views.includes(view));
  const hasStrayPuzzle = /puzzle|people/.test(text);
  return { view, file: file ?? (isCut || hasStrayPuzzle ? "" : null) };
}

/**
 * @param {string} view
 * @param {string | null} file Null in the one-file page, which has only its own puzzle.
 */
export function address(view, file) {
  return `#${new URLSearchParams(file === null ? { view } : { view, puzzle: file })}`;
}

/** Safari allows the history only so many changes in ten seconds. */
const RETRY_MS = 2000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * Puts what is on screen into the address. A frame may never allow that, and the page then works without it.
 * @param {string} link
 * @param {"pushState" | "replaceState"} change
 */
export function record(link, change = "replaceState") {
  clearTimeout(retry);
  try {
    history[change](null, "", link);
  } catch {
    const { hash } = location;
    if (location.protocol !== "about:") retry = setTimeout(() => location.hash === hash && record(link), RETRY_MS);
  }
}

// In a frame with no address of its own, a link such as `#view=play` would lead to the page around it.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!link || location.protocol !== "about:") return;
  event.preventDefault();
  location.hash = link.getAttribute("href") ?? "";
});
