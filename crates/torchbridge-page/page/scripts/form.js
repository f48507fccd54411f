// The editor's form: people, the bridge, and the house rules.

import { button, fill, html } from "./dom.js";
import { BANKS, MOST_ROWS, UNITS, addPerson, nameOf, removePerson, standIn } from "./draft.js";
import { checkField, choiceField, textField } from "./fields.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Entry} Entry */

/** @type {(legend: string, ...children: (Node | false)[]) => HTMLElement} */
const section = (legend, ...children) => html("fieldset", {}, html("legend", {}, legend), children);

/** @type {(...fields: Node[]) => HTMLElement} */
const row = (...fields) => html("div", { class: "fields" }, fields);

export class Form {
  people = html("div");
  pairs = html("div");
  trusts = html("div");
  trustAdder = button("Add a trust", () =>
    this.add(this.trusts, () => this.draft.trusts.push(this.draft.people.slice(0, 2))),
  );
  personAdder = button("Add a person", () => this.add(this.people, () => addPerson(this.draft)));
  pairAdder = button("Add a pair", () =>
    this.add(this.pairs, () => this.draft.apart.push(this.draft.people.slice(0, 2))),
  );

  /**
   * @param {Draft} draft Changed in place.
   * @param {{ changed: () => void, settled: () => void }} listener Hears of each key, and then that a change is whole.
   */
  constructor(draft, listener) {
    this.draft = draft;
    this.listener = listener;
    const bridge = row(
      textField("Capacity", draft, "capacity", { placeholder: "2, or unlimited" }),
      textField("Smallest group", draft, "min_group", { placeholder: "1" }),
      textField("Time limit", draft, "limit", { placeholder: "optional" }),
      choiceField("Unit", draft, "unit", UNITS),
      textField("Weight limit", draft, "max_weight", { placeholder: "optional" }),
      choiceField("Torch starts on", draft, "torch", { near: "Near bank", far: "Far bank" }),
    );
    this.element = html(
      "form",
      { id: "editor", class: "card", "aria-label": "The puzzle", autocomplete: "off" },
      section("People", this.people, this.personAdder),
      section("The bridge and the torch", bridge),
      section("Pairs who will not cross together", this.pairs, this.pairAdder),
      section("Who needs trusted company", this.trusts, this.trustAdder),
      section("About", row(textField("Title", draft, "title"), textField("Source", draft, "source"))),
    );
    this.element.addEventListener("input", () => {
      // In place, since the visitor may be in the middle of opening one of these lists.
      for (const option of this.element.querySelectorAll(".pair option")) {
        const entry = draft.people[Number(option.getAttribute("value"))];
        if (entry) option.textContent = nameOf(draft, entry);
      }
      listener.changed();
    });
    this.element.addEventListener("change", () => listener.settled());
    this.draw();
  }

  draw() {
    const { people, apart, trusts } = this.draft;
    fill(
      this.people,
      people.map((entry, index) => this.person(entry, index)),
    );
    this.personAdder.ariaDisabled = String(people.length >= MOST_ROWS);
    fill(
      this.pairs,
      apart.map((pair, index) => this.pair(pair, index)),
    );
    this.pairAdder.ariaDisabled = String(people.length < 2 || apart.length >= MOST_ROWS);
    fill(
      this.trusts,
      trusts.map((pair, index) => this.trust(pair, index)),
    );
    this.trustAdder.ariaDisabled = String(people.length < 2 || trusts.length >= MOST_ROWS);
  }

  /** @type {(rows: HTMLElement, change: () => void) => void} */
  add(rows, change) {
    this.reshape(change);
    /** @type {HTMLElement | null | undefined} */ (rows.lastElementChild?.querySelector("input, select"))?.focus();
  }

  /** @param {() => void} change Adds or removes a row. */
  reshape(change) {
    change();
    this.draw();
    this.listener.changed();
    this.listener.settled();
  }

  /** @type {(what: string, next: HTMLElement, change: () => void) => HTMLElement} */
  remover(what, next, change) {
    const remove = () => {
      this.reshape(change);
      next.focus({ preventScroll: true });
    };
    return button("×", remove, { class: "button remove", "aria-label": `Remove ${what}`, title: "Remove" });
  }

  /** @type {(entry: Entry, index: number) => HTMLElement} */
  person(entry, index) {
    /** @param {string} key */
    const at = (key) => ({ name: `people.${index}.${key}` });
    return html(
      "div",
      { class: "fields entry", role: "group", "aria-label": `Person ${index + 1}` },
      textField("Name", entry, "name", { ...at("name"), placeholder: standIn(this.draft, index) }),
      textField("Time", entry, "time", at("time")),
      textField("Weight", entry, "weight", at("weight")),
      choiceField("Start", entry, "start", BANKS, at("start")),
      choiceField("Goal", entry, "goal", BANKS, at("goal")),
      checkField("Carries torch", entry, "carries_torch", at("carries_torch")),
      this.remover(`person ${index + 1}`, this.personAdder, () => removePerson(this.draft, entry)),
    );
  }

  /** @type {(pair: Entry[], index: number) => HTMLElement} */
  pair(pair, index) {
    const sides = ["One", "The other"].map((label, side) => this.choice(label, pair, side, `apart.${index}`));
    const remover = this.remover(`pair ${index + 1}`, this.pairAdder, () => this.draft.apart.splice(index, 1));
    return html("div", { class: "fields pair", role: "group", "aria-label": `Pair ${index + 1}` }, sides, remover);
  }

  /** @type {(pair: (Entry | undefined)[], index: number) => HTMLElement} */
  trust(pair, index) {
    const name = `trusts.${index}`;
    const sides = [this.choice("Who", pair, 0, name), this.choice("Trusts", pair, 1, name, { "-1": "Nobody" })];
    const remover = this.remover(`trust ${index + 1}`, this.trustAdder, () => this.draft.trusts.splice(index, 1));
    return html("div", { class: "fields pair", role: "group", "aria-label": `Trust ${index + 1}` }, sides, remover);
  }

  /** @type {(label: string, pair: (Entry | undefined)[], side: number, name: string, more?: object) => HTMLElement} */
  choice(label, pair, side, name, more = {}) {
    const { draft } = this;
    const names = Object.fromEntries(draft.people.map((entry, place) => [place, nameOf(draft, entry)]));
    const choice = {
      get person() {
        return String(draft.people.findIndex((entry) => entry === pair[side]));
      },
      set person(place) {
        pair[side] = draft.people[Number(place)];
      },
    };
    return choiceField(label, choice, "person", { ...names, ...more }, { name });
  }
}
