// The Check view: paste an answer, and see what was read, its verdict, and where it lost time.

import { fill, html, submitter } from "./dom.js";
import { checkField } from "./fields.js";
import { fileButton } from "./files.js";
import { ask, problemOf } from "./library.js";
import { marks } from "./marks.js";
import { recall, remember } from "./memory.js";
import { fileName } from "./saving.js";
import { amount, commas, counted, list, notice, prose, scheduleTable, who } from "./words.js";

/** @type {Record<string, string>} */
const HEADLINES = {
  optimal: "Right: a fastest plan",
  slower: "It works, but it is not the fastest",
  legal: "It works",
  "rightly-impossible": "Right: it cannot be done",
  "right-total": "That is the right total",
  "wrong-total": "That is not the right total",
  "over-limit": "Too late",
  unfinished: "Not finished",
  illegal: "It breaks a rule",
  "wrongly-impossible": "No, it can be done",
  unreadable: "This could not be read",
  undecided: "It is not clear what the answer is",
};

/** The most crossings, and the most lines of the answer, that are shown. */
const MOST_SHOWN = 200;

/** @type {import("./main.js").Draw} */
export async function check({ puzzle, place }, leaving) {
  const typed = recall("check", { answer: "", total_only: false });
  const area = html("textarea", { name: "answer", rows: 9, spellcheck: false, "aria-describedby": "check-forms" });
  area.value = typed.answer;
  const submit = submitter("Check it", judge);
  const result = html("div", { "aria-live": "polite" });
  const { controls, shown: marked } = marking(puzzle, place?.lesson, typed, leaving);
  const form = html(
    "form",
    { class: "card", "aria-label": "An answer", autocomplete: "off" },
    html("p", {}, cast(puzzle)),
    html("label", { class: "field" }, html("span", {}, "Type or paste an answer"), area),
    html("p", { id: "check-forms", class: "aside" }, forms(puzzle)),
    html("div", { class: "row spread" }, submit, checkField("Check only the total", typed, "total_only")),
    controls,
  );

  async function judge() {
    const asked = JSON.stringify(typed);
    // The puzzle goes in as text, since JavaScript would round its numbers.
    const body = `{"puzzle":${puzzle.file},${asked.slice(1)}`;
    const shown = await ask("check", body, leaving).then(
      (data) => verdict(puzzle, data, typed.answer),
      (error) => notice("The verdict", problemOf(error)),
    );
    if (asked !== JSON.stringify(typed)) return;
    fill(result, shown);
    shown.querySelector("h2 + p")?.scrollIntoView({ block: "nearest" });
  }

  form.addEventListener("input", () => {
    typed.answer = area.value;
    remember("check", typed);
    // A verdict is never left beside an answer that it is not about.
    fill(result);
  });
  area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) submit.click();
  });
  return html("div", { class: "checking" }, form, result, marked);
}

/** The latest marks, and what they are of. They outlast the view, and are stored nowhere. */
const kept = { of: "", shown: html("div", { class: "class-marks", "aria-live": "polite" }) };

/**
 * The controls that mark a class, and the place where the marks appear.
 * @param {Puzzle} puzzle
 * @param {Lesson | undefined} lesson
 * @param {{ total_only: boolean }} typed
 * @param {AbortSignal} leaving
 */
function marking(puzzle, lesson, typed, leaving) {
  const scope = { isWhole: true };
  const wholeLesson = lesson && `lesson ${lesson.seed}`;
  kept.shown.hidden = ![puzzle.file, wholeLesson].includes(kept.of);
  /** @param {File} file */
  async function markClass(file) {
    const task =
      lesson && scope.isWhole
        ? { puzzles: lesson.puzzles, saveAs: `lesson-${lesson.seed}-marks.csv` }
        : { puzzles: [puzzle], saveAs: fileName(puzzle, "-marks.csv") };
    fill(kept.shown, await marks({ ...task, totalOnly: typed.total_only }, file));
    kept.of = (scope.isWhole && wholeLesson) || puzzle.file;
    kept.shown.hidden = false;
    kept.shown.scrollIntoView({ block: "nearest" });
  }
  const controls = html(
    "div",
    { class: "row" },
    fileButton("Mark a class", markClass, leaving),
    html("span", { class: "aside" }, "from a form’s or a spreadsheet’s CSV file"),
    lesson && checkField(`It has a column for each puzzle of ${wholeLesson}`, scope, "isWhole"),
  );
  return { controls, shown: kept.shown };
}

/** @param {Puzzle} puzzle */
function cast(puzzle) {
  const people = puzzle.people.map(({ label, time }) =>
    label === time ? label : `${label} (${amount(puzzle, time)})`,
  );
  const holds = puzzle.capacity === "unlimited" ? "any number" : puzzle.capacity;
  return `The people are ${list(people) || "none"}. The bridge holds ${holds} at a time.`;
}

/** @param {Puzzle} puzzle */
function forms({ people }) {
  const [one = "Ann", other = "Bob"] = people.map(({ label }) => label);
  return (
    `Write a crossing to a line, as in “${one} and ${other} cross” and “${one} returns”, or “impossible”. ` +
    "Arrows, times for names, tables and a whole reply from a chat are read too."
  );
}

/** @type {(puzzle: Puzzle, data: CheckData, answer: string) => HTMLElement} */
function verdict(puzzle, data, answer) {
  const tone = data.correct ? "right" : data.passes || data.verdict === "undecided" ? "fair" : "wrong";
  const isLossUnknown = data.verdict === "slower" && !data.losses;
  return html(
    "section",
    { class: `card judged ${tone}` },
    html("h2", {}, HEADLINES[data.verdict] ?? data.verdict),
    html("p", {}, prose(data.grounds)),
    isLossUnknown && html("p", { class: "aside" }, "The puzzle is too large to find where the time was lost."),
    data.schedules.length > 0 && schedulesFound(puzzle, data),
    data.crossings.length > 0 && crossingsRead(puzzle, data),
    data.lines && linesRead(answer, data.lines),
  );
}

/** @type {(lines: [number, number]) => string} */
const where = ([first, last]) => (first === last ? `line ${first}` : `lines ${first}–${last}`);

/** @type {(puzzle: Puzzle, data: CheckData) => HTMLElement} */
function schedulesFound(puzzle, { schedules }) {
  const items = schedules.slice(-MOST_SHOWN).map(({ lines, total, ...listed }) => {
    const takes = total === null ? "" : ` (${amount(puzzle, total)})`;
    return html("li", {}, html("strong", {}, `On ${where(lines)}: `), `${HEADLINES[listed.verdict]}${takes}`);
  });
  const cut = schedules.length > MOST_SHOWN ? `, of which these are the last ${MOST_SHOWN}` : "";
  const count = html("p", {}, `The text has ${counted(schedules.length, "plan", "plans")}${cut}:`);
  return html("div", { class: "found" }, count, html("ul", {}, ...items));
}

/** @type {(puzzle: Puzzle, data: CheckData) => HTMLElement} */
function crossingsRead(puzzle, { crossings, losses }) {
  /** @param {number} index */
  const remark = (index) => {
    const { time, better } = losses?.[index] ?? {};
    if (!time || !better) return false;
    const instead = `Better: ${who(puzzle, better)} ${crossings[index].direction}`;
    const lost = html("span", { class: "lost" }, `lost ${amount(puzzle, time)}`);
    return html("span", {}, lost, " ", html("span", { class: "better" }, instead));
  };
  const cut = `These are the first ${MOST_SHOWN} of ${commas(crossings.length)} crossings.`;
  return html(
    "div",
    {},
    scheduleTable(puzzle, "The crossings that were read", crossings.slice(0, MOST_SHOWN), remark),
    crossings.length > MOST_SHOWN && html("p", { class: "aside" }, cut),
  );
}

/** @type {(answer: string, lines: [number, number]) => HTMLElement} */
function linesRead(answer, [first, last]) {
  const lines = answer.split("\n").slice(first - 1, last);
  const text = lines.slice(0, MOST_SHOWN).join("\n") + (lines.length > MOST_SHOWN ? "\n…" : "");
  const isWhole = lines.join("\n").trim() === answer.trim();
  const summary = html("summary", {}, `Read from ${where([first, last])}`);
  return html("details", { open: isWhole ? null : "" }, summary, html("blockquote", {}, text));
}
