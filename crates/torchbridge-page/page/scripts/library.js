// What the Rust library computed. It comes from the server, from the site's own WebAssembly, or, in the one-file
// page, from answers that were worked out beforehand.

import { address } from "./address.js";
import { WorkerPool } from "./worker-pool.js";

/** @param {string} id */
const held = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/** @type {Embedded} */
export const embedded = held("data");
const worker = held("worker");
const workers = worker && new WorkerPool(worker);

export const isSite = worker !== null;
/** False in the one-file page, which has only its own puzzle. */
export const canCompute = embedded.views === undefined;

/** Longer than the server lets a request wait and work, so it is frozen or out of reach. */
const PATIENCE_MS = 45_000;

/** A problem that stands in the way of an answer. */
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

/** @typedef {(request: { route: string, body: string, seed: number }, signal?: AbortSignal) => Promise<any>} Source */

/** @type {(message: string, help: string) => Refusal} */
const unanswered = (message, help) => new Refusal({ kind: "offline", message, help, field: null });

/** @type {Source} */
const askServer = ({ route, body, seed }, signal) =>
  new Promise((resolve, reject) => {
    const fail = () => reject(unanswered("the server did not answer", "check that it is still running"));
    const timer = setTimeout(fail, PATIENCE_MS);
    fetch(`api/${route}?seed=${seed}`, { method: "POST", body, signal })
      .then((response) => response.json())
      .then(resolve, fail)
      .finally(() => clearTimeout(timer));
  });

/** @type {Source} */
const askWorker = (request, signal) =>
  workers.answer(request, signal).then(JSON.parse, (/** @type {Error} */ { message }) => {
    throw unanswered(`this browser could not work it out (${message})`, "try a smaller puzzle, or a newer browser");
  });

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, body, signal) {
  const seed = ["chance", "generate", "level"].includes(route) ? Math.floor(Math.random() * 1e6) : 0;
  const reply = await (isSite ? askWorker : askServer)({ route, body, seed }, signal);
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}

/** One puzzle, what is known about it so far, and how the visitor has played it. */
export class OpenPuzzle {
  /** @type {Partial<Views>} */
  #known = {};
  #requests = new AbortController();

  /** @type {import("./lesson.js").Place | null} Its place in a lesson, if it was reached as part of one. */
  place = null;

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
   * Asks again, even if there is an answer.
   * @template {keyof Views} Name
   * @param {Name} name
   * @returns {Promise<Views[Name]>}
   */
  async renew(name) {
    return (this.#known[name] = await ask(name, this.puzzle.file, this.#requests.signal));
  }

  /** Stops any work on this puzzle. */
  hangUp() {
    this.#requests.abort();
    this.#requests = new AbortController();
  }

  /** @param {string} view */
  link(view) {
    return address(view, canCompute ? this.puzzle.file : null, this.place?.lesson.seed);
  }
}
