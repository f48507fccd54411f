// Marks a class's answers from a spreadsheet.

import { button, download, html, table } from "./dom.js";
import { bytesOf } from "./files.js";
import { ask, problemOf } from "./library.js";
import { fileName } from "./saving.js";
import { notice, prose, sentence } from "./words.js";

/** The download has them all. */
const MOST_SHOWN = 500;

/** @type {(puzzle: Puzzle, file: File, totalOnly: boolean, leaving: AbortSignal) => Promise<HTMLElement>} */
export async function marks(puzzle, file, totalOnly, leaving) {
  try {
    // The puzzle goes in as text, since JavaScript would round its numbers.
    const body = `{"puzzle":${puzzle.file},"total_only":${totalOnly},"bytes":[${await bytesOf(file)}]}`;
    const { rows, tally, csv } = await ask("marks", body, leaving);
    const cells = rows
      .slice(0, MOST_SHOWN)
      .map(([who, verdict, grounds], index) => [who.trim() || `Answer ${index + 1}`, verdict, prose(grounds)]);
    return html(
      "section",
      { class: "card marks" },
      html("h2", {}, `Marks for ${file.name}`),
      html("p", {}, sentence(tally), rows.length > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown.`),
      table("The marks", ["Who", "Verdict", "Reason"], cells),
      button("Download the marks", () => download(fileName(puzzle, "-marks.csv"), csv)),
    );
  } catch (error) {
    return notice("The marks", problemOf(error));
  }
}
