// A puzzle as it is being typed. Nothing here judges it: the library does, and names the fields at fault.
//
// A draft is written as a puzzle file whose every value is the text that was typed, right or wrong. That file goes
// in the page's address, so tabs, reload, Back and links all keep it.

/** @typedef {{ name: string, time: string, weight: string, carries_torch: boolean, start: string, goal: string }} Entry */
/**
 * @typedef {object} Draft
 * @property {string} title
 * @property {string} source
 * @property {string} unit
 * @property {string} capacity
 * @property {string} limit
 * @property {string} max_weight
 * @property {string} min_group
 * @property {string} torch
 * @property {Entry[]} people
 * @property {Entry[][]} apart Pairs of the entries themselves, so that they follow a change of name.
 * @property {(Entry | undefined)[][]} trusts Pairs of someone and one whom they trust, who may be nobody.
 */

export const BANKS = { near: "Near", far: "Far" };
export const UNITS = { s: "Seconds", min: "Minutes", h: "Hours" };
/** The most people, and the most pairs, that get a row each. */
export const MOST_ROWS = 100;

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
    min_group: puzzle.min_group > 1 ? String(puzzle.min_group) : "",
    torch: puzzle.torch,
    people,
    apart: puzzle.apart.map((pair) => pair.map((person) => people[person])),
    trusts: puzzle.people.flatMap(({ trusts }, index) =>
      trustRows(
        people[index],
        trusts?.map((other) => people[other]),
      ),
    ),
  };
}

/** @type {(entry: Entry, trusted?: Entry[]) => Draft["trusts"]} */
const trustRows = (entry, trusted) =>
  trusted?.length === 0 ? [[entry, undefined]] : (trusted ?? []).map((other) => [entry, other]);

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
  draft.trusts = draft.trusts
    .filter(([one]) => one !== entry)
    .map(([one, other]) => [one, other === entry ? undefined : other]);
}

/** @type {(value: string, usual?: string) => string | undefined} JSON leaves out what is undefined. */
const unless = (value, usual = "") => (value.trim() === usual ? undefined : value);

/** @type {(draft: Draft) => string} A puzzle file with everything as typed. */
export function fileOf(draft) {
  const names = draft.people.map((entry) => nameOf(draft, entry));
  /** @param {Entry} entry A name that two people share says too little, so their place stands in until it is mended. */
  const mention = (entry) => {
    const name = nameOf(draft, entry);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : draft.people.indexOf(entry);
  };
  /** @param {Entry} entry */
  const trustedBy = (entry) => {
    const rows = draft.trusts.filter(([one]) => one === entry);
    return rows.length > 0 ? rows.flatMap(([, other]) => (other ? mention(other) : [])) : undefined;
  };
  return JSON.stringify({
    title: unless(draft.title),
    source: unless(draft.source),
    unit: draft.unit,
    capacity: unless(draft.capacity),
    limit: unless(draft.limit),
    max_weight: unless(draft.max_weight),
    min_group: unless(draft.min_group),
    apart: draft.apart.length > 0 ? draft.apart.map((pair) => pair.map(mention)) : undefined,
    torch: unless(draft.torch, "near"),
    people: draft.people.map((entry) => ({
      name: unless(entry.name),
      time: entry.time,
      weight: unless(entry.weight),
      carries_torch: entry.carries_torch ? undefined : false,
      trusts: trustedBy(entry),
      start: unless(entry.start, "near"),
      goal: unless(entry.goal, "far"),
    })),
  });
}

/** @type {(value: unknown) => string} */
const text = (value) => String(value ?? "");

/** @type {(options: object, value: string, usual: string) => string} */
const choice = (options, value, usual) => (Object.keys(options).includes(value) ? value : usual);

/** @type {(typed: any) => Draft} Throws if it is far from the shape that `fileOf` writes. */
function parseDraft(typed) {
  /** @type {Draft} */
  const draft = {
    title: text(typed.title),
    source: text(typed.source),
    unit: choice(UNITS, typed.unit, "min"),
    capacity: text(typed.capacity),
    limit: text(typed.limit),
    max_weight: text(typed.max_weight),
    min_group: text(typed.min_group),
    torch: choice(BANKS, typed.torch, "near"),
    people: typed.people.map((/** @type {any} */ person) => ({
      name: text(person.name),
      time: text(person.time),
      weight: text(person.weight),
      carries_torch: person.carries_torch !== false,
      start: choice(BANKS, person.start, "near"),
      goal: choice(BANKS, person.goal, "far"),
    })),
    apart: [],
    trusts: [],
  };
  const names = draft.people.map((entry, index) => entry.name.trim() || standIn(draft, index));
  /** @param {string | number} mention */
  const find = (mention) => draft.people[typeof mention === "number" ? mention : names.indexOf(mention)];
  for (const [one, other] of typed.apart ?? []) draft.apart.push([find(one), find(other)]);
  draft.trusts = draft.people.flatMap((entry, index) => trustRows(entry, typed.people[index].trusts?.map(find)));
  return draft;
}

/** @type {(draft: Draft) => boolean} Whether the editor has a row for everything. */
export const fits = ({ people, apart, trusts }) => Math.max(people.length, apart.length, trusts.length) <= MOST_ROWS;

/** @type {(file: string) => Draft | null} The draft that `fileOf` wrote this file from. Other files give null. */
export function draftIn(file) {
  try {
    const draft = parseDraft(JSON.parse(file));
    return fits(draft) && fileOf(draft) === file ? draft : null;
  } catch {
    return null;
  }
}

/**
 * The puzzle, with the file that its links should carry: the library's own, unless that would rewrite a time,
 * as it makes `20s` into `1/3`.
 * @param {Puzzle} puzzle
 * @param {string} file What it was read from.
 */
export function asTyped(puzzle, file) {
  /** @param {Draft} draft */
  const times = ({ limit, people }) => [limit, ...people.map(({ time }) => time)].map((time) => time.trim()).join();
  const draft = draftIn(file);
  return draft && times(draft) !== times(draftOf(puzzle)) ? { ...puzzle, file } : puzzle;
}
