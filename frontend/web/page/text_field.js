// A real input element, which lies over the window's text input while that has the focus. So the system's own
// keyboard, input methods, selection and clipboard do the editing, and the window is told the result.
import { fontOf } from "./fonts.js";
import { cssColour } from "./painter.js";

// iOS zooms in on an input with smaller text, so it has this size and is scaled.
const FONT_PIXELS = 16;

/** @param {string} text */
const bytesIn = (text) => new TextEncoder().encode(text).length;

export class TextField {
  #engine;
  #screen;

  /** The text and the selection on which the window and the element last agreed. */
  #agreed = "";

  /** While a finger is down, the element does not take the focus. */
  waitsForTap = false;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./screen.js").Screen} screen
   * @param {HTMLInputElement} input
   */
  constructor(engine, screen, input) {
    this.#engine = engine;
    this.#screen = screen;
    this.input = input;
    input.addEventListener("input", () => this.report());
    document.addEventListener("selectionchange", () => this.report(), { capture: true });
  }

  get isShown() {
    return !this.input.hidden;
  }

  /** Tells the window of any change. */
  report() {
    const { value, selectionStart, selectionEnd, selectionDirection } = this.input;
    const ends = [selectionStart, selectionEnd].map((end) => bytesIn(value.slice(0, end ?? 0)));
    const [caret, anchor] = selectionDirection === "backward" ? ends : ends.reverse();
    const state = `${caret} ${anchor} ${value}`;
    if (!this.isShown || state === this.#agreed) return;
    this.#agreed = state;
    this.#screen.send("page_edit", value, caret, anchor);
  }

  /**
   * The arguments are those of js_show_field.
   * @param {number} text
   * @param {number} caret
   * @param {number} anchor
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} face
   * @param {number} size
   * @param {number} colour
   */
  show(text, caret, anchor, x, y, width, height, face, size, colour) {
    const scale = size / FONT_PIXELS || 1;
    Object.assign(this.input.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width / scale}px`,
      height: `${height / scale}px`,
      transform: `scale(${scale})`,
      font: fontOf(face, FONT_PIXELS).css,
      color: cssColour(colour),
    });
    const wasShown = this.isShown;
    this.input.hidden = false;
    if (!wasShown && !this.waitsForTap) this.input.focus({ preventScroll: true });
    this.#fill(text, caret, anchor);
  }

  /**
   * Writing to the element ends a composition, so it is done only for a change that the window has made.
   * @param {number} text
   * @param {number} caret
   * @param {number} anchor
   */
  #fill(text, caret, anchor) {
    const value = this.#engine.text(text);
    const state = `${caret} ${anchor} ${value}`;
    if (state === this.#agreed) return;
    this.#agreed = state;
    if (this.input.value !== value) this.input.value = value;
    const [to, from] = [caret, anchor].map((end) => this.#engine.text(text, end).length);
    this.input.setSelectionRange(Math.min(from, to), Math.max(from, to), to < from ? "backward" : "forward");
  }

  hide() {
    if (!this.isShown) return;
    const hadFocus = document.activeElement === this.input;
    this.input.hidden = true; // first, since leaving the element can end a composition, which is then reported
    this.#agreed = "";
    if (hadFocus) this.#screen.canvas.focus({ preventScroll: true });
  }

  /** Call it from the player's own event, or a phone's keyboard stays down. */
  endTap() {
    this.waitsForTap = false;
    if (this.isShown) this.input.focus({ preventScroll: true });
  }
}
