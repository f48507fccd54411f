// A puzzle as it is being typed. Nothing here judges it: the library does, and names the field at fault.

/** @typedef {{ name: string, time: string, weight: string, carries_torch: boolean, start: string, goal: string }} Entry */
/**
 * @typedef {object} Draft
 * @property {string} title
 * @property {string} source
 * @property {string} unit
 * @property {string} capacity
 * @property {string} limit
 * @property {string} max_weight
 * @property {string} torch
 * @property {Entry[]} people
 * @property {Entry[][]} apart Pairs of the entries themselves, so that they follow a change of name.
 */

/** @type {(puzzle: Puzzle) => Draft} */
export function draftOf(puzzle) {
  const people = puzzle.people.map(({ named, name, time, weight, carries_torch, start, goal }) => {
    return { name: named ? name : "", time, weight: weight ?? "", carries_torch, start, goal };
  });
  return {
    title: puzzle.title ?? "",
    source: puzzle.source ?? "",
    unit: puzzle.unit,
    capacity: puzzle.capacity,
    limit: puzzle.limit ?? "",
    max_weight: puzzle.max_weight ?? "",
    torch: puzzle.torch,
    people,
    apart: puzzle.apart.map((pair) => pair.map((person) => people[person])),
  };
}

/** @type {(draft: Draft, index: number) => string} What an unnamed person goes by in a puzzle file. */
export const standIn = ({ people }, index) => (people.length > 26 ? `P${index + 1}` : String.fromCharCode(65 + index));

/** @type {(draft: Draft, entry: Entry) => string} */
export const nameOf = (draft, entry) => entry.name.trim() || standIn(draft, draft.people.indexOf(entry));

/** @param {Draft} draft */
export function addPerson({ people }) {
  const { time = "1", weight = "" } = people.at(-1) ?? {};
  people.push({ name: "", time, weight, carries_torch: true, start: "near", goal: "far" });
}

/** @type {(draft: Draft, entry: Entry) => void} */
export function removePerson(draft, entry) {
  draft.people = draft.people.filter((other) => other !== entry);
  draft.apart = draft.apart.filter((pair) => !pair.includes(entry));
}

/** @type {(draft: Draft) => string} A puzzle file with every number as typed, and blank fields left out. */
export function fileOf(draft) {
  const apart = draft.apart.map((pair) => pair.map((entry) => nameOf(draft, entry)));
  const isBlank = (/** @type {unknown} */ value) => typeof value === "string" && value.trim() === "";
  return JSON.stringify({ ...draft, apart }, (key, value) => (key !== "time" && isBlank(value) ? undefined : value));
}
