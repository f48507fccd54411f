// The site's source of answers: the library as WebAssembly, in Web Workers, so that the page never freezes.
// Each request has a worker to itself. A worker cannot be interrupted, so a cancelled request ends its worker.

export class WorkerPool {
  /** @type {Worker | undefined} One is kept between requests, with the library loaded. */
  #idle;
  #script;
  #library;

  /** @param {{ script: string, library: string }} source A worker's text, and the address of the library. */
  constructor({ script, library }) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#library = library;
  }

  #take() {
    let worker = this.#idle;
    this.#idle = undefined;
    if (!worker) {
      worker = new Worker(this.#script);
      worker.postMessage(this.#library);
    }
    return worker;
  }

  /**
   * @param {{ route: string, body: string, seed: number }} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>} The reply, as JSON.
   */
  answer(request, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = this.#take();
      /** @param {string} why */
      const fail = (why) => {
        worker.terminate();
        reject(new Error(why));
      };
      const cancel = () => fail("it was cancelled");
      signal?.addEventListener("abort", cancel);
      worker.onerror = ({ message }) => fail(message ?? "a worker could not start");
      worker.onmessage = ({ data: { reply, failure } }) => {
        signal?.removeEventListener("abort", cancel);
        if (failure) return fail(failure);
        this.#idle?.terminate();
        this.#idle = worker;
        resolve(reply);
      };
      worker.postMessage(request);
    });
  }
}
