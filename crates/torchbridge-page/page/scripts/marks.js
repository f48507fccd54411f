// Marks a class's answers from a spreadsheet.

import { button, download, fill, html, table } from "./dom.js";
import { choiceField } from "./fields.js";
import { bytesOf } from "./files.js";
import { ask, problemOf } from "./library.js";
import { fileName } from "./saving.js";
import { notice, prose, sentence } from "./words.js";

/** The download has them all. */
const MOST_SHOWN = 500;

/** @type {(puzzle: Puzzle, file: File, totalOnly: boolean, leaving: AbortSignal) => Promise<HTMLElement>} */
export async function marks(puzzle, file, totalOnly, leaving) {
  /** @param {number | null} column */
  async function markColumn(column) {
    // The puzzle goes in as text, since JavaScript would round its numbers.
    const options = `"total_only":${totalOnly},"column":${column}`;
    return ask("marks", `{"puzzle":${puzzle.file},${options},"bytes":[${await bytesOf(file)}]}`, leaving);
  }

  try {
    const first = await markColumn(null);
    const result = html("div", { class: "marked" }, outcome(puzzle, first));
    const chosen = { column: String(first.marked?.column ?? "") };
    const choice = columnChoice(first.headings, chosen);
    choice.addEventListener("input", async () => {
      const { column } = chosen;
      const shown = await markColumn(Number(column)).then(
        (data) => outcome(puzzle, data),
        (error) => notice("The marks", problemOf(error)),
      );
      if (column === chosen.column) fill(result, shown);
    });
    return html("section", { class: "card marks" }, html("h2", {}, `Marks for ${file.name}`), choice, result);
  } catch (error) {
    return notice("The marks", problemOf(error));
  }
}

/** @type {(headings: string[], chosen: {column: string}) => HTMLElement} */
function columnChoice(headings, chosen) {
  const options = Object.fromEntries(headings.map((heading, index) => [index, heading || `Column ${index + 1}`]));
  return choiceField("The column that is marked", chosen, "column", options);
}

/** @type {(puzzle: Puzzle, data: MarksData) => HTMLElement | HTMLElement[]} */
function outcome(puzzle, { marked, doubt }) {
  if (!marked) return html("p", {}, prose(doubt ?? ""), " Choose the column to mark.");
  const { rows, tally, csv } = marked;
  const cells = rows.slice(0, MOST_SHOWN).map(({ who, verdict, grounds, unread }, index) => {
    const words = unread !== null && html("blockquote", {}, unread);
    return [who.trim() || `Answer ${index + 1}`, verdict, html("div", {}, prose(grounds), words)];
  });
  return [
    html("p", {}, sentence(tally), rows.length > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown.`),
    table("The marks", ["Who", "Verdict", "Reason"], cells),
    button("Download the marks", () => download(fileName(puzzle, "-marks.csv"), csv)),
  ];
}
