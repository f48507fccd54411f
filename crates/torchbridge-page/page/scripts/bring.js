// Opens a file or pasted text in the editor. Each opening is an entry in the history, so that Back undoes it.

import { address } from "./address.js";
import { button, fill, html } from "./dom.js";
import { bytesOf, fileButton } from "./files.js";
import { ask, problemOf } from "./library.js";
import { recall, remember } from "./memory.js";
import { explain, prose } from "./words.js";

const PROPOSAL =
  "The form below is a proposal: check this against your text. No rule was read but the capacity and the limit. " +
  "Your browser’s Back undoes it.";

/**
 * @param {string | null} shown The puzzle file that the editor opens on.
 * @param {AbortSignal} leaving
 */
export function bring(shown, leaving) {
  const last = recall("brought", { file: "", notes: [""], text: "" });
  const isLast = last.file === shown;
  const news = html("div", { class: "news", role: "status" }, isLast && lines(last.notes));
  const area = html("textarea", { rows: 6, spellcheck: false, "aria-label": "A list, a table or a riddle" });
  area.value = recall("pasted", "");
  area.addEventListener("input", () => remember("pasted", area.value));

  /** @type {(source: Blob, name: string, asIs?: boolean) => Promise<void>} Pasted text has no name. */
  async function open(source, name, asIs = false) {
    /** @type {(problem: Problem, wayOn?: Node | false) => unknown} */
    const refuse = (problem, wayOn) =>
      fill(news, html("p", { class: "refusal" }, `${name || "The text"} was not opened. ${explain(problem)}`), wayOn);
    try {
      const request = { extension: name.split(".").at(-1), bytes: await bytesOf(source), as_is: asIs };
      const opened = await ask("open", JSON.stringify(request), leaving);
      if (leaving.aborted) return;
      if (opened.outcome === "refused") {
        const again = button("Take it as it is written", () => open(source, name, true));
        return void refuse(opened.problem, opened.has_two_readings && again);
      }
      const notes = opened.outcome === "read" ? [`Opened ${name || "the text"}.`, ...opened.notes] : [PROPOSAL];
      remember("brought", { file: opened.file, notes, text: name ? "" : area.value });
      fill(news, lines(notes));
      location.hash = address("edit", opened.file);
    } catch (error) {
      refuse(problemOf(error));
    }
  }

  const picker = fileButton("Open a file", (file) => open(file, file.name), leaving);
  const paste = html(
    "details",
    { open: isLast && last.text ? "" : null },
    html("summary", {}, "Paste a list, a table or a riddle"),
    html("div", { class: "field" }, area),
    button("Read it", () => open(new Blob([area.value]), "")),
  );
  const formats = html("span", { class: "aside" }, "or drop one here: a list, CSV, TSV, TOML, JSON or YAML");
  const row = html("div", { class: "row" }, picker, formats);
  return html("section", { class: "card bring", "aria-label": "Bring a puzzle" }, row, paste, news);
}

/** @type {(notes: string[]) => HTMLElement[]} */
const lines = (notes) => notes.map((note) => html("p", { class: note === PROPOSAL ? "proposal" : null }, prose(note)));
