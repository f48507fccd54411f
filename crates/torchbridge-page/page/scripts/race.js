// Several schedules on one clock.

import { after, groupOf } from "./position.js";
import { compare, roughly } from "./time.js";

/** @typedef {{ clock: Time, done: number[] }} Moment `done` counts each schedule's finished crossings. */

/**
 * The start, and then each instant at which some group arrives.
 * @param {Plan[]} plans
 */
export function momentsOf(plans) {
  /** @type {Moment[]} */
  const moments = [{ clock: "0", done: plans.map(() => 0) }];
  for (;;) {
    const { done } = moments[moments.length - 1];
    const arrivals = plans.map((plan, lane) => plan.crossings.at(done[lane])?.elapsed);
    const clock = arrivals
      .filter((arrival) => arrival !== undefined)
      .sort(compare)
      .at(0);
    if (clock === undefined) return moments;
    moments.push({ clock, done: done.map((count, lane) => count + Number(arrivals[lane] === clock)) });
  }
}

/**
 * What one schedule's scene shows at `at`, which counts moments and may lie between two.
 * @param {Position} start
 * @param {Plan} plan
 * @param {number} lane The plan's place among those that gave the moments.
 * @param {Moment[]} moments
 * @param {number} at
 * @returns {import("./scene.js").Frame}
 */
export function frameAt(start, { crossings, total }, lane, moments, at) {
  const [now, next, share] = [moments[Math.floor(at)], moments[Math.ceil(at)], at % 1];
  const done = now.done[lane];
  const position = crossings.slice(0, done).reduce((from, { people }) => after(from, groupOf(people)), start);
  const crossing = crossings.at(done);
  if (!crossing) return { position, clock: total };
  const rough = roughly(now.clock) + share * (roughly(next.clock) - roughly(now.clock));
  const walked = rough - (done === 0 ? 0 : roughly(crossings[done - 1].elapsed));
  // A crossing that takes no time is shown over the step in which it happens.
  const progress = crossing.time === "0" ? share : walked / roughly(crossing.time);
  const group = progress > 0 ? groupOf(crossing.people) : 0;
  return { position, group, progress, clock: share === 0 ? now.clock : rough };
}
