// A game in progress. Every ruling and every time remaining is looked up in the library's tables.

import { after, members, wayFrom } from "./position.js";
import { minus, plus } from "./time.js";

/**
 * A crossing that the visitor made. `lost` is how much it raised the best total still reachable.
 * @typedef {Crossing & { from: Position, group: Group, lost: Time | null, finishes: boolean }} Step
 */

export class Game {
  /**
   * @param {PlayData} tables
   * @param {Step[]} steps The crossings so far. The game adds to this list, so that other views see them.
   */
  constructor(tables, steps) {
    this.tables = tables;
    this.steps = steps;
  }

  get position() {
    const last = this.steps.at(-1);
    return last ? after(last.from, last.group) : this.tables.start;
  }

  get elapsed() {
    return this.steps.at(-1)?.elapsed ?? "0";
  }

  get optimum() {
    return this.tables.remaining[this.tables.start];
  }

  get isFinished() {
    return this.#isGoal(this.position);
  }

  /** @param {Position} position */
  #isGoal(position) {
    return this.tables.remaining[position] !== null && this.tables.hints[position] === 0;
  }

  /** @param {Group} group */
  ruling(group) {
    return this.tables.rulings[this.tables.groups[group]];
  }

  /**
   * @param {Group} group People who stand by the torch.
   * @returns {Step | { reason: string }}
   */
  send(group) {
    const ruling = this.ruling(group);
    if ("reason" in ruling) return ruling;
    const from = this.position;
    const [before, left] = [from, after(from, group)].map((position) => this.tables.remaining[position]);
    const step = {
      from,
      group,
      direction: wayFrom(from),
      people: members(group),
      time: ruling.time,
      elapsed: plus(this.elapsed, ruling.time),
      lost: before === null || left === null ? null : minus(plus(ruling.time, left), before),
      finishes: this.#isGoal(after(from, group)),
    };
    this.steps.push(step);
    return step;
  }

  /** @param {number} crossings How many to keep. */
  rewind(crossings) {
    this.steps.length = crossings;
  }
}

/** @type {(step: Step) => boolean} */
export const lostTime = (step) => step.lost !== null && step.lost !== "0";
