// The English that the views share.

import { html, table } from "./dom.js";

const LIST = new Intl.ListFormat("en-GB");
const SHOWN = 14;

/** @type {(count: number) => string} */
export const commas = (count) => count.toLocaleString("en-GB");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${commas(count)} ${count === 1 ? one : many}`;

/** @type {(items: string[]) => string} "A, B and C", ending in "and 12 more" if it is long. */
export const list = (items) =>
  LIST.format(items.length > SHOWN + 1 ? [...items.slice(0, SHOWN), `${commas(items.length - SHOWN)} more`] : items);

/** @type {(puzzle: Puzzle, people: number[]) => string} */
export const who = (puzzle, people) => list(people.map((person) => puzzle.people[person].label));

/** @type {(puzzle: Puzzle, time: Time) => string} */
export const amount = (puzzle, time) => `${time} ${puzzle.unit}`;

/** @type {(puzzle: { title: string | null }) => string} */
export const titleOf = (puzzle) => puzzle.title ?? "The bridge and the torch";

export const ARROWS = { over: "→", back: "←" };

/** What each move set means to someone who has just met the puzzle. */
export const MOVES = {
  regular: "regular moves (two or more go over, and one comes back)",
  any: "any legal moves that never repeat a position",
};

/** @type {(text: string, most: number) => string} */
export function clipped(text, most) {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * The task, and then a sentence for each rule that is not always there.
 * @param {Puzzle} puzzle
 */
export function rules(puzzle) {
  const { people, capacity, limit } = puzzle;
  /** @param {Person} person */
  const called = (person) => (person.named ? person.name : `${person.name} (${amount(puzzle, person.time)})`);
  /** @type {(test: (person: Person) => boolean, one: string, many: string) => string | false} */
  const those = (test, one, many) => {
    const names = people.filter(test).map(called);
    return names.length > 0 && `${list(names)} ${names.length === 1 ? one : many}.`;
  };
  const pairs = puzzle.apart.map((pair) => list(pair.map((person) => called(people[person]))));
  const goal = people.every((person) => person.goal === "far") ? "to the far bank" : "to the bank they want";
  const holds = capacity === "unlimited" ? "any number" : `${capacity} at a time`;
  const task =
    `Get ${counted(people.length, "person", "people")} ${goal} as fast as you can. The bridge holds ${holds}, ` +
    "every crossing needs the one torch, and a group walks at the pace of its slowest.";
  const extras = [
    limit !== null && `The torch burns for ${amount(puzzle, limit)}.`,
    puzzle.max_weight !== null && `A group may weigh at most ${puzzle.max_weight}.`,
    those((person) => !person.carries_torch, "cannot carry the torch", "cannot carry the torch"),
    ...pairs.slice(0, SHOWN).map((pair) => `${pair} will not cross together.`),
    pairs.length > SHOWN && `The same goes for ${counted(pairs.length - SHOWN, "more pair")}.`,
    those((person) => person.start === "far", "starts on the far bank", "start on the far bank"),
    those((person) => person.goal === "near", "must end on the near bank", "must end on the near bank"),
    puzzle.torch === "far" && "The torch starts on the far bank.",
  ];
  return { task, extras: extras.filter((extra) => extra !== false) };
}

/**
 * A schedule, a row for each crossing.
 * @param {Puzzle} puzzle
 * @param {string} label
 * @param {Crossing[]} crossings
 * @param {(index: number) => Node | false} [remark]
 */
export function scheduleTable(puzzle, label, crossings, remark) {
  const rows = crossings.map(({ direction, people, time, elapsed }, index) => [
    String(index + 1),
    html("span", { class: direction }, html("span", { "aria-hidden": true }, `${ARROWS[direction]} `), direction),
    html("span", {}, who(puzzle, people), " ", remark?.(index)),
    time,
    elapsed,
  ]);
  const element = table(label, ["No.", "Way", "Who", "Takes", "Clock"], rows);
  element.className = "schedule";
  return element;
}

/** @type {(problem: Problem) => string} */
export const explain = ({ message, help }) => (help ? `${message}; ${help}.` : `${message}.`);

/**
 * Stands in for something that could not be shown.
 * @param {string} what Such as "The tree".
 * @param {Problem} problem
 * @param {(Node | false)[]} waysOn
 */
export function notice(what, problem, ...waysOn) {
  const heading = `${what} ${problem.kind === "too-large" ? "is too large to show" : "cannot be shown"}`;
  const reason = html("p", {}, `The reason: ${explain(problem)}`);
  return html("div", { class: "card notice", role: "alert" }, html("h2", {}, heading), reason, waysOn);
}
