// The page's address: `#view=play&puzzle=` and a puzzle file in JSON. Links must open in every later release.

/** The view and the puzzle file that the address names, if it does. */
export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  return { view: parts.get("view"), file: parts.get("puzzle") };
}

/**
 * @param {string} view
 * @param {string | null} file Null in the one-file page, which has only its own puzzle.
 */
export function address(view, file) {
  return `#${new URLSearchParams(file === null ? { view } : { view, puzzle: file })}`;
}
