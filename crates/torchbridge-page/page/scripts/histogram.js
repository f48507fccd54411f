// The histogram of totals: the exact odds and a simulation, bar beside bar.

import { svg, textWidth, typeScale } from "./dom.js";
import { compare, minus, roughly } from "./time.js";

/** @typedef {{ kind: string, label: string, total: Time }} Mark */

const [LEFT, RIGHT, BOTTOM, LEVEL] = [46, 12, 46, 20];
/** Fewer bars than this do not stretch to fill the axis. */
const FEWEST_PLACES = 10;

/** No double tells more decimal places apart. */
const MOST_PLACES = 12;

/**
 * How to write these bars' totals. A fraction would be misread beside a dash, so it gets as many decimal places as it
 * takes to keep each bar clear of the next.
 * @param {Bar[]} bars
 */
export function wording(bars) {
  /** @type {(time: Time, places: number) => string} */
  const rounded = (time, places) => (time.includes("/") ? roughly(time).toFixed(places) : time);
  /** @param {number} places */
  const keepsApart = (places) =>
    bars.slice(1).every(({ from }, index) => Number(rounded(bars[index].to, places)) < Number(rounded(from, places)));
  let places = 2;
  while (places < MOST_PLACES && !keepsApart(places)) places += 1;
  /** @type {(time: Time) => string} "17", or "≈27.84". */
  const total = (time) => (time.includes("/") ? "≈" : "") + rounded(time, places);
  /** @type {(bar: Bar) => string} The same, or "110–119". */
  const range = ({ from, to }) => (from === to ? total(from) : `${rounded(from, places)}–${rounded(to, places)}`);
  return { total, range };
}

/** @type {(most: number) => number[]} About five round values from 0 to `most`. */
function ticks(most) {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= most / 5) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => Number((index * step).toPrecision(12)));
}

/**
 * Where a total lies along the axis: at its bar, or between the two that it falls between, or just past the last.
 * @param {Bar[]} bars
 * @param {Time} total
 */
function placeOf(bars, total) {
  const index = bars.findIndex((bar) => compare(total, bar.to) <= 0);
  if (index < 0) return bars[bars.length - 1].place + 1;
  const [before, bar] = [bars[index - 1], bars[index]];
  if (compare(total, bar.from) >= 0) return bar.place;
  if (!before) return -1;
  const share = roughly(minus(total, before.to)) / roughly(minus(bar.from, before.to));
  const place = before.place + share * (bar.place - before.place);
  return Math.min(bar.place - 0.5, Math.max(before.place + 0.5, place));
}

/**
 * Labels as many bars as there is room for, from the first.
 * @param {Bar[]} bars
 * @param {(place: number) => number} x
 * @param {{ width: number, floor: number }} frame
 */
function barLabels(bars, x, { width, floor }) {
  const { range } = wording(bars);
  let used = -Infinity;
  return bars.flatMap((bar) => {
    const half = textWidth(range(bar), "12px") / 2;
    const middle = Math.max(half, x(bar.place));
    if (middle - half < used + 12 || middle + half > width) return [];
    used = middle + half;
    return [
      svg("path", { class: "tick", d: `M${x(bar.place)} ${floor}v5` }),
      svg("text", { class: "quiet middle", x: middle, y: floor + 15 }, range(bar)),
    ];
  });
}

/**
 * From the left, each label is a level lower, so that no line runs through one.
 * @param {Mark[]} marks
 * @param {(total: Time) => string} written
 * @param {(total: Time) => number} x
 * @param {{ width: number, floor: number }} frame
 */
function flags(marks, written, x, { width, floor }) {
  const sorted = marks.toSorted((one, other) => compare(one.total, other.total));
  return sorted.map(({ kind, label, total }, level) => {
    const [at, text] = [x(total), `${label}: ${written(total)}`];
    const flips = at + textWidth(text) + 8 > width && at > width / 2;
    return svg(
      "g",
      { class: `mark ${kind}` },
      svg("path", { d: `M${at} ${floor}V${level * LEVEL + 4}` }),
      svg("text", { class: flips ? "end" : null, x: at + (flips ? -6 : 6), y: level * LEVEL + 11 }, text),
    );
  });
}

/**
 * @param {number} fullWidth
 * @param {string} unit
 * @param {ChanceData} data With at least one bar.
 * @param {Run} run
 * @param {Mark[]} marks
 * @param {(index: number) => void} point Called with the bar that is pointed at.
 */
export function histogram(fullWidth, unit, { bars, to_scale: isToScale }, run, marks, point) {
  const width = fullWidth / typeScale();
  const height = Math.max(230, Math.min(360, 240 + width * 0.16, innerHeight - 130));
  const [top, floor] = [LEVEL * marks.length + 14, height - BOTTOM];
  const places = [...bars.map((bar) => bar.place), ...marks.map((mark) => placeOf(bars, mark.total))];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const slot = (width - LEFT - RIGHT) / Math.max(FEWEST_PLACES, last - first + 2);
  const shares = run.counts.map((count) => count / run.trials);
  const tallest = 1.05 * Math.max(...shares, ...bars.map((bar) => bar.share ?? 0)) || 1;
  /** @param {number} place */
  const x = (place) => (LEFT + width - RIGHT) / 2 + (place - (first + last) / 2) * slot;
  /** @param {number} share */
  const y = (share) => floor - (share / tallest) * (floor - top);

  const grid = ticks(tallest * 100).flatMap((percent) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(percent / 100)}H${width - RIGHT}` }),
    svg("text", { class: "quiet end", x: LEFT - 6, y: y(percent / 100) }, `${percent}%`),
  ]);
  const half = slot * 0.44;
  /** @type {(kind: string, left: number, wide: number, share: number) => SVGElement | false} */
  const column = (kind, left, wide, share) => {
    // A possible total stays in sight, however unlikely.
    const tall = Math.max(1, floor - y(share));
    return share > 0 && svg("rect", { class: kind, x: left, y: floor - tall, width: wide, height: tall });
  };
  const columns = bars.map(({ place, share }, index) => {
    const bar = svg(
      "g",
      { class: "bar" },
      svg("rect", { class: "slot", x: x(place - 0.5), y: top, width: slot, height: floor - top }),
      share === null
        ? column("simulated", x(place) - half, 2 * half, shares[index])
        : [column("exact", x(place) - half, half, share), column("simulated", x(place), half, shares[index])],
    );
    bar.addEventListener("pointerenter", () => point(index));
    return bar;
  });
  const hasRanges = bars.some((bar) => bar.from !== bar.to);
  const spacing = hasRanges ? ", in ranges" : isToScale || bars.length < 3 ? "" : ", not to scale";
  const spoken = marks.map(({ label, total }) => `${label}: ${total} ${unit}.`).join(" ");
  return svg(
    "svg",
    {
      class: "drawing histogram",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `A histogram of totals. ${spoken} The table below has its numbers.`,
    },
    grid,
    columns,
    barLabels(bars, x, { width, floor }),
    flags(marks, wording(bars).total, (total) => x(placeOf(bars, total)), { width, floor }),
    svg("text", { class: "quiet middle", x: (LEFT + width) / 2, y: height - 9 }, `Total time (${unit})${spacing}`),
  );
}
