// The Watch view: the fastest schedule races the naive one, and the library says why it wins.

import { button, fill, html } from "./dom.js";
import { progressOf } from "./game.js";
import { nextLink } from "./lesson.js";
import { arrival, isLate, totalOf, warning } from "./limit.js";
import { Scene } from "./scene.js";
import { minus, roughly } from "./time.js";
import { transport } from "./transport.js";
import { Why } from "./why.js";
import { amount, counted, scheduleTable, sentence, who } from "./words.js";

/** A crowd's schedule starts with this many rows. */
const FIRST_ROWS = 60;

/** @type {import("./main.js").Draw} */
export async function watch(opened, leaving) {
  const { puzzle } = opened;
  const data = await opened.data("watch");
  const { fastest, naive } = data;
  const why = new Why(puzzle, data, progressOf(puzzle).total !== null && nextLink(opened));
  if ("reason" in fastest) return html("div", { class: "watch" }, why.element);
  const lanes = [new Lane(puzzle, "fastest", "The fastest plan", fastest)];
  if ("total" in naive) lanes.push(new Lane(puzzle, "naive", "The naive plan", naive));
  const racing = lanes.filter((lane) => lane.scene);
  /** @param {HTMLElement[]} parts */
  const sideBySide = (parts) => html("div", { class: "lanes" }, parts);
  return html(
    "div",
    { class: "watch" },
    warning(puzzle, { optimum: fastest.total, reason: null }),
    html("p", { class: "lead" }, summary(puzzle, fastest, data)),
    !puzzle.playable && html("p", { class: "aside" }, "There are too many people to animate, so the plans are listed."),
    racing.length > 0 && [transport(puzzle, racing, why, leaving), sideBySide(racing.map((lane) => lane.element))],
    why.element,
    sideBySide(lanes.map((lane) => lane.listing)),
  );
}

/** @type {(puzzle: Puzzle, fastest: Plan, data: WatchData) => string} */
function summary(puzzle, fastest, { status, naive, within_limit: within }) {
  const sentences = [
    status === "optimal" && `The fastest plan takes ${amount(puzzle, fastest.total)}.`,
    within && `At most ${counted(within.people, "person", "people")} can make it in time.`,
    "reason" in naive ? sentence(naive.reason) : comparison(puzzle, fastest, naive),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(puzzle: Puzzle, fastest: Plan, naive: Plan) => string} */
function comparison(puzzle, fastest, naive) {
  const what = puzzle.plain ? "the fastest person escorts everyone" : "the torch always comes straight back";
  const late = isLate(puzzle, naive.total) ? ", and is late" : "";
  const longer = `takes ${amount(puzzle, minus(naive.total, fastest.total))} longer${late}`;
  return `The naive plan, in which ${what}, ${naive.total === fastest.total ? "is just as fast" : longer}.`;
}

/** One schedule: its scene, its strip of crossings and its table. */
export class Lane {
  /** @type {Scene | undefined} */
  scene;
  strip = html("div", { class: "strip", "aria-hidden": true });
  caption = html("p", { class: "caption" });
  listing = html("div");

  /**
   * @param {Puzzle} puzzle
   * @param {string} kind
   * @param {string} title
   * @param {Plan} plan
   */
  constructor(puzzle, kind, title, plan) {
    this.puzzle = puzzle;
    this.title = title;
    const total = html("strong", {}, ` ${totalOf(puzzle, plan.total)}`);
    this.element = html("section", { class: `lane ${kind}` }, html("h2", {}, title, total));
    this.plan = plan;
    if (plan.crossings.length === 0) return;
    this.list(FIRST_ROWS);
    if (!puzzle.playable) return;
    this.scene = new Scene(puzzle);
    this.element.append(this.scene.element, this.strip, this.caption);
  }

  /** @param {number} rows */
  list(rows) {
    const { crossings, total } = this.plan;
    const heading = html("h2", { class: "minor", tabindex: -1 }, `${this.title}: ${totalOf(this.puzzle, total)}`);
    const showAll = () => this.list(Infinity).focus();
    const more = crossings.length > rows && button(`Show all ${counted(crossings.length, "crossing")}`, showAll);
    fill(this.listing, heading, scheduleTable(this.puzzle, this.title, crossings.slice(0, rows)), more);
    return heading;
  }

  /** @param {number} longest The total that fills the strip. */
  drawStrip(longest) {
    const blocks = this.plan.crossings.map(({ direction, time }) => {
      const block = html("span", { class: direction }, html("span", {}, time));
      block.style.width = `${(100 * roughly(time)) / (longest || 1)}%`;
      return block;
    });
    fill(this.strip, blocks);
  }

  /** @param {number} done How many crossings are finished. */
  describe(done) {
    const { puzzle, plan } = this;
    const next = plan.crossings.at(done);
    if (!next) return `Done in ${arrival(puzzle, plan.total)}.`;
    const go = `${next.people.length === 1 ? "goes" : "go"} ${next.direction}`;
    return `Crossing ${done + 1}: ${who(puzzle, next.people)} ${go} in ${amount(puzzle, next.time)}.`;
  }
}
