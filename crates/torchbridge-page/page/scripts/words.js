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

/** @type {(puzzle: Puzzle) => string} What to do. The first of the rules, the capacity, is part of it. */
export function task({ people, rules }) {
  const goal = people.every((person) => person.goal === "far") ? "to the far bank" : "to the bank they want";
  return (
    `Get ${counted(people.length, "person", "people")} ${goal} as fast as you can. ${rules[0]} ` +
    "Every crossing needs the one torch, and a group walks at the pace of its slowest."
  );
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

/** @type {(words: string) => string} With a capital and a full stop. */
export const sentence = (words) =>
  words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/(?<![.?!])$/, ".");

/** Advice that names a command, a flag or a method is of no use on a page. */
const FOR_THE_COMMAND_LINE = /`torchbridge |[` ]--[a-z]| (command|method) /;

/** @type {(words: string) => string} The library's words as a sentence, with quotation marks for its backticks. */
export const prose = (words) => sentence(words.replace(/`([^`]*)`/g, "“$1”"));

/** @type {(problem: Problem) => string} What is wrong and what to do. */
export function explain({ message, help }) {
  const parts = help && !FOR_THE_COMMAND_LINE.test(help) ? [message, help] : [message];
  return parts.map(prose).join(" ");
}

/**
 * Stands in for something that could not be shown.
 * @param {string} what Such as "The tree".
 * @param {Problem} problem
 * @param {(Node | false)[]} waysOn
 */
export function notice(what, problem, ...waysOn) {
  const heading = `${what} ${problem.kind === "too-large" ? "is too large to show" : "cannot be shown"}`;
  const reason = html("p", {}, explain(problem));
  return html("div", { class: "card notice", role: "alert" }, html("h2", {}, heading), reason, waysOn);
}
