// Shows a form's mistakes, each beside its field, without moving anything from under the pointer.

import { html, set } from "./dom.js";
import { explain } from "./words.js";

/** A press whose end the page never hears of, as when it opens a menu, counts as over after this long. */
const LONGEST_PRESS_MS = 3000;

/** Settles once the latest press has ended, and its click has found what it was aimed at. */
let released = Promise.resolve();

addEventListener("mousedown", ({ target }) => {
  if (target instanceof HTMLSelectElement) return;
  released = new Promise((resolve) => {
    addEventListener("mouseup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

/** @type {(form: HTMLFormElement, problem: Problem) => string} */
const idOf = (form, { field }) => `${form.id}-error-${field ?? "form"}`;

/** @type {(form: HTMLFormElement, problem: Problem) => boolean} Whether its field already shows a mistake. */
export const isMarked = (form, problem) => document.getElementById(idOf(form, problem)) !== null;

/**
 * Shows these problems and no others. One that names no field of the form goes at its end.
 *
 * Pressing a button takes the focus from a field, which has the form judged. A message that came or went just then
 * would move the button before it was let go, so this waits for that.
 * @param {HTMLFormElement} form
 * @param {Problem[]} problems
 */
export async function mark(form, problems) {
  await released;
  const stale = new Map([...form.querySelectorAll(".error")].map((message) => [message.id, message]));
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    set(control, { "aria-invalid": null, "aria-describedby": null });
  }
  for (const problem of problems) {
    const [id, text] = [idOf(form, problem), explain(problem)];
    const controls = form.querySelectorAll(`[name="${CSS.escape(problem.field ?? "")}"]`);
    controls.forEach((control) => set(control, { "aria-invalid": true, "aria-describedby": id }));
    // A message that stands is left alone, so that a screen reader does not say it again.
    if (stale.get(id)?.textContent === text) stale.delete(id);
    else putUnder(controls[0], form, html("p", { id, class: "error", role: "alert" }, text));
  }
  stale.forEach((message) => message.remove());
}

/** @type {(control: Element | undefined, form: HTMLFormElement, message: Element) => void} A row of fields may wrap. */
function putUnder(control, form, message) {
  const foot = control?.getBoundingClientRect().bottom ?? 0;
  const row = [...(control?.closest(".fields")?.children ?? form.children)];
  (row.findLast((part) => control && part.getBoundingClientRect().top < foot) ?? row.at(-1))?.after(message);
}

/** @param {HTMLFormElement} form */
export function goToFirstMistake(form) {
  /** @type {HTMLElement | null} */
  const control = form.querySelector("[aria-invalid]");
  control?.focus({ preventScroll: true });
  (control ?? form.querySelector(".error"))?.scrollIntoView({ block: "center" });
}
