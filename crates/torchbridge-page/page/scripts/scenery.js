// The night, the gorge and the bridge, drawn to fit the scene.

import { svg } from "./dom.js";

/**
 * The scene's measures in pixels. The bridge runs from `bank` to `width - bank`, with its ends at height `deck`.
 * @typedef {{ width: number, height: number, horizon: number, bank: number, deck: number, size: number }} Ground
 */

/** @type {(seed: number) => number} Scatter from 0 to 1, the same on every visit. */
const scatter = (seed) => Math.abs(Math.sin(seed * 127.1) * 43758.5453) % 1;

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const several = (count, make) => Array.from({ length: Math.round(count) }, (_, index) => make(index));

/** @type {(name: string, d: string) => SVGElement} */
const shape = (name, d) => svg("path", { class: name, d });

/** @type {(ground: Ground, x: number) => number} The height of the sagging deck. */
export function deckAt({ width, bank, deck }, x) {
  const span = width - 2 * bank;
  const along = Math.min(1, Math.max(0, (x - bank) / span));
  return deck + 0.3 * span * along * (1 - along);
}

/** @param {Ground} ground */
function sky({ width, horizon }) {
  const stars = several(width / 11, (star) =>
    svg("circle", {
      class: "star",
      cx: scatter(star + 1) * width,
      cy: scatter(star + 0.5) * horizon * 0.85,
      r: 0.4 + scatter(star + 0.2) ** 3 * 1.1,
      opacity: 0.3 + 0.6 * scatter(star + 0.7),
    }),
  );
  const r = Math.min(24, horizon * 0.14);
  const moon = shape(
    "moon",
    `M${width * 0.55} ${horizon * 0.2}a${r} ${r} 0 1 0 ${r * 0.95} ${r * 1.5}a${r * 0.9} ${r * 0.9} 0 0 1 ${-r * 0.95} ${-r * 1.5}Z`,
  );
  /** @type {(name: string, peaks: number, rise: number) => SVGElement} */
  const range = (name, peaks, rise) => {
    const points = several(2 * peaks + 1, (index) => {
      const x = (index + scatter(index + peaks) * 0.6 - 0.3) / (2 * peaks - 0.6) - 0.01;
      const valley = Math.min(1, 0.35 + 2.2 * Math.abs(x - 0.5));
      return `${x * width * 1.04} ${horizon * (1 - rise * valley * (0.4 + (index % 2) * 0.35 + 0.25 * scatter(index * peaks + 3)))}`;
    });
    return shape(name, `M-20 ${horizon + 2}L${points.join("L")}V${horizon + 2}Z`);
  };
  const peaks = Math.max(3, Math.round(width / 190));
  return [...stars, moon, range("peaks", peaks, 0.55), range("hills", peaks + 2, 0.28)];
}

/** @param {Ground} ground */
function river({ width, height, horizon, bank }) {
  const ripples = several(26, (index) => {
    const near = (index + 1) / 27;
    const length = (6 + 34 * scatter(index + 9)) * (0.3 + near) * Math.min(1, width / 800);
    const x = width / 2 + (scatter(index + 4) - 0.5) * (width - 2 * bank) * 0.6 * near;
    return `M${x - length / 2} ${horizon + near ** 1.3 * (height - horizon)}h${length}`;
  });
  return [
    svg("rect", { class: "water", y: horizon, width, height: height - horizon }),
    shape("ripples", ripples.join("")),
  ];
}

/**
 * The near bank. The far one is its mirror image, with other trees.
 * @param {Ground} ground
 * @param {number} seed
 */
function land({ width, height, horizon, bank, deck, size }, seed) {
  const gap = width / 2 - bank;
  /** @type {[number, number][]} */
  const rim = [
    [bank + gap * 0.86, horizon],
    [bank + gap * 0.5, horizon + (deck - horizon) * 0.22],
    [bank + gap * 0.42, horizon + (deck - horizon) * 0.42],
    [bank + gap * 0.1, horizon + (deck - horizon) * 0.7],
    [bank + gap * 0.06, deck + 8],
    [bank - gap * 0.02, deck + (height - deck) * 0.45],
    [bank + gap * 0.02, deck + (height - deck) * 0.7],
    [bank - gap * 0.1, height],
  ];
  const foot = rim.map(([x, y], index) => [
    x + gap * (0.03 + 0.055 * index + 0.06 * scatter(index + seed)),
    y + 7 * index,
  ]);
  /** @param {number[][]} edge */
  const outline = (edge) => `M0 ${horizon}L${edge.join("L")}V${height}H0Z`;
  const cracks = rim.map((point, index) => `M${point}L${foot[index]}`).join("");
  const pines = several(bank / 17, (tree) => {
    const [x, tall] = [scatter(tree + seed) * (bank + gap * 0.2), size * (0.3 + 0.45 * scatter(tree * 3 + seed))];
    const tiers = several(3, (tier) => {
      const half = tall * (0.14 + 0.06 * tier);
      return `M${x} ${horizon + 4 - tall * (1 - 0.26 * tier)}l${half} ${tall * 0.48}h${-2 * half}Z`;
    });
    return tiers.join("");
  });
  const tufts = several(((height - horizon) * bank) / 3500, (tuft) => {
    const [x, y] = [
      scatter(tuft + seed + 0.3) * (bank - 20),
      horizon + 14 + scatter(tuft + seed + 0.6) * (height - horizon),
    ];
    return `M${x} ${y}l-2-4m4 4v-6m2 6l2-4`;
  });
  return [
    shape("cliff", outline(foot)),
    shape("cracks", cracks),
    shape("grass", outline(rim)),
    shape("tufts", tufts.join("")),
    shape("pines", pines.join("")),
  ];
}

/** @param {Ground} ground */
function bridge(ground) {
  const { width, bank, deck, size } = ground;
  const [span, rail] = [width - 2 * bank, size * 0.42];
  const count = Math.max(8, Math.round(span / (size * 0.16)));
  const places = several(count + 1, (index) => bank + (span * index) / count);
  /** @param {number} lift */
  const rope = (lift) => `M${places.map((x) => `${x} ${deckAt(ground, x) - lift}`).join("L")}`;
  const planks = places.map((x) => `M${x} ${deckAt(ground, x) - size * 0.07}v${size * 0.15}`);
  const ties = places.filter((_, index) => index % 2 === 0).map((x) => `M${x} ${deckAt(ground, x)}v${-rail}`);
  const posts = [bank, width - bank].map((x) => `M${x} ${deck + size * 0.06}v${-rail - size * 0.14}`);
  return [
    shape("ties", ties.join("")),
    shape("rope", rope(rail) + rope(-size * 0.04)),
    svg("path", { class: "planks", d: planks.join(""), "stroke-width": (span / count) * 0.78 }),
    svg("path", { class: "posts", d: posts.join(""), "stroke-width": size * 0.07 }),
  ];
}

/** @param {Ground} ground */
export function scenery(ground) {
  const { width, height } = ground;
  const far = svg("g", { transform: `translate(${width}) scale(-1 1)` }, land(ground, 47));
  const picture = svg("svg", { class: "scenery", width, height, "aria-hidden": true });
  picture.append(...sky(ground), ...river(ground), ...land(ground, 11), far, ...bridge(ground));
  return picture;
}
