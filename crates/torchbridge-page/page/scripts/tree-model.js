// The library's tree as linked nodes, with the visitor's own path in it.

import { compare } from "./time.js";

/**
 * @typedef {object} Branch
 * @property {Branch | undefined} parent
 * @property {Branch[]} children
 * @property {number} depth
 * @property {Group} group
 * @property {Time} elapsed
 * @property {boolean} optimal
 * @property {Ending | null} leaf
 * @property {number} schedules How many of the tree's schedules pass through.
 * @property {Time | null} best The least total among them.
 * @property {boolean} yours
 * @property {boolean} added Whether it is here only because the visitor went this way.
 * @property {boolean} open
 */

/** @type {(parent: Branch | undefined, group: Group, elapsed: Time, leaf: Ending | null) => Branch} */
function sprout(parent, group, elapsed, leaf) {
  const depth = parent ? parent.depth + 1 : 0;
  const flags = { optimal: false, yours: false, added: false, open: false };
  /** @type {Branch} */
  const branch = { parent, children: [], depth, group, elapsed, leaf, schedules: 0, best: null, ...flags };
  parent?.children.push(branch);
  return branch;
}

/**
 * @param {TreeData} data
 * @param {import("./game.js").Step[]} steps
 * @returns {Branch[]} Every node, the root first.
 */
export function grow(data, steps) {
  /** @type {Branch[]} */
  const path = [];
  const all = data.nodes.map(([depth, group, elapsed, optimal, leaf]) => {
    path[depth] = Object.assign(sprout(path[depth - 1], group, elapsed, leaf), { optimal });
    for (const above of leaf === "finished" ? path.slice(0, depth + 1) : []) {
      above.schedules += 1;
      if (above.best === null || compare(elapsed, above.best) < 0) above.best = elapsed;
    }
    return path[depth];
  });
  let at = all[0];
  at.yours = steps.length > 0;
  for (const { group, elapsed, finishes } of steps) {
    let next = at.children.find((child) => child.group === group);
    if (!next) {
      next = Object.assign(sprout(at, group, elapsed, finishes ? "finished" : null), { added: true });
      all.push(next);
    }
    next.yours = true;
    at = next;
  }
  return all;
}

/** @type {(branch: Branch) => Branch[]} The nodes that are not folded away, from the top down. */
export const visible = (branch) => [branch, ...(branch.open ? branch.children.flatMap(visible) : [])];

/** @type {(branch: Branch) => Branch | undefined} The next crossing of its first fastest schedule. */
export const fastestChild = (branch) => branch.children.find((child) => child.optimal);

/** @type {(branch: Branch) => Branch} The end of its first fastest schedule, or itself if it has none. */
export function fastestEnd(branch) {
  const next = fastestChild(branch);
  return next ? fastestEnd(next) : branch;
}

/** @type {(branch: Branch) => Branch[]} The crossings that lead to it, itself included. */
export const pathTo = (branch) => (branch.parent ? [...pathTo(branch.parent), branch] : []);

/**
 * Opens the visitor's path and the fastest schedules, or only the first of those if all would show more than `most` nodes.
 * @param {Branch[]} all
 * @param {number} most
 * @returns Whether all are open.
 */
export function openFastest(all, most) {
  for (const branch of all) branch.open = branch.optimal || branch.yours || branch.depth === 0;
  if (visible(all[0]).length <= most) return true;
  for (const branch of all) branch.open = branch.yours;
  for (let at = all.at(0); at; at = fastestChild(at)) at.open = true;
  return false;
}
