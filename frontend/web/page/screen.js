// Keeps the canvas at the size of what can be seen, and draws a frame when one is due. Otherwise nothing runs.

/** @import { Engine } from "./engine.js" */
/** @import { Exports } from "./hexmoot.js" */

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // a browser may refuse, and an iPhone has no such thing
}

/** A phone's keyboard covers the page without resizing it, and may push it up. */
function followVisualViewport() {
  const { style } = /** @type {HTMLElement} */ (document.getElementById("viewport"));
  const visible = window.visualViewport;
  if (!visible) return;
  const fit = () => {
    const isCovered = visible.scale < 1.01 && visible.height < document.documentElement.clientHeight - 1;
    style.top = isCovered ? `${visible.offsetTop}px` : "";
    style.height = isCovered ? `${visible.height}px` : "";
    style.paddingBottom = isCovered ? "0" : "";
  };
  visible.addEventListener("resize", fit);
  visible.addEventListener("scroll", fit);
  fit();
}

/**
 * Where the browser says which pixels the canvas covers, that is exact. An emulated screen gives another's.
 * @param {number} cssPixels
 * @param {number | undefined} reported
 */
function devicePixels(cssPixels, reported) {
  const estimate = cssPixels * devicePixelRatio;
  return reported !== undefined && Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate);
}

export class Screen {
  #engine;
  #awaitsFrame = false;
  #timer = 0;
  #isWaking = false;

  /**
   * @param {Engine} engine
   * @param {HTMLCanvasElement} canvas
   */
  constructor(engine, canvas) {
    this.#engine = engine;
    this.canvas = canvas;
    /** It holds the canvas and the mirror, and gets the input of both. */
    this.surface = /** @type {HTMLElement} */ (canvas.parentElement);
  }

  /** Draws the first frame. */
  open() {
    followVisualViewport();
    const observer = new ResizeObserver(([entry]) => this.#resize(entry.devicePixelContentBoxSize?.[0]));
    try {
      observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.canvas); // Safari
    }
    this.canvas.addEventListener("contextrestored", () => this.send("page_redraw"));
    document.addEventListener("visibilitychange", () => this.send("page_redraw"));
    this.#followPixelRatio();
  }

  /**
   * Calls the window, and sees to any frame that it then wants.
   * @template {keyof Exports} Name
   * @param {Name} name
   * @param {Parameters<Exports[Name]>} values
   */
  send(name, ...values) {
    const result = this.#engine.call(name, ...values);
    this.#schedule();
    return result;
  }

  /** Has the window look for work soon. It can be called while the window is running. */
  wake() {
    if (this.#isWaking) return;
    this.#isWaking = true;
    setTimeout(() => {
      this.#isWaking = false;
      this.send("page_wake");
    });
  }

  #followPixelRatio() {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#resize();
  }

  /**
   * Resizing wipes a canvas, so it is drawn again before the browser shows it.
   * @param {ResizeObserverSize} [reported]
   */
  #resize(reported) {
    const css = this.canvas.getBoundingClientRect();
    const width = devicePixels(css.width, reported?.inlineSize);
    const height = devicePixels(css.height, reported?.blockSize);
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.#engine.call("page_resize", width, height, css.width, css.height);
    this.send("page_draw");
  }

  #schedule() {
    const seconds = this.#engine.call("page_next_frame");
    clearTimeout(this.#timer);
    if (seconds === 0) {
      if (!this.#awaitsFrame) requestAnimationFrame(() => this.#drawIfDue());
      this.#awaitsFrame = true;
    } else if (Number.isFinite(seconds)) {
      this.#timer = window.setTimeout(() => this.#schedule(), Math.min(Math.ceil(seconds * 1000), 2 ** 30));
    }
  }

  #drawIfDue() {
    this.#awaitsFrame = false;
    if (this.#engine.call("page_next_frame") === 0) this.#engine.call("page_draw");
    this.#schedule();
  }
}
