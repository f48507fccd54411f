// The histogram of totals: the exact odds and a simulation, bar beside bar.

import { svg, textWidth } from "./dom.js";
import { roughly } from "./time.js";

/** @typedef {{ kind: string, label: string, total: Time }} Mark */

const [LEFT, RIGHT, BOTTOM, LEVEL] = [46, 12, 44, 20];

/**
 * Round values from `least` to `most`, about `count` of them.
 * @param {number} least
 * @param {number} most
 * @param {number} count
 */
function ticks(least, most, count) {
  const rough = (most - least) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  const length = Math.min(Math.floor(most / step) - first + 1, 2 * count);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/**
 * @param {number} width
 * @param {string} unit
 * @param {ChanceData} data
 * @param {Run} run
 * @param {Mark[]} marks
 */
export function histogram(width, unit, { bars, bar_width: barWidth }, run, marks) {
  const height = Math.min(400, 240 + width * 0.16);
  const [top, floor] = [LEVEL * marks.length + 14, height - BOTTOM];
  const places = [...bars.map((bar) => bar.middle), ...marks.map((mark) => roughly(mark.total))];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const margin = Math.max(barWidth, (12 * barWidth - (last - first)) / 2, last * 1e-9);
  const [least, most] = [Math.max(first - margin, -barWidth), last + margin];
  const shares = run.counts.map((count) => count / run.trials);
  const tallest = 1.05 * Math.max(...shares, ...bars.map((bar) => bar.share ?? 0)) || 1;
  /** @param {number} total */
  const x = (total) => LEFT + ((total - least) / (most - least)) * (width - LEFT - RIGHT);
  /** @param {number} share */
  const y = (share) => floor - (share / tallest) * (floor - top);

  const grid = ticks(0, tallest * 100, 5).flatMap((percent) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(percent / 100)}H${width - RIGHT}` }),
    svg("text", { class: "quiet end", x: LEFT - 6, y: y(percent / 100) }, `${percent}%`),
  ]);
  const across = Math.max(2, (width - LEFT) / Math.max(64, textWidth(String(Math.round(most))) + 30));
  const scale = ticks(Math.max(0, least), most, across).map((total) =>
    svg("text", { class: "quiet middle", x: x(total), y: floor + 14 }, String(total)),
  );
  const half = (x(barWidth) - x(0)) * 0.44;
  /** @type {(kind: string, left: number, wide: number, share: number) => SVGElement | false} */
  const column = (kind, left, wide, share) => {
    // A possible total stays in sight, however unlikely.
    const tall = Math.max(1, floor - y(share));
    return share > 0 && svg("rect", { class: kind, x: left, y: floor - tall, width: wide, height: tall });
  };
  const columns = bars.flatMap(({ middle, share }, index) =>
    share === null
      ? [column("simulated", x(middle) - half, 2 * half, shares[index])]
      : [column("exact", x(middle) - half, half, share), column("simulated", x(middle), half, shares[index])],
  );
  // From the left, each label is a level lower, so that no line runs through one.
  const flags = marks
    .toSorted((one, other) => roughly(one.total) - roughly(other.total))
    .map(({ kind, label, total }, level) => {
      const [at, text] = [x(roughly(total)), `${label}: ${total}`];
      const flips = at + textWidth(text) + 8 > width;
      return svg(
        "g",
        { class: `mark ${kind}` },
        svg("path", { d: `M${at} ${floor}V${level * LEVEL + 4}` }),
        svg("text", { class: flips ? "end" : null, x: at + (flips ? -6 : 6), y: level * LEVEL + 11 }, text),
      );
    });
  const spoken = marks.map(({ label, total }) => `${label}: ${total} ${unit}.`).join(" ");
  return svg(
    "svg",
    {
      class: "drawing histogram",
      width,
      height,
      role: "img",
      "aria-label": `A histogram of totals. ${spoken} The table below has its numbers.`,
    },
    grid,
    scale,
    columns,
    flags,
    svg("text", { class: "quiet middle", x: (LEFT + width) / 2, y: height - 9 }, `Total time (${unit})`),
  );
}
