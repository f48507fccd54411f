// Small choices that last as long as the browser's tab, through changes of view and reloads.

/** @type {Map<string, string>} For a browser that refuses storage, as some do in a frame. */
const unstored = new Map();

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    sessionStorage.setItem(`torchbridge.${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unstored.get(key) ?? sessionStorage.getItem(`torchbridge.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}
