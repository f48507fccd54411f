// The Chance view: how blind luck fares, exactly and by simulation.

import { button, fill, html, ruler, switcher, table } from "./dom.js";
import { histogram } from "./histogram.js";
import { canCompute, problemOf } from "./library.js";
import { fraction } from "./time.js";
import { MOVES, amount, commas, counted, explain } from "./words.js";

const PERCENT = new Intl.NumberFormat("en-GB", { style: "percent", maximumSignificantDigits: 3 });
/** A longer fraction says nothing that its percentage does not. */
const LONGEST_FRACTION = 15;

/** @type {(trials: string) => string} The odds of a trial that comes off once in so many. */
function oneIn(trials) {
  const [top, bottom] = fraction(trials);
  if (bottom === 1n) return top === 1n ? "Certain" : `1 in ${top.toLocaleString("en-GB")}`;
  const rounded = Number((top * 1000n) / bottom) / 1000;
  return `About 1 in ${rounded.toLocaleString("en-GB", { maximumSignificantDigits: 3 })}`;
}

/** @type {(label: string, value: string, note: string) => HTMLElement} */
const fact = (label, value, note) =>
  html(
    "div",
    { class: "card" },
    html("dt", {}, label),
    html("dd", {}, html("strong", {}, value), html("span", {}, note)),
  );

/** @type {(puzzle: Puzzle, data: ChanceData, run: Run) => HTMLElement[]} */
function facts(puzzle, data, { best, trials, dead_ends: deadEnds, naive_or_better: matched }) {
  const { optimum, naive, naive_or_better: matching, expected_trials: expected, seed } = data;
  const odds = "The odds of a fastest plan";
  return [
    optimum === null
      ? fact(odds, "None", "the puzzle cannot be done")
      : fact(
          odds,
          expected ? oneIn(expected) : "Unknown",
          expected ? `for ${amount(puzzle, optimum)}` : "too large a job to work out exactly",
        ),
    naive === null || deadEnds > 0
      ? fact("Dead ends", PERCENT.format(deadEnds / trials), "of the walks ran out of moves")
      : fact(
          "As good as the naive plan",
          PERCENT.format(matching ?? (matched ?? 0) / trials),
          `${matching === null ? "of these walks took" : "for"} ${amount(puzzle, naive)} or less`,
        ),
    fact(
      `The best of ${counted(trials, "walk")}`,
      best ? amount(puzzle, best.total) : "None",
      `${best ? `first on walk ${commas(best.trial)}` : "no walk finished"}, with seed ${seed}`,
    ),
  ];
}

/** @type {(bar: Bar) => string} */
const range = ({ from, to }) => (from === to ? from : `${from} to ${to}`);

/** @type {(puzzle: Puzzle, data: ChanceData, run: Run) => HTMLElement} */
function numbers(puzzle, { bars }, { counts, trials }) {
  const rows = bars.map((bar, index) => {
    const exact = bar.probability && bar.probability.length <= LONGEST_FRACTION ? ` (${bar.probability})` : "";
    const odds = bar.share === null ? "unknown" : PERCENT.format(bar.share) + exact;
    return [range(bar), odds, `${PERCENT.format(counts[index] / trials)} (${commas(counts[index])})`];
  });
  return table("The odds of each total", [`Total (${puzzle.unit})`, "Exact", "Simulated"], rows);
}

/** @type {import("./main.js").Draw} */
export async function chance(lesson) {
  const { puzzle } = lesson;
  let data = await lesson.data("chance");
  let [chosen, width] = [Math.min(1, data.runs.length - 1), 0];
  const [tiles, plot, listing] = [html("dl", { class: "facts" }), html("div"), html("div")];
  const status = html("p", { class: "unseen", role: "status" });
  const trouble = html("p", { class: "aside refused", role: "status" });
  const marks = [
    { kind: "optimal", label: "Fastest", total: data.optimum },
    { kind: "naive", label: "Naive", total: data.naive },
    { kind: "yours", label: "You", total: lesson.total },
  ].flatMap(({ total, ...mark }) => (total === null ? [] : [{ total, ...mark }]));

  function drawPlot() {
    if (data.bars.length === 0)
      fill(plot, html("p", { class: "aside" }, "No walk finished, so there are no totals to draw."));
    else if (width > 0) fill(plot, histogram(width, puzzle.unit, data, data.runs[chosen], marks));
  }

  function draw() {
    const run = data.runs[chosen];
    fill(tiles, facts(puzzle, data, run));
    fill(listing, numbers(puzzle, data, run));
    fill(
      status,
      `${counted(run.trials, "walk")}. ${run.best ? `The best took ${amount(puzzle, run.best.total)}.` : "None finished."}`,
    );
    drawPlot();
  }

  async function rerun() {
    try {
      data = await lesson.renew("chance");
      fill(trouble);
      draw();
    } catch (error) {
      fill(trouble, `No new run: ${explain(problemOf(error))}`);
    }
  }

  const sizes = switcher(
    "Number of walks",
    data.runs.map((run) => commas(run.trials)),
    chosen,
    (index) => {
      chosen = index;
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
    data.bars.some((bar) => bar.share !== null) && html("li", { class: "exact" }, "Exact odds"),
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
  const invitation = lesson.total === null && " Finish a game, and your total is marked too.";
  draw();
  return html(
    "div",
    { class: "chance" },
    html("p", { class: "lead" }, "What if nobody thinks, and every crossing is picked at random?"),
    tiles,
    html("div", { class: "card" }, html("div", { class: "row spread" }, controls, legend), measure, plot),
    html("p", { class: "aside" }, `Each walk picks evenly among ${MOVES[data.moves]}.`, invitation),
    html("details", {}, html("summary", {}, "The numbers"), listing),
    status,
  );
}
