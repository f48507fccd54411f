// Takes a file from the visitor, by a picker or a drop. Its bytes go to the library, which alone reads them.

import { button, html } from "./dom.js";
import { Refusal } from "./library.js";

/** Sent as numbers in JSON, this many bytes fit the server's limit on a request. */
const MOST_BYTES = 500_000;

/** @type {(file: Blob) => Promise<number[]>} */
export async function bytesOf(file) {
  /** @type {(message: string) => Refusal} */
  const refusal = (message) => new Refusal({ kind: "invalid", message, help: null, field: null });
  if (file.size > MOST_BYTES) throw refusal(`the page opens up to ${MOST_BYTES / 1000} kB, and this is more`);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("this is no file that can be read")));
  return [...new Uint8Array(bytes)];
}

/**
 * A button that opens the file picker. Until the view is left, a file that is dropped anywhere is taken too.
 * @param {string} label
 * @param {(file: File) => unknown} take
 * @param {AbortSignal} signal
 */
export function fileButton(label, take, signal) {
  const input = html("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    // So that the same file can be picked again, once it is mended.
    input.value = "";
  });
  /** @param {DragEvent} event */
  const drop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) take(file);
  };
  addEventListener("dragover", drop, { signal });
  addEventListener("drop", drop, { signal });
  return [button(label, () => input.click()), input];
}
