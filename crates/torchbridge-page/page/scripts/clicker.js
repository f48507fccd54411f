// The keys that a presenter's clicker sends.

/** @type {Record<string, "on" | "back" | undefined>} */
const WAYS = { ArrowRight: "on", PageDown: "on", ArrowLeft: "back", PageUp: "back" };

/**
 * Hears those keys wherever the focus is, unless a drawing has used them. A slider would take Page Down for "less".
 * @param {{ on: () => unknown, back: () => unknown }} go
 * @param {AbortSignal} signal
 */
export function followClicker(go, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const way = WAYS[event.key];
    if (!way || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go[way]();
  };
  addEventListener("keydown", press, { signal });
}
