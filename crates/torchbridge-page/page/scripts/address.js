// The page's address: `#view=play&puzzle=` and a puzzle file in JSON, with `lesson=` and a seed before it if
// the puzzle is one of a lesson. Links must open in every later release.

/** The `&` between the parts, as mail and chat programs leave it: `&amp;`, `%26`, or both. */
const MANGLED_JOIN = /(?:&|%26)(?:amp(?:;|%3B))*(view|puzzle)(?:=|%3D)/i;
const MANGLED_LESSON = /(?:&|%26)(?:amp(?:;|%3B))*lesson(?:=|%3D)(?=\d)/i;

/**
 * The parts of an address. Damage that has only one reading is mended.
 * @param {string} text
 */
function partsOf(text) {
  const parts = new URLSearchParams(text.replace(/&(amp;)+/g, "&"));
  if (parts.has("puzzle")) return parts;
  const isEncodedTwice = /^(view|puzzle)%3D/i.test(text);
  if (isEncodedTwice) return partsOf([...parts.keys()].join("&"));
  return new URLSearchParams(text.replace(MANGLED_LESSON, "&lesson=").replace(MANGLED_JOIN, "&$1="));
}

/**
 * The view, the lesson and the puzzle file that the address names, if it does. With no file, a lesson starts `from` a puzzle.
 * The file is empty if the link had a puzzle and lost it, since opening some other puzzle would mislead.
 * @param {string[]} views Their names.
 */
export function readAddress(views) {
  const text = location.hash.slice(1);
  const parts = partsOf(text);
  const [view, file] = [parts.get("view"), parts.get("puzzle")];
  const last = text.split(/&(?:amp;)*|%26/).at(-1) ?? "";
  const isCut =
    (text !== "" && ["view=", "lesson=", "puzzle="].some((start) => start.startsWith(last))) ||
    (view !== null && !views.includes(view));
  const hasStrayPuzzle = /puzzle|people/.test(text);
  const [lesson, from] = [parts.get("lesson"), Number(parts.get("from") ?? 1)];
  return { view, lesson, from, file: file ?? (isCut || hasStrayPuzzle ? "" : null) };
}

/**
 * @param {string} view
 * @param {string | null} file Null in the one-file page, which has only its own puzzle.
 * @param {string} [lesson]
 */
export function address(view, file, lesson) {
  return `#${new URLSearchParams({ view, ...(lesson && { lesson }), ...(file !== null && { puzzle: file }) })}`;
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
    // In a frame with no address of its own, the link alone would be taken as part of the page around it.
    history[change](null, "", location.href.split("#")[0] + link);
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
