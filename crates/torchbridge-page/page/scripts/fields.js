// Labelled controls, each tied to one property. A control's name is the path that the library's errors give.

import { html } from "./dom.js";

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
  select.addEventListener("input", () => (owner[key] = select.value));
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
  input.addEventListener("input", () => (owner[key] = input.checked));
  return html("label", { class: "check" }, input, html("span", {}, label));
}
