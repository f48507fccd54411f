// Other puzzles to start from: the famous ones, and fresh ones from the generator.

import { address } from "./address.js";
import { html } from "./dom.js";
import { blame, checkField, choiceField } from "./fields.js";
import { ask, embedded, problemOf } from "./library.js";
import { titleOf } from "./words.js";

const KINDS = {
  trap: "The naive plan loses",
  plain: "The naive plan wins",
  impossible: "There is too little time",
  mixed: "Any of these",
};

/** @type {(least: number, most: number) => Record<string, string>} */
const numbers = (least, most) =>
  Object.fromEntries(Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]));

export function famous() {
  const links = (embedded.examples ?? []).map((puzzle) => {
    const times = html("span", {}, puzzle.people.map((person) => person.time).join(" "));
    return html(
      "li",
      {},
      html("a", { href: address("play", puzzle.file) }, html("strong", {}, titleOf(puzzle)), " ", times),
    );
  });
  return html("section", { class: "card" }, html("h2", {}, "Pick a puzzle"), html("ul", { class: "examples" }, links));
}

export function generator() {
  const order = { people: "5", capacity: "2", kind: "trap" };
  const rules = { weight: false, carriers: false, apart: false };
  const submit = html("button", { class: "button primary" }, "Generate");
  const form = html(
    "form",
    { id: "generator", class: "card", "aria-labelledby": "generator-title" },
    html("h2", { id: "generator-title" }, "Make a fresh one"),
    html(
      "div",
      { class: "fields" },
      choiceField("People", order, "people", numbers(3, 12)),
      choiceField("At a time", order, "capacity", numbers(2, 4)),
    ),
    html("div", { class: "fields" }, choiceField("Kind", order, "kind", KINDS)),
    checkField("With a weight limit", rules, "weight"),
    checkField("With some who cannot carry the torch", rules, "carriers"),
    checkField("With a pair kept apart", rules, "apart"),
    submit,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    submit.ariaDisabled = "true";
    const wanted = Object.entries(rules).flatMap(([rule, isOn]) => (isOn ? [rule] : []));
    const body = { people: Number(order.people), capacity: Number(order.capacity), kind: order.kind, with: wanted };
    try {
      const { file } = await ask("generate", JSON.stringify(body));
      if (form.isConnected) location.hash = address("play", file);
    } catch (error) {
      blame(form, problemOf(error));
    }
    submit.ariaDisabled = "false";
  });
  return form;
}
