// Marks a class's answers from a spreadsheet, for one puzzle or for a whole lesson.

import { button, fill, html, table } from "./dom.js";
import { choiceField } from "./fields.js";
import { bytesOf } from "./files.js";
import { ask, problemOf } from "./library.js";
import { download } from "./saving.js";
import { notice, prose, sentence } from "./words.js";

/** The download has them all. */
const MOST_SHOWN = 500;

/**
 * What to mark.
 * @typedef {{ puzzles: Puzzle[], totalOnly: boolean, saveAs: string }} Task
 */

/** @type {(task: Task, file: File) => Promise<HTMLElement>} */
export async function marks({ puzzles, totalOnly, saveAs }, file) {
  try {
    const bytes = await bytesOf(file);
    /** @param {string[]} columns */
    const markColumns = (columns) => {
      // The puzzles go in as text, since JavaScript would round their numbers.
      const options = `"total_only":${totalOnly},"columns":[${columns}]`;
      return ask("marks", `{"puzzles":[${puzzles.map((puzzle) => puzzle.file)}],${options},"bytes":[${bytes}]}`);
    };
    const first = await markColumns([]);
    const result = html("div", { class: "marked" }, outcome(first, saveAs));
    const chosen = puzzles.map((_, index) => ({ column: String(first.columns[index] ?? "") }));
    const columns = () => chosen.map(({ column }) => column);
    const choices = columnChoices(first.headings, chosen);
    choices.addEventListener("input", async () => {
      const asked = columns();
      if (asked.includes("")) return;
      const shown = await markColumns(asked).then(
        (data) => outcome(data, saveAs),
        (error) => notice("The marks", problemOf(error)),
      );
      if (String(asked) === String(columns())) fill(result, shown);
    });
    return html("section", { class: "card marks" }, html("h2", {}, `Marks for ${file.name}`), choices, result);
  } catch (error) {
    return notice("The marks", problemOf(error));
  }
}

/** @type {(headings: string[], chosen: { column: string }[]) => HTMLElement} */
function columnChoices(headings, chosen) {
  const options = Object.fromEntries(headings.map((heading, index) => [index, heading || `Column ${index + 1}`]));
  const fields = chosen.map((choice, index) => {
    const label = chosen.length === 1 ? "The column that is marked" : `Column for puzzle ${index + 1}`;
    return choiceField(label, choice, "column", options);
  });
  return html("div", { class: "fields" }, fields);
}

/** @type {(data: MarksData, saveAs: string) => HTMLElement | (HTMLElement | false)[]} */
function outcome({ doubt, columns, rows, tally, tallies, csv }, saveAs) {
  if (doubt !== null) return html("p", {}, prose(doubt), " Choose what to mark.");
  const pupils = Array.from({ length: Math.min(MOST_SHOWN, rows.length / columns.length) }, (_, pupil) =>
    rows.slice(pupil * columns.length, (pupil + 1) * columns.length),
  );
  const isOne = columns.length === 1;
  const cells = pupils.map((answers, index) => {
    const who = answers[0][0].trim() || `Answer ${index + 1}`;
    return isOne ? [who, answers[0][3], reason(answers[0])] : [who, ...answers.map(folded)];
  });
  const headings = isOne ? ["Mark", "Reason"] : columns.map((_, index) => `Puzzle ${index + 1}`);
  const each = tallies.map((line, index) => html("li", {}, html("strong", {}, `Puzzle ${index + 1}. `), line));
  const isCut = rows.length > MOST_SHOWN * columns.length;
  const sheet = table("The marks", ["Who", ...headings], cells);
  return [
    html("p", {}, sentence(tally), isCut && ` The first ${MOST_SHOWN} are shown.`),
    !isOne && html("ul", { class: "tallies" }, each),
    html("div", { class: isOne ? "sheet one" : "sheet", role: "region", "aria-label": "Marks", tabindex: 0 }, sheet),
    button("Download the marks", () => download(saveAs, csv)),
  ];
}

/** @type {(answer: MarkedAnswer) => HTMLElement} */
const reason = ([, , grounds, , unread]) =>
  html("div", {}, prose(grounds), unread !== null && html("blockquote", {}, unread));

/** @type {(answer: MarkedAnswer) => HTMLElement} A mark that opens to show its reason. */
const folded = (answer) => html("details", { class: answer[1] }, html("summary", {}, answer[3]), reason(answer));
