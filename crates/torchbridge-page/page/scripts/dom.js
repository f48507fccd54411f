// Builds elements. Strings only ever become text nodes, so a name can never become markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes, and removes those that are null or undefined.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** A press this soon after a click, and this near it, is the second half of a double click. */
const DOUBLE = { milliseconds: 500, pixels: 20 };
const ACTS_ONCE = ":is(button, summary, main a, .node):not([data-repeats])";

/**
 * Makes a double click or tap act once. The second press is dropped wherever it lands, since the first may have
 * put something else under the pointer. A button with `data-repeats`, such as Undo, takes every press.
 */
function dropDoubleClicks() {
  /** @type {MouseEvent | undefined} */
  let first;
  let isSecond = false;
  /** @param {MouseEvent} event */
  const press = (event) => {
    isSecond =
      first !== undefined &&
      event.timeStamp - first.timeStamp < DOUBLE.milliseconds &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE.pixels;
    // The focus stays where the first click put it.
    if (isSecond) event.preventDefault();
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else first = event.target instanceof Element && event.target.closest(ACTS_ONCE) ? event : undefined;
  };
  addEventListener("mousedown", press, { capture: true });
  addEventListener("click", click, { capture: true });
  for (const typing of ["keydown", "input"]) addEventListener(typing, () => (first = undefined), { capture: true });
}
dropDoubleClicks();

/**
 * Does a button's work, unless it is switched off or still at it. While a promise is pending, the button shows that.
 * @param {HTMLElement} element
 * @param {() => unknown} act
 */
export async function work(element, act) {
  if (element.ariaDisabled === "true" || element.ariaBusy === "true") return;
  const result = act();
  if (!(result instanceof Promise)) return;
  set(element, { "aria-busy": true });
  await result.finally(() => set(element, { "aria-busy": null }));
}

/**
 * A button. Mark it `aria-disabled` to switch it off without taking the focus away.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", () => work(element, act));
  return element;
}

/**
 * A form's main button, which Enter also presses. It acts on its click, as a frame may allow no form to be submitted.
 * @param {string} label
 * @param {() => unknown} act
 */
export function submitter(label, act) {
  const element = button(label, act, { type: "submit", class: "button primary" });
  element.addEventListener("click", (event) => event.preventDefault());
  return element;
}

/**
 * A row of buttons of which one is pressed.
 * @param {string} label
 * @param {string[]} options
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
export function switcher(label, options, chosen, choose) {
  const buttons = options.map((option, index) =>
    button(
      option,
      () => {
        buttons.forEach((other, place) => set(other, { "aria-pressed": place === index }));
        choose(index);
      },
      { class: null, "aria-pressed": index === chosen },
    ),
  );
  return html("div", { class: "switcher", role: "group", "aria-label": label }, buttons);
}

/**
 * A table whose rows are each headed by their first cell.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  /** @param {Child[]} cells */
  const row = ([first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      rest.map((cell) => html("td", {}, cell)),
    );
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  return html("table", { "aria-label": label }, html("thead", {}, head), html("tbody", {}, rows.map(row)));
}

/**
 * An empty element that calls `draw` with its width, at first and whenever that changes.
 * @param {(width: number) => void} draw
 */
export function ruler(draw) {
  const element = html("div");
  new ResizeObserver(() => element.clientWidth > 0 && draw(element.clientWidth)).observe(element);
  return element;
}

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const FAMILY = getComputedStyle(document.body).fontFamily;

/** @type {(text: string, font?: string) => number} The width of a label, by default in a drawing. */
export function textWidth(text, font = "600 13px") {
  pen.font = `${font} ${FAMILY}`;
  return pen.measureText(text).width;
}

/** How much larger than usual the page's type is, as on a big screen. */
export const typeScale = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Calls `draw` on each frame with how far it has come, and then `done`. With reduced motion, only `done`.
 * @param {number} milliseconds
 * @param {(progress: number) => void} draw
 * @param {() => void} done
 * @returns {() => void} Stops it, without `done`.
 */
export function animate(milliseconds, draw, done) {
  const start = performance.now();
  let request = 0;
  const frame = () => {
    const progress = wantsStillness() ? 1 : (performance.now() - start) / milliseconds;
    if (progress >= 1) return done();
    draw(progress);
    request = requestAnimationFrame(frame);
  };
  frame();
  return () => cancelAnimationFrame(request);
}
