// A famous puzzle that has been changed is no longer that puzzle, so it loses its title and its author's credit.

import { draftOf, fileOf } from "./draft.js";
import { embedded } from "./library.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {(draft: Draft) => string} The people and rules, whatever they are called. */
const substance = (draft) => fileOf({ ...draft, title: "", source: "" });

/**
 * Follows a draft that starts as one of the examples, under any title.
 * @param {Draft} draft
 * @param {(key: "title" | "source", text: string) => void} write Puts text in a field.
 * @returns {() => void} To be called after each change. Taking the change back brings the credit back.
 */
export function followCredit(draft, write) {
  const original = substance(draft);
  const example = embedded.examples?.find((puzzle) => substance(draftOf(puzzle)) === original);
  /** @type {Set<string>} */
  const dropped = new Set();
  let wasOriginal = true;
  return () => {
    const isOriginal = substance(draft) === original;
    if (!example || isOriginal === wasOriginal) return;
    wasOriginal = isOriginal;
    for (const key of /** @type {const} */ (["title", "source"])) {
      if (!isOriginal && draft[key] === example[key]) {
        dropped.add(key);
        write(key, "");
      } else if (isOriginal && dropped.delete(key) && draft[key] === "") write(key, example[key] ?? "");
    }
  };
}
