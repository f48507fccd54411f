// The Watch view: the fastest schedule races the naive one, and the library says why it wins.

import { animate, button, fill, html, set, wantsStillness } from "./dom.js";
import { startOf } from "./position.js";
import { frameAt, momentsOf } from "./race.js";
import { Scene, walkingTime } from "./scene.js";
import { minus, roughly } from "./time.js";
import { amount, counted, scheduleTable, who } from "./words.js";

/** A crowd's schedule starts with this many rows. */
const FIRST_ROWS = 60;
/** With reduced motion, each step is held for this many milliseconds. */
const HOLD = 1200;

/** @type {import("./main.js").Draw} */
export async function watch(lesson, leaving) {
  const { puzzle } = lesson;
  const data = await lesson.data("watch");
  const lanes = [
    new Lane(puzzle, "fastest", "The fastest plan", data.fastest, "There is none:"),
    new Lane(puzzle, "naive", "The naive plan", data.naive, "Having the fastest escort everyone breaks a rule at"),
  ];
  const racing = lanes.filter((lane) => lane.scene);
  const tooLarge =
    !puzzle.playable &&
    html("p", { class: "aside" }, "This puzzle is too large to animate, so its schedules are listed.");
  const why = html(
    "section",
    { class: "card why" },
    html("h2", {}, data.status === "impossible" ? "Why it cannot be done" : "Why nothing is faster"),
    data.explanation.map((sentence) => html("p", {}, sentence)),
  );
  return html(
    "div",
    { class: "watch" },
    html("p", { class: "lead" }, summary(puzzle, data)),
    tooLarge,
    racing.length > 0 && transport(puzzle, racing, leaving),
    html(
      "div",
      { class: "lanes" },
      lanes.map((lane) => lane.element),
    ),
    why,
    html(
      "div",
      { class: "lanes" },
      lanes.map((lane) => lane.listing),
    ),
  );
}

/** @type {(puzzle: Puzzle, data: WatchData) => string} */
function summary(puzzle, { status, fastest, naive, within_limit: within }) {
  if ("reason" in fastest) return "This puzzle cannot be done.";
  const sentences = [`The fastest plan takes ${amount(puzzle, fastest.total)}.`];
  if ("total" in naive) {
    const extra = minus(naive.total, fastest.total);
    const cost = extra === "0" ? "is just as fast" : `takes ${amount(puzzle, extra)} longer`;
    sentences.push(`The naive plan, in which the fastest person escorts everyone, ${cost}.`);
  }
  if (within)
    sentences.push(
      `That is over the limit: at most ${counted(within.people, "person", "people")} can make it in time.`,
    );
  else if (status === "over-limit") sentences.push("That is over the limit.");
  return sentences.join(" ");
}

/** One schedule: its scene, its strip of crossings and its table. */
class Lane {
  /** @type {Plan} */
  plan = { total: "0", crossings: [] };
  /** @type {Scene | undefined} */
  scene;
  strip = html("div", { class: "strip", "aria-hidden": true });
  caption = html("p", { class: "caption" });
  listing = html("div");

  /**
   * @param {Puzzle} puzzle
   * @param {string} kind
   * @param {string} title
   * @param {Plan | { reason: string }} plan
   * @param {string} otherwise What to say before the reason that there is no plan.
   */
  constructor(puzzle, kind, title, plan, otherwise) {
    this.puzzle = puzzle;
    this.title = title;
    const total = "total" in plan && html("strong", {}, ` ${amount(puzzle, plan.total)}`);
    this.element = html("section", { class: `lane ${kind}` }, html("h2", {}, title, total));
    if ("reason" in plan) {
      this.element.append(html("p", { class: "card absent" }, `${otherwise} ${plan.reason}.`));
      return;
    }
    this.plan = plan;
    if (plan.crossings.length === 0) return;
    this.list(FIRST_ROWS);
    if (!puzzle.playable) return;
    this.scene = new Scene(puzzle);
    this.element.append(this.scene.element, this.strip, this.caption);
  }

  /** @param {number} rows */
  list(rows) {
    const { crossings } = this.plan;
    const heading = html("h2", { class: "minor", tabindex: -1 }, `${this.title}, crossing by crossing`);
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
    if (!next) return `Done in ${amount(puzzle, plan.total)}.`;
    const go = `${next.people.length === 1 ? "goes" : "go"} ${next.direction}`;
    return `Crossing ${done + 1}: ${who(puzzle, next.people)} ${go} in ${amount(puzzle, next.time)}.`;
  }
}

/**
 * Play, pause, step and a slider, which drive every lane from one clock.
 * @param {Puzzle} puzzle
 * @param {Lane[]} lanes
 * @param {AbortSignal} leaving
 */
function transport(puzzle, lanes, leaving) {
  const moments = momentsOf(lanes.map((lane) => lane.plan));
  const end = moments.length - 1;
  const longest = roughly(moments[end].clock);
  const slider = html("input", { type: "range", min: 0, max: end, value: 0, "aria-label": "Step" });
  const narration = html("p", { class: "unseen", role: "status" });
  const player = button("Play", () => (isPlaying ? rest(at) : run()), {
    class: "button primary",
    "data-repeats": true,
  });
  const back = button("Back", () => rest(Math.ceil(at) - 1), { "data-repeats": true });
  const step = button("Step", () => {
    // A second press skips what is left of the first.
    rest(isStepping ? Math.ceil(at) : at);
    if (at < end) advance(() => rest(at));
  });
  set(step, { "data-repeats": true });
  let [at, isPlaying, isStepping, stop] = [0, false, false, () => {}];

  /** @param {number} place */
  function show(place) {
    at = place;
    const [now, next] = [moments[Math.floor(at)], moments[Math.ceil(at)]];
    const clock = roughly(now.clock) + (at % 1) * (roughly(next.clock) - roughly(now.clock));
    lanes.forEach((lane, index) => {
      lane.scene?.show(frameAt(startOf(puzzle), lane.plan, index, moments, at));
      lane.strip.style.setProperty("--at", `${(100 * clock) / (longest || 1)}%`);
      lane.caption.textContent = lane.describe(now.done[index]);
    });
    slider.value = String(Math.floor(at));
    set(slider, { "aria-valuetext": amount(puzzle, now.clock) });
    set(back, { "aria-disabled": at === 0 });
    set(step, { "aria-disabled": at === end });
  }

  /** @param {boolean} plays */
  function setPlaying(plays) {
    stop();
    [isPlaying, isStepping] = [plays, false];
    player.textContent = plays ? "Pause" : at === end ? "Replay" : "Play";
    for (const lane of lanes) lane.element.classList.toggle("paused", !plays);
  }

  /** @param {number} place */
  function rest(place) {
    show(place);
    setPlaying(false);
    const { clock, done } = moments[Math.floor(at)];
    const each = lanes.map((lane, index) => `${lane.title}. ${lane.describe(done[index])}`);
    narration.textContent = `At ${amount(puzzle, clock)}. ${each.join(" ")}`;
  }

  /** @param {() => void} then Called at the next moment. */
  function advance(then) {
    const [from, to] = [at, Math.floor(at) + 1];
    const time = roughly(minus(moments[to].clock, moments[to - 1].clock));
    const arrive = () => {
      show(to);
      then();
    };
    isStepping = true;
    for (const lane of lanes) lane.element.classList.remove("paused");
    if (wantsStillness() && isPlaying) {
      const timer = setTimeout(arrive, HOLD);
      stop = () => clearTimeout(timer);
    } else {
      stop = animate(walkingTime(puzzle, time) * (to - from), (share) => show(from + share * (to - from)), arrive);
    }
  }

  function run() {
    if (at === end) show(0);
    setPlaying(true);
    const goOn = () => (at === end ? rest(end) : advance(goOn));
    goOn();
  }

  slider.addEventListener("input", () => rest(slider.valueAsNumber));
  leaving.addEventListener("abort", () => stop());
  for (const lane of lanes) lane.drawStrip(longest);
  rest(0);
  return html(
    "div",
    { class: "row transport", role: "group", "aria-label": "Playback" },
    player,
    back,
    step,
    slider,
    narration,
  );
}
