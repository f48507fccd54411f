// Labelled controls, each tied to one property. A control's name is the path that the library's errors give.

import { html, set } from "./dom.js";
import { explain } from "./words.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);

/**
 * @template {string} Key
 * @param {string} label
 * @param {Record<Key, string>} owner
 * @param {Key} key
 * @param {Attributes} attributes
 */
export function textField(label, owner, key, attributes = {}) {
  const input = html("input", {
    type: "text",
    name: key,
    value: owner[key],
    autocomplete: "off",
    spellcheck: false,
    ...attributes,
  });
  input.addEventListener("input", () => (owner[key] = input.value));
  return labelled(label, input);
}

/**
 * @template {string} Key
 * @param {string} label
 * @param {Record<Key, string>} owner
 * @param {Key} key
 * @param {Record<string, string>} options What to show for each value.
 * @param {Attributes} attributes
 */
export function choiceField(label, owner, key, options, attributes = {}) {
  const choices = Object.entries(options).map(([value, text]) => html("option", { value }, text));
  const select = html("select", { name: key, ...attributes }, choices);
  select.value = owner[key];
  select.addEventListener("change", () => (owner[key] = select.value));
  return labelled(label, select);
}

/**
 * @template {string} Key
 * @param {string} label
 * @param {Record<Key, boolean>} owner
 * @param {Key} key
 * @param {Attributes} attributes
 */
export function checkField(label, owner, key, attributes = {}) {
  const input = html("input", { type: "checkbox", name: key, ...attributes });
  input.checked = owner[key];
  input.addEventListener("change", () => (owner[key] = input.checked));
  return html("label", { class: "check" }, input, html("span", {}, label));
}

/**
 * Shows a problem beside the field that it names, or else at the end of the form. Null clears it.
 * @param {HTMLFormElement} form
 * @param {Problem | null} problem
 * @returns {HTMLElement | null} The field at fault.
 */
export function blame(form, problem) {
  form.querySelector(".error")?.remove();
  form
    .querySelectorAll("[aria-invalid]")
    .forEach((control) => set(control, { "aria-invalid": null, "aria-describedby": null }));
  if (!problem) return null;
  const id = `${form.id}-error`;
  const message = html("p", { id, class: "error", role: "alert" }, explain(problem));
  /** @type {HTMLElement | null} */
  const control = form.querySelector(`[name="${CSS.escape(problem.field ?? "")}"]`);
  if (control) set(control, { "aria-invalid": true, "aria-describedby": id });
  (control?.closest(".fields") ?? form).append(message);
  return control;
}
