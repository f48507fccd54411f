// The Play view: pick people and send them. It gives nothing away until it is asked.

import { animate, button, fill, html, set } from "./dom.js";
import { Game, lostTime } from "./game.js";
import { bankOf, members, standingOn, torchOf, wayFrom } from "./position.js";
import { Scene, walkingTime } from "./scene.js";
import { roughly } from "./time.js";
import { isLate, judgeClaim, verdict } from "./verdict.js";
import { amount, scheduleTable, who } from "./words.js";

/** @type {import("./main.js").Draw} */
export async function play(lesson, leaving) {
  const view = new Play(lesson, new Game(await lesson.data("play"), lesson.steps));
  leaving.addEventListener("abort", () => view.stopWalking());
  return view.element;
}

class Play {
  /** @type {Group} */
  picked = 0;
  stopWalking = () => {};
  status = html("p", { class: "status", role: "status" });
  result = html("div");
  log = html("div", { class: "log" });
  sender = button("Send over", () => this.send(), { class: "button primary send" });
  undoer = button("Undo", () => this.undo(), { "data-repeats": true });
  restarter = button("Restart", () => this.rewind(0));

  /**
   * @param {import("./library.js").Lesson} lesson
   * @param {Game} game
   */
  constructor(lesson, game) {
    const { puzzle } = lesson;
    this.lesson = lesson;
    this.puzzle = puzzle;
    this.game = game;
    this.scene = new Scene(puzzle, (person) => this.pick(person));
    // The button goes by the kind of rules alone, so its being there gives nothing away.
    const mayBeImpossible = puzzle.limit !== null || !puzzle.plain || puzzle.capacity === "1";
    const claim = mayBeImpossible && button("It can’t be done", () => this.say(judgeClaim(puzzle, game)));
    const buttons = [this.sender, this.undoer, this.restarter, button("Hint", () => this.hint()), claim];
    this.controls = html("div", { class: "controls" }, this.status, html("div", { class: "row" }, buttons));
    const keys = html("p", { class: "keys" }, "Keys: arrows move, Space picks, S sends, U undoes, H hints.");
    const board = html("div", { class: "board" }, this.scene.element, this.controls, this.result);
    board.addEventListener("keydown", (event) => this.press(event));
    this.element = html("div", { class: "play" }, board, keys, this.log);
    this.settle();
    this.say(this.prompt());
  }

  /**
   * @param {string} text
   * @param {"foul" | ""} tone
   */
  say(text, tone = "") {
    fill(set(this.status, { class: `status ${tone}` }), text);
  }

  prompt() {
    const { position, isFinished, elapsed } = this.game;
    if (isFinished) return "";
    const dark = isLate(this.puzzle, elapsed) ? "The torch has gone out, but you may finish in the dark. " : "";
    return `${dark}Pick who ${wayFrom(position) === "over" ? "takes the torch over" : "brings the torch back"}.`;
  }

  /** Shows the game as it stands, with nobody on the bridge. */
  settle() {
    const { puzzle, game, scene } = this;
    this.stopWalking();
    this.stopWalking = () => {};
    scene.show({ position: game.position, clock: game.elapsed });
    this.showChoices();
    const hadFocus = this.element.contains(document.activeElement);
    const card = game.isFinished && verdict(this.lesson, game, (crossings) => this.rewind(crossings));
    fill(this.result, card);
    this.controls.hidden = game.isFinished;
    if (card && hadFocus) card.focus();
    /** @param {number} index */
    const loss = (index) =>
      game.isFinished &&
      lostTime(game.steps[index]) &&
      html("strong", { class: "lost" }, `lost ${amount(puzzle, game.steps[index].lost ?? "0")}`);
    fill(this.log, game.steps.length > 0 && scheduleTable(puzzle, "Your crossings", game.steps, loss));
  }

  showChoices() {
    const { position, steps, isFinished } = this.game;
    this.scene.offer(position, this.picked, isFinished);
    this.sender.textContent = `Send ${wayFrom(position)}`;
    for (const each of [this.undoer, this.restarter]) set(each, { "aria-disabled": steps.length === 0 });
  }

  /** @param {number} person */
  pick(person) {
    const { puzzle, game } = this;
    if (game.isFinished) return;
    this.settle();
    const bank = bankOf(game.position, person);
    if (bank !== torchOf(game.position)) {
      return this.say(`${who(puzzle, [person])} is on the ${bank} bank, and the torch is not.`, "foul");
    }
    this.picked ^= 1 << person;
    this.showChoices();
    const [ruling, people] = [game.ruling(this.picked), members(this.picked)];
    if (people.length === 0) this.say(this.prompt());
    else if ("reason" in ruling) this.say(`Not like this: ${ruling.reason}.`, "foul");
    else this.say(`${who(puzzle, people)} would take ${amount(puzzle, ruling.time)}.`);
  }

  send() {
    const { puzzle, game } = this;
    if (game.isFinished) return;
    const started = roughly(game.elapsed);
    const step = game.send(this.picked);
    if ("reason" in step) return this.say(`Not allowed: ${step.reason}.`, "foul");
    if (step.finishes) this.lesson.total = step.elapsed;
    this.picked = 0;
    this.showChoices();
    const walkers = who(puzzle, step.people);
    this.say(`${walkers} ${step.people.length === 1 ? "is" : "are"} crossing…`);
    const arrive = () => {
      this.settle();
      const went = `${walkers} went ${step.direction}, and the clock is at ${amount(puzzle, step.elapsed)}.`;
      this.say(`${went} ${this.prompt()}`, isLate(puzzle, step.elapsed) ? "foul" : "");
    };
    /** @param {number} progress */
    const draw = (progress) =>
      this.scene.show({
        position: step.from,
        group: step.group,
        progress,
        clock: started + progress * roughly(step.time),
      });
    this.stopWalking = animate(walkingTime(puzzle, roughly(step.time)), draw, arrive);
  }

  undo() {
    if (this.game.steps.length > 0) this.rewind(this.game.steps.length - 1);
  }

  /** @param {number} crossings How many to keep. */
  rewind(crossings) {
    const fromCard = this.result.contains(document.activeElement);
    this.game.rewind(crossings);
    this.picked = 0;
    this.settle();
    this.say(`${crossings === 0 ? "Back at the start." : `Back before crossing ${crossings + 1}.`} ${this.prompt()}`);
    if (fromCard) this.moveFocus(1);
  }

  hint() {
    const { puzzle, game } = this;
    if (game.isFinished) return;
    this.picked = game.tables.hints[game.position];
    this.settle();
    if (this.picked === 0) return this.say(`No crossing helps: ${game.tables.reason}.`);
    const earlier = game.steps.findIndex(lostTime);
    const warning = earlier < 0 ? "" : ` Crossing ${earlier + 1} has already lost time.`;
    this.say(`Hint: send ${who(puzzle, members(this.picked))} ${wayFrom(game.position)}.${warning}`);
  }

  /** @param {1 | -1} way To the next or the previous person by the torch. */
  moveFocus(way) {
    const { position } = this.game;
    const ready = standingOn(this.puzzle, position, torchOf(position)).map((person) => this.scene.figures[person]);
    const now = ready.findIndex((figure) => figure === document.activeElement);
    ready.at(now < 0 ? Math.min(way, 0) : (now + way) % ready.length)?.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      arrowright: () => this.moveFocus(1),
      arrowdown: () => this.moveFocus(1),
      arrowleft: () => this.moveFocus(-1),
      arrowup: () => this.moveFocus(-1),
      s: () => this.send(),
      u: () => this.undo(),
      h: () => this.hint(),
    };
    const act = keys[event.key.toLowerCase()];
    const scrolls = this.game.isFinished && event.key.startsWith("Arrow");
    if (!act || scrolls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }
}
