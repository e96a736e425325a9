// The browser's own fonts, for the faces of draw/fonts.h.

const SANS = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';
const MONO = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const FACES = [
  ["400", SANS],
  ["500", SANS],
  ["700", SANS],
  ["italic 400", SANS],
  ["400", MONO],
];

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @typedef {{ css: string, capHeight: number }} Font */

/** @type {Map<number, Font>} */
const fonts = new Map();
let rulerFont = "";

/**
 * @param {string} css
 * @param {string} text
 */
function measure(css, text) {
  if (css !== rulerFont) ruler.font = rulerFont = css;
  return ruler.measureText(text);
}

/**
 * @param {number} face
 * @param {number} pixels a whole number
 */
export function fontOf(face, pixels) {
  const key = pixels * FACES.length + face;
  let font = fonts.get(key);
  if (!font) {
    const [style, family] = FACES[face];
    const css = `${style} ${pixels}px ${family}`;
    font = { css, capHeight: Math.round(measure(css, "H").actualBoundingBoxAscent) };
    fonts.set(key, font);
  }
  return font;
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {number} face
 * @param {number} pixels
 * @param {number} address
 * @param {number} size
 */
export function measureText(engine, face, pixels, address, size) {
  return Math.round(measure(fontOf(face, pixels).css, engine.text(address, size)).width);
}
