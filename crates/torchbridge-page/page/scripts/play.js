// The Play view: pick people and send them. It gives nothing away until it is asked.

import { animate, button, fill, html, ruler, set, wantsStillness } from "./dom.js";
import { Game, lostTime } from "./game.js";
import { progress } from "./lesson.js";
import { isLate } from "./limit.js";
import { bankOf, members, standingOn, torchOf, wayFrom } from "./position.js";
import { Scene, walkingTime } from "./scene.js";
import { roughly } from "./time.js";
import { rightClaim, verdict, wrongClaim } from "./verdict.js";
import { amount, counted, scheduleTable, who } from "./words.js";

/** @type {import("./main.js").Draw} */
export async function play(opened, leaving) {
  const view = new Play(opened, new Game(opened.puzzle, await opened.data("play")));
  leaving.addEventListener("abort", () => view.stopWalking?.());
  addEventListener("keydown", (event) => view.press(event), { signal: leaving });
  return view.element;
}

class Play {
  /** @type {Group} */
  picked = 0;
  /** @type {(() => void) | undefined} Set while a group is on the bridge. */
  stopWalking;
  status = html("p", { class: "status", role: "status" });
  result = html("div", { class: "result" });
  log = html("div", { class: "log" });
  sender = button("Send over", () => this.send(), { class: "button primary send" });
  undoer = button("Undo", () => this.undo(), { "data-repeats": true });
  restarter = button("Restart", () => this.restart());

  /**
   * @param {import("./library.js").OpenPuzzle} opened
   * @param {Game} game
   */
  constructor(opened, game) {
    const { puzzle } = opened;
    this.opened = opened;
    this.puzzle = puzzle;
    this.game = game;
    this.scene = new Scene(puzzle, (person) => this.pick(person));
    // The button goes by the kind of rules alone, so its being there gives nothing away.
    const mayBeImpossible = puzzle.limit !== null || !puzzle.plain || puzzle.capacity === "1";
    const claimer = mayBeImpossible && button("It can’t be done", () => this.claim());
    const hinter = button("Hint", () => this.hint());
    this.controls = html(
      "div",
      { class: "controls" },
      html("div", { class: "says" }, this.status),
      html("div", { class: "row" }, this.sender, this.undoer, hinter),
    );
    this.waysOut = html("div", { class: "row ways-out" }, this.restarter, claimer);
    const keys = html("p", { class: "keys" }, "Keys: ← and → move, Space picks, S sends, U undoes, H hints.");
    const board = html("div", { class: "board" }, this.scene.element, this.controls, this.waysOut, this.result);
    // Once the scene is laid out, the page scrolls just enough to bring its foot from under the controls.
    const opener = ruler(() => scrollY === 0 && this.uncover(this.scene.element));
    this.element = html("div", { class: "play" }, board, keys, this.log, opener);
    this.scene.element.addEventListener("focusin", () => this.uncoverFocus());
    this.settle();
    this.say(this.prompt());
  }

  /** @param {Element | null} part Is scrolled clear of the controls, behind which a browser takes it to be in sight. */
  uncover(part) {
    if (!part || this.isOver) return;
    const box = part.getBoundingClientRect();
    const covers = [this.controls, this.status].map((cover) => cover.getBoundingClientRect());
    const tops = covers.filter(({ left }) => left < box.right - 1).map(({ top }) => top);
    const covered = box.bottom - Math.min(innerHeight, ...tops);
    if (covered > 1) scrollBy(0, covered);
  }

  uncoverFocus() {
    this.uncover(this.scene.element.querySelector(":focus-visible"));
  }

  get isOver() {
    return this.game.isFinished || this.game.hasClaimed;
  }

  /**
   * Once the torch is out, everything that is said starts with that, so that no click can hide the news.
   * @param {string} text
   * @param {"foul" | ""} tone
   */
  say(text, tone = "") {
    const isDark = !this.stopWalking && isLate(this.puzzle, this.game.elapsed);
    fill(set(this.status, { class: `status ${tone}` }), isDark && html("strong", {}, "The torch has gone out. "), text);
    this.uncoverFocus();
  }

  prompt() {
    const { position, isFinished, elapsed } = this.game;
    if (isFinished) return "";
    if (isLate(this.puzzle, elapsed)) return "You may finish in the dark.";
    return `Pick who ${wayFrom(position) === "over" ? "takes the torch over" : "brings the torch back"}.`;
  }

  /** Shows the game as it stands, with nobody on the bridge. */
  settle() {
    const { puzzle, game, scene } = this;
    this.stopWalking?.();
    this.stopWalking = undefined;
    scene.show({ position: game.position, clock: game.elapsed });
    this.showChoices();
    /** @param {number} index */
    const loss = (index) =>
      game.isFinished &&
      lostTime(game.steps[index]) &&
      html("strong", { class: "lost" }, `lost ${amount(puzzle, game.steps[index].lost ?? "0")}`);
    fill(this.log, game.steps.length > 0 && scheduleTable(puzzle, "Your crossings", game.steps, loss));
    this.showCard();
  }

  showCard() {
    const { opened, game } = this;
    const playOn = () => this.resume("");
    const card = this.game.hasClaimed
      ? rightClaim(opened, game, playOn)
      : game.isFinished && verdict(opened, game, this);
    fill(this.result, card);
    if (opened.place) document.querySelector(".progress")?.replaceWith(progress(opened.place));
    this.controls.hidden = this.waysOut.hidden = this.isOver;
    // This also scrolls the card into view.
    if (card) card.focus();
  }

  showChoices() {
    const { position, steps, canUndo } = this.game;
    this.scene.offer(position, this.picked, this.isOver);
    this.sender.textContent = `Send ${wayFrom(position)}`;
    set(this.undoer, { "aria-disabled": !canUndo });
    set(this.restarter, { "aria-disabled": steps.length === 0 });
  }

  /** @param {number} person */
  pick(person) {
    const { puzzle, game } = this;
    if (this.isOver) return;
    this.settle();
    const bank = bankOf(game.position, person);
    if (bank !== torchOf(game.position)) {
      return this.say(`${who(puzzle, [person])} is on the ${bank} bank, and the torch is not.`, "foul");
    }
    this.picked ^= 1 << person;
    this.showChoices();
    const [ruling, people] = [game.ruling(this.picked), members(this.picked)];
    if (people.length === 0) this.say(this.prompt());
    else if ("time" in ruling) this.say(`${who(puzzle, people)} would take ${amount(puzzle, ruling.time)}.`);
    else if (game.canGrow(this.picked)) this.say(`Pick someone to go too: ${ruling.reason}.`);
    else this.say(`Not like this: ${ruling.reason}.`, "foul");
  }

  send() {
    const { puzzle, game } = this;
    if (this.isOver || this.stopWalking) return;
    const started = roughly(game.elapsed);
    const step = game.send(this.picked);
    if ("reason" in step) return this.say(`Not allowed: ${step.reason}.`, "foul");
    this.picked = 0;
    this.showChoices();
    const walkers = who(puzzle, step.people);
    const arrive = () => {
      this.settle();
      this.say(`${walkers} went ${step.direction}. The clock is at ${amount(puzzle, step.elapsed)}. ${this.prompt()}`);
    };
    if (wantsStillness()) return arrive();
    /** @param {number} share */
    const draw = (share) =>
      this.scene.show({
        position: step.from,
        group: step.group,
        progress: share,
        clock: started + share * roughly(step.time),
      });
    this.stopWalking = animate(walkingTime(puzzle, roughly(step.time)), draw, arrive);
    this.say(`${walkers} ${step.people.length === 1 ? "is" : "are"} crossing…`);
  }

  /** @param {string} news Of how the game came to stand as it now does. */
  resume(news) {
    const fromCard = this.result.contains(document.activeElement);
    [this.picked, this.game.hasClaimed] = [0, false];
    this.settle();
    this.say(`${news} ${this.prompt()}`.trim());
    if (fromCard && !this.isOver) this.moveFocus(1);
  }

  undo() {
    const { game } = this;
    if (!game.canUndo) return;
    if (game.steps.length > 0) return this.rewind(game.steps.length - 1);
    game.undoRestart();
    this.resume(`Your game of ${counted(game.steps.length, "crossing")} is back.`);
  }

  /** @param {number} crossings How many to keep. */
  rewind(crossings) {
    this.game.rewind(crossings);
    this.resume(crossings === 0 ? "Back at the start." : `Back before crossing ${crossings + 1}.`);
  }

  restart() {
    this.game.restart();
    this.resume("Restarted. Undo brings your game back.");
  }

  claim() {
    const { puzzle, game } = this;
    this.game.hasClaimed = game.tables.status !== "optimal";
    this.settle();
    if (!this.game.hasClaimed) this.say(wrongClaim(puzzle, game));
  }

  hint() {
    const { puzzle, game } = this;
    if (this.isOver) return;
    this.picked = game.tables.hints[game.position];
    this.settle();
    if (this.picked === 0) return this.say(`No crossing helps: ${game.tables.reason}.`);
    const people = members(this.picked);
    const picked = `${who(puzzle, people)} ${people.length === 1 ? "is" : "are"} now picked`;
    const earlier = game.steps.findIndex(lostTime);
    const sentences = [
      `Hint: ${picked}. Press Send ${wayFrom(game.position)}.`,
      game.tables.status === "over-limit" && "Even the fastest plan is late.",
      earlier >= 0 && `Crossing ${earlier + 1} has already lost time.`,
    ];
    this.say(sentences.filter(Boolean).join(" "));
  }

  /** @param {1 | -1} way To the next or the previous person by the torch. */
  moveFocus(way) {
    const { position } = this.game;
    const ready = standingOn(this.puzzle, position, torchOf(position)).map((person) => this.scene.figures[person]);
    const now = ready.findIndex((figure) => figure === document.activeElement);
    const next = ready.at(now < 0 ? Math.min(way, 0) : (now + way) % ready.length);
    next?.focus();
    return next;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focus = document.activeElement;
    const isInScene = this.scene.element.contains(focus);
    // Outside the scene, Up and Down still scroll, and Space still presses a button.
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const keys = {
      arrowright: () => this.moveFocus(1),
      arrowleft: () => this.moveFocus(-1),
      arrowdown: isInScene && (() => this.moveFocus(1)),
      arrowup: isInScene && (() => this.moveFocus(-1)),
      " ": !focus?.matches("button, summary") && (() => this.moveFocus(1)?.click()),
      s: () => this.send(),
      u: () => this.undo(),
      h: () => this.hint(),
    };
    const key = event.key.toLowerCase();
    const act = keys[key];
    if (!act || (this.isOver && key !== "u")) return;
    event.preventDefault();
    act();
  }
}
