// What the Rust library computed: asked of the server, or found in the one-file page itself.

import { address } from "./address.js";

/** @type {Embedded} */
export const embedded = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const hasServer = embedded.views === undefined;

/** A problem that the server or the embedded data reports. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * The problem in a refusal. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function problemOf(error) {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, body, signal) {
  const isSeeded = route === "chance" || route === "generate";
  const query = isSeeded ? `?seed=${Math.floor(Math.random() * 1e6)}` : "";
  const help = "check that `torchbridge serve` is still running";
  const reply = await fetch(`api/${route}${query}`, { method: "POST", body, signal })
    .then((response) => response.json())
    .catch(() => ({ error: { kind: "offline", message: "the server did not answer", help, field: null } }));
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}

/** One puzzle, what is known about it so far, and how the visitor has played it. */
export class Lesson {
  /** @type {Partial<Views>} */
  #known = {};
  #requests = new AbortController();
  /** @type {import("./game.js").Step[]} The visitor's crossings. */
  steps = [];
  /** @type {Time | null} The total of their last finished game. */
  total = null;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * @template {keyof Views} Name
   * @param {Name} name
   * @returns {Promise<Views[Name]>}
   */
  async data(name) {
    const data = embedded.views?.[name] ?? this.#known[name] ?? (await this.renew(name));
    if ("error" in data) throw new Refusal(data.error);
    return /** @type {Views[Name]} */ (data);
  }

  /**
   * Asks the server, even if it has answered before.
   * @template {keyof Views} Name
   * @param {Name} name
   * @returns {Promise<Views[Name]>}
   */
  async renew(name) {
    return (this.#known[name] = await ask(name, this.puzzle.file, this.#requests.signal));
  }

  /** Hangs up on the server, which then stops working on this puzzle. */
  hangUp() {
    this.#requests.abort();
    this.#requests = new AbortController();
  }

  /** @param {string} view */
  link(view) {
    return address(view, hasServer ? this.puzzle.file : null);
  }
}
