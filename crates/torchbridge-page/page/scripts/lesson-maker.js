// The form with which a teacher makes a lesson, and hands it out.

import { copier } from "./copy.js";
import { button, fill, html, submitter } from "./dom.js";
import { textField } from "./fields.js";
import { lessonOf, linkTo } from "./lesson.js";
import { isSite, problemOf } from "./library.js";
import { recall, remember } from "./memory.js";
import { mark } from "./mistakes.js";
import { download, onePage } from "./saving.js";

const ABOUT = "Six puzzles that climb, with a sheet to print. A number always gives the same lesson.";

/**
 * @param {string | null} seed Of the lesson that the visitor is in, if any.
 * @param {AbortSignal} leaving
 */
export function lessonMaker(seed, leaving) {
  const order = { seed: recall("lesson", seed ?? "") };
  const field = textField("Lesson number", order, "seed", { placeholder: "any, for a new one", inputmode: "numeric" });
  const made = html("div", { class: "made" });
  const form = html(
    "form",
    { id: "lesson", class: "card", "aria-labelledby": "lesson-title", autocomplete: "off" },
    html("h2", { id: "lesson-title" }, "Make a lesson"),
    html("p", { class: "aside" }, ABOUT),
    html("div", { class: "fields" }, field),
    submitter("Make the lesson", make),
    made,
  );

  async function make() {
    try {
      const lesson = await lessonOf(order.seed.trim() || String(1 + Math.floor(Math.random() * 9999)), leaving);
      remember("lesson", lesson.seed);
      fill(made, handouts(lesson));
      await mark(form, []);
    } catch (error) {
      fill(made);
      await mark(form, [problemOf(error)]);
    }
  }

  if (order.seed) void make();
  return form;
}

/** @param {Lesson} lesson */
function handouts(lesson) {
  const { seed, puzzles, sheet } = lesson;
  const puzzleLinks = puzzles.map(({ people, plain }, index) => {
    const times = html("span", {}, people.map((person) => person.time).join(" "));
    const name = html("strong", {}, `Puzzle ${index + 1}${plain ? "" : ", with a rule"}`);
    return html("li", {}, html("a", { href: linkTo(lesson, index) }, name, " ", times));
  });
  // Pupils can follow a link only to a page that is on the web.
  const isOnWeb = isSite && location.protocol.startsWith("http");
  const link = () => new URL(linkTo(lesson, 0), location.href).href;
  const savePage = async () => download(`lesson-${seed}.html`, await onePage(puzzles[0], seed));
  return [
    html("p", { role: "status" }, html("strong", {}, `Lesson ${seed}`), " is ready."),
    html("ul", { class: "examples" }, puzzleLinks),
    location.protocol !== "about:" && copier("Copy its link", "The link", link),
    location.protocol !== "about:" &&
      !isOnWeb &&
      html("p", { class: "aside" }, "This page is on your computer, so the link will not open on a pupil’s."),
    isSite && button("Save the lesson as one page", savePage),
    button("Save the sheet to print", () => download(`lesson-${seed}-sheet.html`, sheet)),
    html("a", { class: "button", href: linkTo(lesson, 0, "check") }, "Mark the lesson"),
  ];
}
