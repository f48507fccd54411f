// The people and the torch, as small drawings.

import { html, svg } from "./dom.js";
import { shortLabels } from "./names.js";
import { amount } from "./words.js";

/** A flame whose foot is at the origin. */
export const FLAME = "M0 0C-9-1-9-10-3-15C-3-12-1-12 0-21C7-15 11-2 0 0Z";

const TRUSTED_LETTERS = 6;

const COATS = ["#f2836b", "#5ec2b7", "#f0c05a", "#b49bf0", "#8fce6e", "#6fb1f2", "#f29cc3"];
const SKINS = ["#f3cdaa", "#a9714b", "#e0aa7e", "#7c4f35", "#f7dcc4"];
const HATS = [
  "M-8.5-50a8.5 9 0 0 1 17 0ZM-2.5-60.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  "M-13-50.5q13-4 26 0v1.5h-26ZM-7-51l1.5-8h11l1.5 8Z",
  "M-8.5-50.5a8.5 7.5 0 0 1 17 0h6v2h-23Z",
];

/**
 * Someone facing right, over a tag with their name and time.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function figure(puzzle, index) {
  const person = puzzle.people[index];
  const coat = COATS[index % COATS.length];
  const body = svg(
    "g",
    { class: "body" },
    svg("path", { class: "leg", d: "M-4-17v14h3" }),
    svg("path", { class: "leg other", d: "M4-17v14h3" }),
    svg("rect", { class: "pack", x: -17, y: -37, width: 10, height: 17, rx: 4 }),
    svg("path", { fill: coat, d: "M-10-30q0-10 10-10t10 10l1.5 13q0 3-3 3h-17q-3 0-3-3Z" }),
    svg("circle", { fill: SKINS[index % SKINS.length], cy: -47, r: 8 }),
    svg("circle", { class: "eye", cx: 4, cy: -46, r: 1.1 }),
    svg("path", { fill: coat, d: HATS[index % HATS.length] }),
  );
  // Someone with no name wears what the text calls them. If that is long, the tag has their time and the coat the rest.
  const worn = person.label.length <= 3 ? person.label : person.label.slice(person.time.length);
  const label = !person.named && svg("text", { class: "worn", y: -22, "font-size": worn.length > 2 ? 9 : 13 }, worn);
  const picture = svg(
    "svg",
    { viewBox: "-24 -64 48 68", "aria-hidden": true },
    svg("ellipse", { class: "spot", rx: 17, ry: 4, cy: -1 }),
    body,
    label,
  );
  const tag = html(
    "span",
    { class: "tag" },
    person.named && html("bdi", { class: "name" }, person.name),
    html("span", { class: "time" }, ` ${amount(puzzle, person.time)}`),
    notes(puzzle, person).map((note) => html("span", { class: "note" }, ` ${note}`)),
  );
  return [picture, tag];
}

/**
 * What the house rules say about someone, briefly enough for their tag.
 * @param {Puzzle} puzzle
 * @param {Person} person
 * @param {string[]} names What to call those whom they trust.
 */
export function notes(puzzle, person, names = person.trusts ? shortLabels(puzzle, TRUSTED_LETTERS) : []) {
  return [
    puzzle.max_weight !== null && `weighs ${person.weight}`,
    !person.carries_torch && "no torch",
    person.goal === "near" && "goal: near",
    ...(person.trusts ? trustNotes(person.trusts.map((one) => names[one])) : []),
  ].filter((note) => note !== false);
}

/** @type {(names: string[]) => string[]} A line for each of the first few, as a tag is narrow. */
function trustNotes([first, ...others]) {
  if (first === undefined) return ["only alone"];
  return [
    `trusts ${first}`,
    ...(others.length > 2 ? [`or ${others.length} more`] : others.map((name) => `or ${name}`)),
  ];
}

/** The torch and its light. The style sheet sizes both by `--fuel`. */
export function torch() {
  const flame = svg("g", { class: "flame" }, svg("path", { d: FLAME }), svg("path", { class: "core", d: FLAME }));
  const stick = svg("path", { class: "stick", d: "M0 0v-26" });
  const head = svg("g", { class: "head" }, flame, svg("path", { class: "cup", d: "M-4.5-1h9l-2 6h-5Z" }));
  const picture = svg("svg", { viewBox: "-24 -64 48 68" }, stick, head);
  return html("div", { class: "torch", "aria-hidden": true }, html("div", { class: "glow" }), picture);
}
