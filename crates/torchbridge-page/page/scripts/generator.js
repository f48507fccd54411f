// The form that asks the library for a fresh puzzle. Its choices are remembered.

import { address } from "./address.js";
import { html, submitter } from "./dom.js";
import { checkField, choiceField } from "./fields.js";
import { ask, problemOf } from "./library.js";
import { recall, remember } from "./memory.js";
import { mark } from "./mistakes.js";

const KINDS = {
  trap: "The naive plan loses",
  plain: "The naive plan wins",
  impossible: "There is too little time",
  mixed: "Any of these",
};

/** @type {(least: number, most: number) => Record<string, string>} */
const numbers = (least, most) =>
  Object.fromEntries(Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]));

const LEVELS = {
  ...numbers(1, 10),
  1: "1, the easiest",
  8: "8, too large to play",
  9: "9, too large to play",
  10: "10, the hardest, and too large to play",
  own: "My own choices",
};

/** The library's own advice names settings that this form does not have. */
const OTHER_CHOICES = "try more people, fewer at a time, another kind or fewer house rules";

/** @param {AbortSignal} leaving */
export function generator(leaving) {
  const { order, rules } = recall("generator", {
    order: { level: "own", people: "5", capacity: "2", kind: "trap" },
    rules: { weight: false, carriers: false, apart: false },
  });
  const ownChoices = html(
    "div",
    {},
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
  );
  ownChoices.hidden = order.level !== "own";
  const submit = submitter("Generate", generate);
  const form = html(
    "form",
    { id: "generator", class: "card", "aria-labelledby": "generator-title", autocomplete: "off" },
    html("h2", { id: "generator-title" }, "Make a fresh one"),
    html("div", { class: "fields" }, choiceField("Level", order, "level", LEVELS)),
    ownChoices,
    submit,
  );

  function request() {
    if (order.level !== "own") return ask("level", JSON.stringify({ level: Number(order.level) }), leaving);
    const wanted = Object.entries(rules).flatMap(([rule, isOn]) => (isOn ? [rule] : []));
    const body = { people: Number(order.people), capacity: Number(order.capacity), kind: order.kind, with: wanted };
    return ask("generate", JSON.stringify(body), leaving);
  }

  async function generate() {
    try {
      const { file, playable } = await request();
      if (!leaving.aborted) location.hash = address(playable ? "play" : "watch", file);
    } catch (error) {
      const problem = problemOf(error);
      await mark(form, [{ ...problem, help: problem.kind === "invalid" ? OTHER_CHOICES : problem.help }]);
    }
  }

  form.addEventListener("input", () => {
    ownChoices.hidden = order.level !== "own";
    remember("generator", { order, rules });
    void mark(form, []);
  });
  return form;
}
