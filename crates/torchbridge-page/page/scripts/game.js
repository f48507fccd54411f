// A game in progress. Every ruling and every time remaining is looked up in the library's tables.

import { recall, remember } from "./memory.js";
import { after, members, wayFrom } from "./position.js";
import { minus, plus } from "./time.js";

/**
 * A crossing that the visitor made. `lost` is how much it raised the best total still reachable.
 * @typedef {Crossing & { from: Position, group: Group, lost: Time | null, finishes: boolean }} Step
 */

/**
 * @typedef {object} Progress
 * @property {Step[]} steps The crossings so far.
 * @property {Step[][]} restarted The games that Restart put aside, the latest last.
 * @property {Time | null} total Of the last finished game.
 * @property {Step[]} [finished] That game.
 * @property {boolean} [hasWon] Whether any finished game lost no time.
 * @property {boolean} [hasClaimed] Whether the visitor has rightly said that it cannot be done.
 */

/** @type {(puzzle: Puzzle) => Progress} How far the visitor has played this puzzle in this tab. */
export const progressOf = (puzzle) => recall(`game.${puzzle.file}`, { steps: [], restarted: [], total: null });

/** @type {(puzzle: Puzzle) => boolean} Whether the visitor has found a fastest plan for it in this tab. */
export const hasWon = (puzzle) => progressOf(puzzle).hasWon ?? false;

export class Game {
  #progress;
  #save;

  /**
   * @param {Puzzle} puzzle
   * @param {PlayData} tables
   */
  constructor(puzzle, tables) {
    this.tables = tables;
    this.#progress = progressOf(puzzle);
    this.#save = () => remember(`game.${puzzle.file}`, this.#progress);
  }

  get steps() {
    return this.#progress.steps;
  }

  get hasClaimed() {
    return this.#progress.hasClaimed ?? false;
  }

  set hasClaimed(hasClaimed) {
    this.#progress.hasClaimed = hasClaimed;
    this.#save();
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

  /** The least total that can still be reached. */
  get bestFromHere() {
    const left = this.tables.remaining[this.position];
    return left === null ? null : plus(this.elapsed, left);
  }

  get canUndo() {
    return this.steps.length > 0 || this.#progress.restarted.length > 0;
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

  /** @param {Group} group Whether it would be allowed with more of those who stand by the torch. */
  canGrow(group) {
    const away = this.position & 1 ? ~(this.position >> 1) : this.position >> 1;
    return this.tables.groups.some(
      (_, larger) => (larger & group) === group && (larger & away) === 0 && "time" in this.ruling(larger),
    );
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
    // A finished game can be brought back only until the next one starts.
    this.#progress.restarted = this.#progress.restarted.filter((game) => !game.at(-1)?.finishes);
    if (step.finishes) Object.assign(this.#progress, { total: step.elapsed, finished: [...this.steps] });
    if (step.finishes && step.elapsed === this.optimum) this.#progress.hasWon = true;
    this.#save();
    return step;
  }

  /** @param {number} crossings How many to keep. */
  rewind(crossings) {
    this.steps.length = crossings;
    this.#save();
  }

  restart() {
    this.#progress.restarted.push(this.steps.splice(0));
    this.#save();
  }

  undoRestart() {
    this.#progress.steps = this.#progress.restarted.pop() ?? [];
    this.#save();
  }
}

/** @type {(step: Step) => boolean} */
export const lostTime = (step) => step.lost !== null && step.lost !== "0";
