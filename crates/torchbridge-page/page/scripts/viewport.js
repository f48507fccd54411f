// A window on a large drawing. It pans by scrolling or dragging, and zooms by buttons, keys, Ctrl+wheel or a pinch.

import { button, html, ruler, set, typeScale } from "./dom.js";

const STEP = 1.3;
const [LEAST, MOST] = [0.02, 3];
/** A drawing opens whole only if its text is then still readable. */
const READABLE = 0.9;
const DRAG_PIXELS = 4;
const MARGIN = 12;

export class Viewport {
  scale = 1;
  #size = { width: 1, height: 1 };
  /** For what is said of the selected node. It keeps to the foot of the screen, and scrolls if it is long. */
  details = html("div", { class: "details", role: "status", tabindex: 0 });

  /**
   * @param {SVGSVGElement} drawing
   * @param {() => Element} sight What to bring into view when it opens.
   */
  constructor(drawing, sight) {
    this.drawing = drawing;
    this.pane = html("div", { class: "pane" }, drawing);
    this.buttons = html(
      "div",
      { class: "zoom row" },
      button("+", () => this.zoom(STEP), { "aria-label": "Zoom in", "data-repeats": true }),
      button("−", () => this.zoom(1 / STEP), { "aria-label": "Zoom out", "data-repeats": true }),
      button("Fit", () => this.fit()),
    );
    let isOpen = false;
    const opener = ruler(() => {
      if (!isOpen) this.open(sight());
      isOpen = true;
    });
    this.element = html("div", { class: "viewport" }, opener, this.pane, this.details);
    this.#listenForZoom();
    this.#listenForDrag();
  }

  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    this.#size = { width, height };
    set(this.drawing, { viewBox: `0 0 ${width} ${height}`, width: width * this.scale, height: height * this.scale });
  }

  get #fitting() {
    return Math.min(
      1.15 * typeScale(),
      (this.pane.clientWidth - 2) / this.#size.width,
      (this.pane.clientHeight - 2) / this.#size.height,
    );
  }

  fit() {
    this.zoom(this.#fitting / this.scale);
  }

  /** @param {Element} sight Comes into view, with as much as fits of what is to its left. */
  open(sight) {
    this.zoom(Math.max(READABLE * typeScale(), this.#fitting) / this.scale);
    this.pane.scrollLeft = 0;
    const [node, pane] = [sight.getBoundingClientRect(), this.pane.getBoundingClientRect()];
    // The foot of the pane may be off the screen.
    const seen = Math.max(2 * node.height, Math.min(pane.height, innerHeight - pane.top));
    const overhang = Math.min(node.right + MARGIN - pane.left - this.pane.clientWidth, node.left - pane.left);
    this.pane.scrollBy(overhang, node.top + node.height / 2 - pane.top - seen / 2);
    // What is near the drawing's foot cannot be panned up, so the page has to scroll.
    const below = sight.getBoundingClientRect().bottom + MARGIN - innerHeight;
    if (below > MARGIN) scrollBy(0, below);
  }

  /** @param {Element} node Is brought to the middle of the pane if it is out of sight. The page stays where it is. */
  reveal(node) {
    const [box, pane] = [node.getBoundingClientRect(), this.pane.getBoundingClientRect()];
    const foot = Math.min(pane.bottom, innerHeight);
    if (box.left < pane.left || box.right > pane.right)
      this.pane.scrollLeft += (box.left + box.right - pane.left - pane.right) / 2;
    if (box.top < pane.top || box.bottom > foot) this.pane.scrollTop += (box.top + box.bottom - pane.top - foot) / 2;
  }

  /** @param {Element} node Is scrolled clear of the details, which may have grown over it. */
  uncover(node) {
    const covered = node.getBoundingClientRect().bottom + MARGIN - this.details.getBoundingClientRect().top;
    if (covered > MARGIN) scrollBy(0, covered);
  }

  /**
   * Zooms about a point on the screen, or about the middle.
   * @param {number} factor
   * @param {{ clientX: number, clientY: number }} [point]
   */
  zoom(factor, point) {
    const pane = this.pane.getBoundingClientRect();
    const { clientX, clientY } = point ?? { clientX: pane.x + pane.width / 2, clientY: pane.y + pane.height / 2 };
    const [before, old] = [this.drawing.getBoundingClientRect(), this.scale];
    this.scale = Math.min(MOST, Math.max(LEAST, old * factor));
    this.resize(this.#size.width, this.#size.height);
    const [now, grown] = [this.drawing.getBoundingClientRect(), this.scale / old];
    this.pane.scrollBy(now.x + (clientX - before.x) * grown - clientX, now.y + (clientY - before.y) * grown - clientY);
  }

  #listenForZoom() {
    const { pane } = this;
    pane.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === "+" || event.key === "=") this.zoom(STEP);
      if (event.key === "-") this.zoom(1 / STEP);
    });
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), event);
    };
    pane.addEventListener("wheel", wheel, { passive: false });
    let spread = 0;
    /** @param {TouchEvent} event */
    const pinch = (event) => {
      if (event.touches.length !== 2) return;
      const [one, other] = event.touches;
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const middle = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
      if (event.type === "touchmove" && spread > 0) this.zoom(now / spread, middle);
      spread = now;
    };
    pane.addEventListener("touchstart", pinch, { passive: true });
    pane.addEventListener("touchmove", pinch, { passive: true });
  }

  /** Fingers scroll the pane already, so this is for the mouse. */
  #listenForDrag() {
    const { pane } = this;
    /** @type {{ x: number, y: number, left: number, top: number } | undefined} */
    let grip;
    pane.addEventListener("pointerdown", ({ pointerType, clientX, clientY, target, offsetX, offsetY }) => {
      const onScrollbar = target === pane && (offsetX >= pane.clientWidth || offsetY >= pane.clientHeight);
      const grips = pointerType === "mouse" && !onScrollbar;
      grip = grips ? { x: clientX, y: clientY, left: pane.scrollLeft, top: pane.scrollTop } : undefined;
    });
    pane.addEventListener("pointermove", ({ buttons, clientX, clientY, pointerId }) => {
      if (buttons !== 1) grip = undefined;
      if (!grip) return;
      const [x, y] = [clientX - grip.x, clientY - grip.y];
      // Capturing the pointer also keeps the end of a drag from clicking a node.
      if (Math.hypot(x, y) > DRAG_PIXELS) pane.setPointerCapture(pointerId);
      if (pane.hasPointerCapture(pointerId)) pane.scrollTo(grip.left - x, grip.top - y);
    });
  }
}

/** @type {(from: Point, to: Point) => string} A smooth line between two columns. */
export function curve([x, y], [toX, toY]) {
  const middle = (x + toX) / 2;
  return `M${x} ${y}C${middle} ${y} ${middle} ${toY} ${toX} ${toY}`;
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export function pointOnCurve([x, y], [toX, toY], share) {
  const rest = 1 - share;
  return [x + (toX - x) * (1.5 * rest * share + share ** 3), y + (toY - y) * (3 * rest + share) * share ** 2];
}
