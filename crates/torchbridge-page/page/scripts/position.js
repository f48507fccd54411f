// Reads the numbers that stand for groups and positions.

/** @type {(group: Group, person: number) => boolean} */
export const has = (group, person) => ((group >> person) & 1) === 1;

/** @type {(group: Group) => number[]} */
export const members = (group) => [...Array(32 - Math.clz32(group)).keys()].filter((person) => has(group, person));

/** @type {(people: number[]) => Group} */
export const groupOf = (people) => people.reduce((group, person) => group | (1 << person), 0);

/** @type {(position: Position, person: number) => Bank} */
export const bankOf = (position, person) => (has(position >> 1, person) ? "far" : "near");

/** @type {(position: Position) => Bank} */
export const torchOf = (position) => (position & 1 ? "far" : "near");

/** @type {(position: Position) => Direction} The way that the next crossing goes. */
export const wayFrom = (position) => (position & 1 ? "back" : "over");

/** @type {(position: Position, group: Group) => Position} */
export const after = (position, group) => position ^ ((group << 1) | 1);

/** @type {(puzzle: Puzzle, position: Position, bank: Bank) => number[]} */
export const standingOn = (puzzle, position, bank) =>
  [...puzzle.people.keys()].filter((person) => bankOf(position, person) === bank);

/** @type {(puzzle: Puzzle) => Position} */
export function startOf({ people, torch }) {
  const far = [...people.keys()].filter((person) => people[person].start === "far");
  return (groupOf(far) << 1) | Number(torch === "far");
}
