// Watch's playback controls.

import { followClicker } from "./clicker.js";
import { animate, button, html, set, wantsStillness } from "./dom.js";
import { recall, remember } from "./memory.js";
import { startOf } from "./position.js";
import { frameAt, momentsOf } from "./race.js";
import { walkingTime } from "./scene.js";
import { minus, roughly } from "./time.js";
import { amount } from "./words.js";

/** With reduced motion, each step is held for this many milliseconds. */
const HOLD = 1200;

/**
 * Play, pause, step and a slider, which drive every lane from one clock.
 * @param {Puzzle} puzzle
 * @param {import("./watch.js").Lane[]} lanes
 * @param {{ on: () => void, back: () => boolean }} sequel What a clicker goes on to after the race. `back` says whether it had.
 * @param {AbortSignal} leaving
 */
export function transport(puzzle, lanes, sequel, leaving) {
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
  const step = button("Step", stepOn, { "data-repeats": true });
  let [at, isPlaying, isStepping, stop] = [0, false, false, () => {}];

  /** @param {number} place */
  function show(place) {
    if (Math.floor(place) !== Math.floor(at)) remember(`watch.${puzzle.file}`, Math.floor(place));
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
    isStepping = !isPlaying;
    for (const lane of lanes) lane.element.classList.remove("paused");
    if (wantsStillness() && isPlaying) {
      const timer = setTimeout(arrive, HOLD);
      stop = () => clearTimeout(timer);
    } else {
      stop = animate(walkingTime(puzzle, time) * (to - from), (share) => show(from + share * (to - from)), arrive);
    }
  }

  /** Goes on to the next moment, and stops there. A second press skips what is left of the first. */
  function stepOn() {
    rest(isStepping ? Math.ceil(at) : at);
    if (at < end) advance(() => rest(at));
  }

  function run() {
    if (at === end) show(0);
    setPlaying(true);
    const goOn = () => (at === end ? rest(end) : advance(goOn));
    goOn();
  }

  slider.addEventListener("input", () => rest(slider.valueAsNumber));
  followClicker(
    { on: () => (at === end ? sequel.on() : step.click()), back: () => sequel.back() || back.click() },
    leaving,
  );
  leaving.addEventListener("abort", () => stop());
  for (const lane of lanes) lane.drawStrip(longest);
  rest(Math.min(end, recall(`watch.${puzzle.file}`, 0)));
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
