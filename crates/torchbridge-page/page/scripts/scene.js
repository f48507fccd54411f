// The night scene: who stands where, who is on the bridge, the torch and the clock.

import { button, fill, html, ruler, set, textWidth } from "./dom.js";
import { figure, notes, torch } from "./figure.js";
import { after, bankOf, has, members, startOf, torchOf } from "./position.js";
import { deckAt, scenery } from "./scenery.js";
import { compare, minus, roughly } from "./time.js";
import { amount } from "./words.js";

/**
 * One instant. `group` has left `position` and is `progress` of the way across. The clock is exact or, while it runs, rough.
 * @typedef {{ position: Position, clock: Time | number, group?: Group, progress?: number }} Frame
 */
/** @typedef {import("./scenery.js").Ground & { margin: number, columns: number, cell: number, top: number, row: number }} Layout */

/** The share of a crossing spent getting to the bridge, and again getting off it. */
const APPROACH = 0.2;
/** A narrower scene has smaller people and type. */
const WIDE = 700;

/**
 * How many milliseconds to show `time` in: longer for the slow, but never tedious.
 * @param {Puzzle} puzzle
 * @param {number} time
 */
export function walkingTime(puzzle, time) {
  const slowest = Math.max(...puzzle.people.map((person) => roughly(person.time)));
  return 900 + (slowest > 0 ? (1500 * time) / slowest : 0);
}

/**
 * The width that shows every tag whole, apart from long names.
 * @param {Puzzle} puzzle
 * @param {boolean} isWide
 */
function tagWidth(puzzle, isWide) {
  const [font, noteFont, padding, longestName] = isWide ? ["700 13px", "11px", 14, 70] : ["11px", "10px", 6, 46];
  const widths = puzzle.people.flatMap((person) => [
    person.named ? Math.min(longestName, textWidth(person.name, font)) : 0,
    textWidth(amount(puzzle, person.time), font),
    ...notes(puzzle, person).map((note) => textWidth(note, noteFont)),
  ]);
  return Math.max(0, ...widths) + padding;
}

/**
 * Gives everyone a place of their own on each bank, large enough to tap if the scene is played.
 * @param {Puzzle} puzzle
 * @param {number} width
 * @param {boolean} isPlayed
 * @returns {Layout}
 */
function layOut(puzzle, width, isPlayed) {
  const count = Math.max(1, puzzle.people.length);
  const isWide = width >= WIDE;
  const margin = isWide ? 24 : 6;
  const narrowest = Math.max(isWide ? 62 : isPlayed && count <= 6 ? 52 : 38, tagWidth(puzzle, isWide));
  // The river narrows to make room, down to a fifth of the scene.
  const rows = Math.ceil(count / Math.max(1, Math.floor((width * 0.41 - 1.4 * margin) / narrowest)));
  const columns = Math.ceil(count / rows);
  const bank = Math.min(width * 0.41, Math.max(width * 0.35, columns * narrowest + 1.4 * margin));
  const cell = Math.min(Math.max(narrowest, isWide ? 84 : 60), (bank - 1.4 * margin) / columns);
  const size = Math.min(cell * 1.25, isWide ? (rows < 3 ? 100 : 68) : rows < 3 && isPlayed ? 60 : 46);
  const lines = Math.max(1, ...puzzle.people.map((person) => 1 + Number(person.named) + notes(puzzle, person).length));
  const row = size + 10 + lines * (isWide ? 16 : 13);
  const horizon = isWide ? (rows > 1 ? 130 : 210) : rows > 1 ? 84 : 124;
  const top = horizon + size * (rows > 1 ? 0.8 : 0.95);
  const height = top + rows * row - size + (isWide ? (rows > 1 ? 36 : 64) : 26);
  const deck = top + Math.min(rows - 1, 2) * row * 0.45;
  return { width, height, horizon, bank, size, deck, margin, columns, cell, top, row };
}

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

export class Scene {
  /** @type {Layout | undefined} */
  #layout;
  /** @type {Frame} */
  #frame;
  #torch = torch();
  #clock = html("strong");
  #left = html("strong");
  #gauge = html("span", { class: "gauge" });

  /**
   * @param {Puzzle} puzzle
   * @param {(person: number) => void} [pick] Makes each person a button.
   */
  constructor(puzzle, pick) {
    this.puzzle = puzzle;
    this.#frame = { position: startOf(puzzle), clock: "0" };
    this.figures = puzzle.people.map((person, index) => {
      const attributes = { class: "person", title: `${person.name}, ${amount(puzzle, person.time)}` };
      return fill(pick ? button("", () => pick(index), attributes) : html("div", attributes), figure(puzzle, index));
    });
    const backdrop = html("div");
    const dials = html(
      "div",
      { class: "dials" },
      html("p", { class: "clock" }, html("span", {}, "Clock "), this.#clock),
      puzzle.limit !== null && html("p", { class: "fuel" }, html("span", {}, "Torch "), this.#left, this.#gauge),
    );
    const signs = html(
      "p",
      { class: "signs", "aria-hidden": true },
      html("span", {}, "Near bank"),
      html("span", {}, "Far bank"),
    );
    const measure = ruler((width) => {
      const layout = (this.#layout = layOut(puzzle, width, pick !== undefined));
      fill(backdrop, scenery(layout));
      this.element.classList.toggle("small", width < WIDE);
      for (const name of /** @type {const} */ (["size", "cell", "horizon"])) {
        this.element.style.setProperty(`--${name}`, `${layout[name]}px`);
      }
      this.show(this.#frame);
    });
    const role = pick ? { role: "group", "aria-label": "The bridge and its banks" } : { "aria-hidden": true };
    this.element = html("div", { class: "scene", ...role }, measure, backdrop, dials, signs, this.figures, this.#torch);
  }

  /**
   * Says of each person's button where they are, and whether they are picked or can be.
   * @param {Position} position
   * @param {Group} picked
   * @param {boolean} isFinished
   */
  offer(position, picked, isFinished) {
    this.puzzle.people.forEach((person, index) => {
      const bank = bankOf(position, index);
      const hasTorch = bank === torchOf(position);
      const facts = [person.name, amount(this.puzzle, person.time), ...notes(this.puzzle, person), `${bank} bank`];
      set(this.figures[index], {
        "aria-label": [...facts, ...(hasTorch ? [] : ["away from the torch"])].join(", "),
        "aria-pressed": has(picked, index),
        tabindex: hasTorch && !isFinished ? 0 : -1,
      });
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    this.#showClock(frame.clock);
    const layout = this.#layout;
    if (!layout) return;
    const { position, group = 0, progress = 0 } = frame;
    const from = torchOf(position);
    const way = from === "near" ? 1 : -1;
    // Whoever holds the torch walks in front.
    const { people } = this.puzzle;
    const file = members(group).sort((a, b) => Number(people[b].carries_torch) - Number(people[a].carries_torch));
    const spacing = Math.min(layout.size * 0.42, (layout.width - 2 * layout.bank) / Math.max(1, file.length));
    /** @param {number} place */
    const lead = (place) => way * spacing * ((file.length - 1) / 2 - place);
    /** @type {(start: Point, end: Point, ahead: number) => Point} */
    const walk = (start, end, ahead) => {
      /** @type {(share: number) => Point} */
      const onBridge = (share) => {
        const x = layout.width / 2 + way * (share - 0.5) * (layout.width - 2 * layout.bank) + ahead;
        return [x, deckAt(layout, x)];
      };
      if (progress < APPROACH) return between(start, onBridge(0), progress / APPROACH);
      if (progress > 1 - APPROACH) return between(end, onBridge(1), (1 - progress) / APPROACH);
      return onBridge((progress - APPROACH) / (1 - 2 * APPROACH));
    };

    const arrived = after(position, group);
    this.figures.forEach((element, person) => {
      const [bank, walks] = [bankOf(position, person), has(group, person)];
      const [here, there] = [bank, bankOf(arrived, person)].map((side) => standing(layout, person, side));
      put(element, walks ? walk(here, there, lead(file.indexOf(person))) : here);
      element.dataset.bank = bank;
      element.classList.toggle("walking", walks);
      element.classList.toggle("unlit", !walks && (group !== 0 || bank !== from));
    });
    const [post, otherPost] = [way, -way].map(
      (side) =>
        /** @type {Point} */ ([
          layout.width / 2 - side * (layout.width / 2 - layout.bank),
          layout.deck - layout.size * 0.2,
        ]),
    );
    put(this.#torch, group === 0 ? post : walk(post, otherPost, lead(0) + way * layout.size * 0.22));
  }

  /** @param {Time | number} clock */
  #showClock(clock) {
    const { puzzle } = this;
    const { limit } = puzzle;
    const isExact = typeof clock === "string";
    const used = isExact ? roughly(clock) : clock;
    this.#clock.textContent = amount(puzzle, isExact ? clock : used.toFixed(1));
    // With no limit, the torch shortens for ever and never goes out.
    const everyone = puzzle.people.reduce((sum, person) => sum + roughly(person.time), 0);
    let fuel = everyone > 0 ? everyone / (everyone + used) : 1;
    if (limit !== null) {
      const left = roughly(limit) - used;
      const isOut = isExact ? compare(clock, limit) > 0 : left < 0;
      this.#left.textContent = isOut
        ? "out"
        : `${amount(puzzle, isExact ? minus(limit, clock) : left.toFixed(1))} left`;
      this.element.classList.toggle("dark", isOut);
      fuel = left > 0 ? left / roughly(limit) : 0;
    }
    this.element.style.setProperty("--fuel", String(fuel));
  }
}

/** @type {(layout: Layout, person: number, bank: Bank) => Point} */
function standing({ width, bank: edge, margin, columns, cell, top, row }, person, bank) {
  const left = bank === "near" ? edge - margin - columns * cell : width - edge + margin;
  return [left + ((person % columns) + 0.5) * cell, top + Math.floor(person / columns) * row];
}

/** @type {(element: HTMLElement, feet: Point) => void} */
function put(element, [x, y]) {
  element.style.translate = `${x}px ${y}px`;
}
