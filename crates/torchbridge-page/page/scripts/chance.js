// The Chance view: how blind luck fares, exactly and by simulation.

import { button, fill, html, ruler, switcher, table } from "./dom.js";
import { progressOf } from "./game.js";
import { histogram, wording } from "./histogram.js";
import { canCompute, problemOf } from "./library.js";
import { totalOf, warning } from "./limit.js";
import { recall, remember } from "./memory.js";
import { fraction } from "./time.js";
import { MOVES, amount, commas, counted, explain } from "./words.js";

const PERCENT = new Intl.NumberFormat("en-GB", { style: "percent", maximumSignificantDigits: 3 });
/** A longer fraction says nothing that its percentage does not. */
const LONGEST_FRACTION = 15;

/** @type {(share: number) => string} What is not certain is never rounded to 100%. */
const percent = (share) => (share > 0.999 && share < 1 - 1e-12 ? "over 99.9%" : PERCENT.format(share));

/** @type {(trials: number) => string} */
const aboutOneIn = (trials) => `About 1 in ${trials.toLocaleString("en-GB", { maximumSignificantDigits: 3 })}`;

/** @type {(trials: string) => string} The odds of a trial that comes off once in so many. */
function oneIn(trials) {
  const [top, bottom] = fraction(trials);
  if (bottom === 1n) return top === 1n ? "Certain" : `1 in ${top.toLocaleString("en-GB")}`;
  return aboutOneIn(Number((top * 1000n) / bottom) / 1000);
}

/** @type {(label: string, value: string, note: string) => HTMLElement} */
const fact = (label, value, note) =>
  html(
    "div",
    { class: "card" },
    html("dt", {}, label),
    html("dd", {}, html("strong", {}, value), html("span", {}, note)),
  );

/** @type {(puzzle: Puzzle, data: ChanceData) => [string, string]} Exact if it is known, and else from the longest run. */
function oddsOfFastest(puzzle, { optimum, expected_trials: expected, runs }) {
  if (optimum === null) return ["None", "the puzzle cannot be done"];
  const total = totalOf(puzzle, optimum);
  if (expected) return [oneIn(expected), `for ${total}`];
  const { trials, counts } = runs[runs.length - 1];
  if (counts[0] === 0) return ["Too small to estimate", `none of ${counted(trials, "walk")} took ${total}`];
  return [
    aboutOneIn(trials / counts[0]),
    `an estimate: ${commas(counts[0])} of ${counted(trials, "walk")} took ${total}`,
  ];
}

/** @type {(puzzle: Puzzle, data: ChanceData, run: Run) => (HTMLElement | false)[]} */
function facts(puzzle, data, run) {
  const { best, trials } = run;
  /** @type {(label: string, most: Time, key: "in_time" | "naive_or_better") => HTMLElement} */
  const upTo = (label, most, key) =>
    fact(
      label,
      percent(data[key] ?? (run[key] ?? 0) / trials),
      `${data[key] === null ? "of these walks took" : "for"} ${amount(puzzle, most)} or less`,
    );
  return [
    fact("The odds of a fastest plan", ...oddsOfFastest(puzzle, data)),
    puzzle.limit !== null && upTo("In time", puzzle.limit, "in_time"),
    data.naive !== null && upTo("As good as the naive plan", data.naive, "naive_or_better"),
    run.dead_ends > 0 && fact("Dead ends", percent(run.dead_ends / trials), "of these walks ran out of moves"),
    fact(
      `The best of ${counted(trials, "walk")}`,
      best ? totalOf(puzzle, best.total) : "None",
      `${best ? `first on walk ${commas(best.trial)}` : "no walk finished"}, with seed ${data.seed}`,
    ),
  ];
}

/** @type {(data: ChanceData) => string} */
function whyEstimates({ moves }) {
  const reason =
    moves === "any"
      ? "Exact odds are worked out only for regular moves (two or more over, one back), which cannot give the fastest plan here"
      : "There are too many different totals to work out the exact odds";
  return `${reason}, so these figures are estimates.`;
}

/** @type {(bar: Bar, count: number, trials: number) => [exact: string | null, simulated: string]} */
function odds({ share, probability }, count, trials) {
  const asFraction = probability && probability.length <= LONGEST_FRACTION ? ` (${probability})` : "";
  return [share === null ? null : percent(share) + asFraction, `${percent(count / trials)} (${commas(count)})`];
}

/** @type {(puzzle: Puzzle, data: ChanceData, run: Run) => HTMLElement} */
function numbers(puzzle, { bars }, { counts, trials }) {
  const { range } = wording(bars);
  const rows = bars.map((bar, index) => [range(bar), ...odds(bar, counts[index], trials).filter(Boolean)]);
  const columns = bars[0].share === null ? ["Simulated"] : ["Exact", "Simulated"];
  return table("The odds of each total", [`Total (${puzzle.unit})`, ...columns], rows);
}

/** @type {import("./main.js").Draw} */
export async function chance(opened) {
  const { puzzle } = opened;
  let data = await opened.data("chance");
  let [chosen, width] = [Math.min(recall("walks", 1), data.runs.length - 1), 0];
  const [tiles, plot, listing] = [html("dl", { class: "facts" }), html("div"), html("div")];
  const status = html("p", { class: "unseen", role: "status" });
  const trouble = html("p", { class: "aside refused", role: "status" });
  const reading = html("p", { class: "aside reading" });
  const yours = progressOf(puzzle).total;
  const marks = [
    { kind: "optimal", label: "Fastest", total: data.optimum },
    { kind: "naive", label: "Naive", total: data.naive },
    { kind: "yours", label: "You", total: yours },
    { kind: "limit", label: "Limit", total: puzzle.limit },
  ].flatMap(({ total, ...mark }) => (total === null ? [] : [{ total, ...mark }]));
  const hasTotals = data.optimum !== null;
  const hasOdds = data.bars.some((bar) => bar.share !== null);

  /** @param {number} index Of the bar whose numbers to give. */
  function read(index) {
    const [bar, { counts, trials }] = [data.bars[index], data.runs[chosen]];
    const [exact, simulated] = odds(bar, counts[index], trials);
    const total = html("strong", {}, `${wording(data.bars).range(bar)} ${puzzle.unit}: `);
    fill(reading, total, exact && `exact odds ${exact}, `, `simulated ${simulated}.`);
  }

  function drawPlot() {
    if (width > 0) fill(plot, histogram(width, puzzle.unit, data, data.runs[chosen], marks, read), reading);
  }

  function draw() {
    const run = data.runs[chosen];
    fill(tiles, facts(puzzle, data, run));
    fill(listing, hasTotals && numbers(puzzle, data, run));
    fill(reading, "Point at a bar for its numbers.");
    const best = run.best ? `The best took ${totalOf(puzzle, run.best.total)}.` : "None finished.";
    fill(status, `${counted(run.trials, "walk")}. ${best}`);
    drawPlot();
  }

  async function rerun() {
    try {
      data = await opened.renew("chance");
      fill(trouble);
      draw();
    } catch (error) {
      fill(trouble, `There is no new run. ${explain(problemOf(error))}`);
    }
  }

  const sizes = switcher(
    "Number of walks",
    data.runs.map((run) => commas(run.trials)),
    chosen,
    (index) => {
      remember("walks", (chosen = index));
      draw();
    },
  );
  const measure = ruler((measured) => {
    width = measured;
    drawPlot();
  });
  const legend = html(
    "ul",
    { class: "legend" },
    hasOdds && html("li", { class: "exact" }, "Exact odds"),
    html("li", { class: "simulated" }, "Simulated"),
  );
  const controls = html(
    "div",
    { class: "row" },
    html("span", { class: "label" }, "Walks"),
    sizes,
    canCompute && button("Run again", rerun),
    trouble,
  );
  const invitation = hasTotals && yours === null && " Finish a game, and your total is marked too.";
  draw();
  return html(
    "div",
    { class: "chance" },
    warning(puzzle, data),
    html("p", { class: "lead" }, "What if nobody thinks, and every crossing is picked at random?"),
    controls,
    tiles,
    hasTotals && html("div", { class: "card" }, legend, measure, plot),
    hasTotals && !hasOdds && html("p", { class: "aside" }, whyEstimates(data)),
    html("p", { class: "aside" }, `Each walk picks evenly among ${MOVES[data.moves]}.`, invitation),
    hasTotals && html("details", {}, html("summary", {}, "The numbers"), listing),
    status,
  );
}
