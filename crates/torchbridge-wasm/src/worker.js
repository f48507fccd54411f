// The site's Web Worker. Its first message is the address of the library, and each later one is a request.
// The page's `worker-pool.js` is the other end. This is no module, as Chromium starts none from a page on disk.

/**
 * @typedef {object} Library What lib.rs exports.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {(seed: bigint) => number} answer
 */

/** @param {string} address Of the WebAssembly, in gzip. */
async function load(address) {
  const { body } = await fetch(address);
  const bytes = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return /** @type {Library} */ ((await WebAssembly.instantiate(bytes)).instance.exports);
}

/** @type {(library: Library, request: { route: string, body: string, seed: number }) => string} */
function answer(library, { route, body, seed }) {
  /** @param {number} length */
  const buffer = (length) => {
    // An address past 2 GB arrives as a negative number.
    const start = library.buffer(length) >>> 0;
    return new Uint8Array(library.memory.buffer, start, length);
  };
  const request = new TextEncoder().encode(`${route}\n${body}`);
  buffer(request.length).set(request);
  return new TextDecoder().decode(buffer(library.answer(BigInt(seed))));
}

onmessage = ({ data: address }) => {
  const library = load(address);
  onmessage = async ({ data: request }) => {
    try {
      postMessage({ reply: answer(await library, request) });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
};
