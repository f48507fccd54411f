// The night scene: who stands where, who is on the bridge, the torch and the clock.

import { button, fill, html, ruler, set } from "./dom.js";
import { figure, notes, torch } from "./figure.js";
import { layOut, standing } from "./layout.js";
import { after, bankOf, has, members, startOf, torchOf } from "./position.js";
import { deckAt, scenery } from "./scenery.js";
import { compare, minus, roughly } from "./time.js";
import { amount } from "./words.js";

/**
 * One instant. `group` has left `position` and is `progress` of the way across. The clock is exact or, while it runs, rough.
 * @typedef {{ position: Position, clock: Time | number, group?: Group, progress?: number }} Frame
 */

/** The share of a crossing spent getting to the bridge, and again getting off it. */
const APPROACH = 0.2;

/**
 * How many milliseconds to show `time` in: longer for the slow, but never tedious.
 * @param {Puzzle} puzzle
 * @param {number} time
 */
export function walkingTime(puzzle, time) {
  const slowest = Math.max(...puzzle.people.map((person) => roughly(person.time)));
  return 900 + (slowest > 0 ? (1500 * time) / slowest : 0);
}

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @type {(time: number) => string} A clock between two crossings. A small time keeps two figures. */
const running = (time) => (time > 0 && time < 1 ? time.toPrecision(2) : time.toFixed(1));

export class Scene {
  /** @type {import("./layout.js").Layout | undefined} */
  #layout;
  /** @type {Frame} */
  #frame;
  #torch = torch();
  #clock = html("strong");
  #left = html("strong");
  #gauge = html("span", { class: "gauge" });
  #backdrop = html("div");
  #stage = html("div", { class: "stage" });

  /**
   * @param {Puzzle} puzzle
   * @param {(person: number) => void} [pick] Makes each person a button.
   */
  constructor(puzzle, pick) {
    this.puzzle = puzzle;
    this.#frame = { position: startOf(puzzle), clock: "0" };
    const tapped = html("span", { class: "tapped" });
    this.figures = puzzle.people.map((person, index) => {
      const attributes = { class: "person", title: `${person.label}, ${amount(puzzle, person.time)}` };
      const element = pick
        ? button("", () => pick(index), { ...attributes, "data-repeats": true })
        : html("div", attributes);
      // A finger cannot hover, so a tap gives the whole name. In a game, the status does.
      if (!pick) element.addEventListener("click", () => fill(tapped, attributes.title));
      return fill(element, figure(puzzle, index));
    });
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
      tapped,
      html("span", {}, "Far bank"),
    );
    const measure = ruler((width) => this.#arrange(layOut(puzzle, width, pick !== undefined)));
    fill(this.#stage, this.#backdrop, dials, signs, this.figures, this.#torch);
    const role = pick ? { role: "group", "aria-label": "The bridge and its banks" } : { "aria-hidden": true };
    this.element = html("div", { class: "scene", ...role }, measure, this.#stage);
  }

  /** @param {import("./layout.js").Layout} layout */
  #arrange(layout) {
    this.#layout = layout;
    fill(this.#backdrop, scenery(layout));
    this.element.classList.toggle("small", !layout.isWide);
    this.element.style.setProperty("--zoom", String(layout.zoom));
    this.element.style.setProperty("--name-font", layout.nameFont);
    for (const name of /** @type {const} */ (["width", "height", "size", "cell", "horizon"])) {
      this.element.style.setProperty(`--${name}`, `${layout[name]}px`);
    }
    this.figures.forEach((element, person) => {
      const [tag, shown] = [element.querySelector(".name"), layout.names[person]];
      const isWhole = shown === this.puzzle.people[person].name;
      // The style sheet draws a shortened name, so that speech tools know a person only by their whole one.
      if (tag) fill(set(tag, { "data-short": isWhole ? null : shown }), isWhole && shown);
    });
    this.show(this.#frame);
  }

  /**
   * Says of each person's button where they are, and whether they are picked or can be.
   * @param {Position} position
   * @param {Group} picked
   * @param {boolean} isFinished
   */
  offer(position, picked, isFinished) {
    const labels = this.puzzle.people.map(({ label }) => label);
    this.puzzle.people.forEach((person, index) => {
      const bank = bankOf(position, index);
      const hasTorch = bank === torchOf(position);
      const facts = [
        person.label,
        amount(this.puzzle, person.time),
        ...notes(this.puzzle, person, labels),
        `${bank} bank`,
      ];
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

    // The walkers keep close, so their tags fan out to lie side by side.
    const spread = Math.min(layout.cell, (layout.width * 0.8) / Math.max(1, file.length)) / spacing - 1;
    const fan = spread * Math.min(1, Math.min(progress, 1 - progress) / APPROACH);
    const arrived = after(position, group);
    this.figures.forEach((element, person) => {
      const [bank, walks] = [bankOf(position, person), has(group, person)];
      const [here, there] = [bank, bankOf(arrived, person)].map((side) => standing(layout, person, side));
      put(element, walks ? walk(here, there, lead(file.indexOf(person))) : here);
      element.style.setProperty("--fan", `${walks ? fan * lead(file.indexOf(person)) : 0}px`);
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
    this.#clock.textContent = amount(puzzle, isExact ? clock : running(used));
    // With no limit, the torch shortens for ever and never goes out.
    const everyone = puzzle.people.reduce((sum, person) => sum + roughly(person.time), 0);
    let fuel = everyone > 0 ? everyone / (everyone + used) : 1;
    if (limit !== null) {
      const left = roughly(limit) - used;
      const isOut = isExact ? compare(clock, limit) > 0 : left < 0;
      this.#left.textContent = isOut ? "out" : `${amount(puzzle, isExact ? minus(limit, clock) : running(left))} left`;
      this.element.classList.toggle("dark", isOut);
      fuel = left > 0 ? left / roughly(limit) : 0;
    }
    this.element.style.setProperty("--fuel", String(fuel));
  }
}

/** @type {(element: HTMLElement, feet: Point) => void} */
function put(element, [x, y]) {
  element.style.translate = `${x}px ${y}px`;
}
