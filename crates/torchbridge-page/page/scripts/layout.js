// Where everything stands in a scene of a given size.

import { textWidth } from "./dom.js";
import { notes } from "./figure.js";
import { shortNames } from "./names.js";
import { amount } from "./words.js";

/**
 * The scene's measures before `zoom`, which enlarges it all for a big screen.
 * @typedef {import("./scenery.js").Ground & {
 *   zoom: number, isWide: boolean, margin: number, columns: number, cell: number, top: number, row: number,
 *   names: string[], nameFont: string
 * }} Layout
 */

/** Past these widths a scene is enlarged, type and all. */
const WIDEST = { played: 1072, watched: 524, watchedCrowd: 640 };
/** A narrower scene has smaller people and type. */
const WIDE = 700;
/** About how much of the screen's height the rest of the page takes, on a low screen and on any other. */
const AROUND = { low: 110, tall: 340 };
/** The style sheet sets tags in these fonts. A name may claim a tag up to `longestName`. */
const TAGS = {
  wide: {
    font: "13px",
    tightFont: "12px",
    timeFont: "700 13px",
    noteFont: "11px",
    padding: 14,
    line: 16,
    longestName: 130,
  },
  small: { font: "11px", tightFont: "10px", timeFont: "11px", noteFont: "10px", padding: 6, line: 13, longestName: 90 },
};

/**
 * The widths of a tag that shows every number whole, and of one that shows every name too.
 * @param {Puzzle} puzzle
 * @param {typeof TAGS.wide} tags
 */
function tagWidths(puzzle, { font, timeFont, noteFont, padding, longestName }) {
  const numbers = puzzle.people.flatMap((person) => [
    textWidth(amount(puzzle, person.time), timeFont),
    ...notes(puzzle, person).map((note) => textWidth(note, noteFont)),
  ]);
  const names = puzzle.people.map(({ named, name }) => (named ? Math.min(longestName, textWidth(name, font)) : 0));
  return [numbers, [...numbers, ...names]].map((widths) => Math.ceil(Math.max(0, ...widths)) + padding);
}

/**
 * Gives everyone a place of their own on each bank, large enough to tap if the scene is played.
 * @param {Puzzle} puzzle
 * @param {number} fullWidth
 * @param {boolean} isPlayed
 * @returns {Layout}
 */
export function layOut(puzzle, fullWidth, isPlayed) {
  const count = Math.max(1, puzzle.people.length);
  const isCrowd = count > 6;
  const zoom = Math.max(1, fullWidth / (isPlayed ? WIDEST.played : isCrowd ? WIDEST.watchedCrowd : WIDEST.watched));
  const width = fullWidth / zoom;
  const isWide = width >= WIDE;
  const [tags, margin] = isWide ? [TAGS.wide, 24] : [TAGS.small, 6];
  const [forNumbers, forNames] = tagWidths(puzzle, tags);
  const isNamed = puzzle.people.some((person) => person.named);
  const narrowest = Math.max(isWide ? 62 : isPlayed && !isCrowd ? 52 : isNamed ? 44 : 38, forNumbers);
  const wanted = Math.max(narrowest, forNames);

  // The river narrows to make room, down to a seventh of the scene.
  const room = width * (isWide ? 0.41 : 0.43) - 1.4 * margin;
  /** @param {number} cell */
  const rowsOf = (cell) => Math.ceil(count / Math.max(1, Math.floor(room / cell)));
  // Whole names are worth a second row, and a third where the screen has room for it.
  const rows = Math.max(rowsOf(narrowest), Math.min(innerHeight / zoom < 700 ? 2 : 3, rowsOf(wanted)));
  const columns = Math.ceil(count / rows);
  const bank = Math.max(width * 0.35, Math.min(room, columns * wanted) + 1.4 * margin);
  const cell = Math.min(Math.max(wanted, isWide ? 84 : 60), (bank - 1.4 * margin) / columns);

  const isLow = innerHeight / zoom < (isPlayed ? 700 : 500);
  const tallest = isWide ? (rows === 1 || (rows === 2 && !isLow) ? 100 : 68) : rows < 3 && isPlayed ? 60 : 46;
  const size = Math.min(cell * 1.25, rows > 3 ? 40 : tallest);
  const lines = Math.max(1, ...puzzle.people.map((person) => 1 + Number(person.named) + notes(puzzle, person).length));
  const row = size + 10 + lines * tags.line;
  const head = size * (rows > 1 ? 0.8 : 0.95);
  const land = head + rows * row - size + (isWide ? (rows > 1 ? 36 : 64) : 26);
  // Where the screen is low, the sky gives way to the people.
  const [leastSky, mostSky] = isWide ? [96, rows > 1 ? 130 : 210] : [68, rows > 1 ? 84 : 140];
  const spare = (innerHeight - AROUND[innerHeight <= 500 ? "low" : "tall"]) / zoom - land;
  const horizon = Math.min(mostSky, Math.max(leastSky, spare));
  const [top, height] = [horizon + head, horizon + land];
  const deck = top + Math.min(rows - 1, 2) * row * 0.45;

  const whole = puzzle.people.map((person) => person.name);
  /** @type {(font: string) => (name: string) => boolean} */
  const fitsIn = (font) => (name) => textWidth(name, font) <= cell - tags.padding;
  const nameFont = whole.every(fitsIn(tags.font)) ? tags.font : tags.tightFont;
  const names = shortNames(whole, fitsIn(nameFont));
  return { zoom, isWide, width, height, horizon, bank, size, deck, margin, columns, cell, top, row, names, nameFont };
}

/** @type {(layout: Layout, person: number, bank: Bank) => Point} Where someone's feet are. */
export function standing({ width, bank: edge, margin, columns, cell, top, row }, person, bank) {
  const left = bank === "near" ? edge - margin - columns * cell : width - edge + margin;
  return [left + ((person % columns) + 0.5) * cell, top + Math.floor(person / columns) * row];
}
