// Carries out a frame's list of drawing commands. page_canvas.c writes it, and gives its layout.
import { fontOf } from "./fonts.js";

/** @param {number} colour 0xRRGGBBAA */
export const cssColour = (colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

const [CLIP, FILL, BLOCK, TEXT, IMAGE] = [0, 1, 2, 3, 4];
const MOST_COLOURS = 4096;

/** Each command's method takes the place of the command's second word, and gives that of the next command. */
export class Painter {
  #engine;
  #images;
  #context;

  /** @type {Map<number, string>} */
  #colours = new Map();

  // What the context is set to.
  #colour = NaN;
  #font = "";

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {HTMLCanvasElement} canvas
   * @param {import("./images.js").Images} images
   */
  constructor(engine, canvas, images) {
    this.#engine = engine;
    this.#images = images;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  paint(address, count) {
    const { HEAP32: words, HEAPF32: reals } = this.#engine.module;
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#save();
    for (let at = address / 4, end = at + count; at < end; ) {
      const command = words[at++];
      if (command === FILL) at = this.#fill(words, reals, at);
      else if (command === TEXT) at = this.#text(words, at);
      else if (command === BLOCK) at = this.#block(words, at);
      else if (command === IMAGE) at = this.#image(words, reals, at);
      else if (command === CLIP) at = this.#clip(words, at);
      else throw new Error(`there is no drawing command ${command}`);
    }
    context.restore();
    this.#images.endFrame();
  }

  #save() {
    this.#context.save();
    this.#colour = NaN;
    this.#font = "";
  }

  /** @param {number} colour */
  #setColour(colour) {
    if (colour === this.#colour) return;
    let css = this.#colours.get(colour);
    if (!css) {
      if (this.#colours.size >= MOST_COLOURS) this.#colours.clear();
      this.#colours.set(colour, (css = cssColour(colour)));
    }
    this.#colour = colour;
    this.#context.fillStyle = css;
  }

  /**
   * @param {Int32Array} words
   * @param {number} at
   */
  #clip(words, at) {
    const context = this.#context;
    context.restore();
    this.#save();
    context.beginPath();
    context.rect(words[at], words[at + 1], words[at + 2], words[at + 3]);
    context.clip();
    return at + 4;
  }

  /**
   * @param {Int32Array} words
   * @param {Float32Array} reals
   * @param {number} at
   */
  #fill(words, reals, at) {
    const context = this.#context;
    this.#setColour(words[at++]);
    context.beginPath();
    for (let contours = words[at++]; contours > 0; contours--) {
      const end = at + 1 + 2 * words[at++];
      if (at < end) context.moveTo(reals[at++], reals[at++]);
      while (at < end) context.lineTo(reals[at++], reals[at++]);
    }
    context.fill();
    return at;
  }

  /**
   * @param {Int32Array} words
   * @param {number} at
   */
  #block(words, at) {
    this.#setColour(words[at]);
    this.#context.fillRect(words[at + 1], words[at + 2], words[at + 3], words[at + 4]);
    return at + 5;
  }

  /**
   * @param {Int32Array} words
   * @param {number} at
   */
  #text(words, at) {
    const { css, capHeight } = fontOf(words[at + 1], words[at + 2]);
    const size = words[at + 5];
    this.#setColour(words[at]);
    if (css !== this.#font) this.#context.font = this.#font = css;
    this.#context.fillText(this.#engine.text((at + 6) * 4, size), words[at + 3], words[at + 4] + (capHeight >> 1));
    return at + 6 + Math.ceil(size / 4);
  }

  /**
   * @param {Int32Array} words
   * @param {Float32Array} reals
   * @param {number} at
   */
  #image(words, reals, at) {
    const bitmap = this.#images.bitmap(words[at], words[at + 1], words[at + 2]);
    if (bitmap) {
      this.#context.globalAlpha = reals[at + 5];
      this.#context.drawImage(bitmap, words[at + 3] - (bitmap.width >> 1), words[at + 4] - (bitmap.height >> 1));
      this.#context.globalAlpha = 1;
    }
    return at + 6;
  }
}
