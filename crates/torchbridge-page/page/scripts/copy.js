// Hands the visitor a text to paste elsewhere.

import { button, fill, html } from "./dom.js";

/**
 * A button that copies a text, and shows it too, since a frame may refuse the page the clipboard.
 * @param {string} label
 * @param {string} what The name of the box that shows it.
 * @param {() => string} textOf
 */
export function copier(label, what, textOf) {
  const shown = html("div", { class: "field copied" });
  async function copy() {
    const box = html("textarea", { readonly: "", rows: 2, "aria-label": what }, textOf());
    const news = html("span", { role: "status" });
    fill(shown, news, box);
    box.focus();
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      fill(news, "Copied. Now paste it where it should go.");
    } catch {
      fill(news, "Copy this, and paste it where it should go.");
    }
  }
  return html("div", { class: "copier" }, button(label, copy), shown);
}
