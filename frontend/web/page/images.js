// A package's SVG and PNG files. The browser reads them as images, in which no script runs and nothing is fetched.

const [CROP_NONE, CROP_POINTY_HEX] = [0, 2];

// A manner is a crop, plus 4 if it is mirrored, plus 8 for each degree by which it is then rotated.
const MANNERS = 8 * 360;

// Past these, whatever the last frame did not draw is forgotten.
const MOST_IMAGES = 1024;
const MOST_PIXELS = 16e6;
const MOST_BITMAPS = 2048;

/**
 * @typedef {object} Entry
 * @property {bigint} key
 * @property {HTMLImageElement | null} image once it has been read
 * @property {Map<number, { canvas: HTMLCanvasElement, drawnIn: number }>} bitmaps by size and manner
 * @property {number} drawnIn a frame's number
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} radius
 * @param {boolean} isPointy
 */
function cropToHex(context, radius, isPointy) {
  const { width, height } = context.canvas;
  for (let corner = 0; corner < 6; corner++) {
    const angle = ((corner + (isPointy ? 0.5 : 0)) * Math.PI) / 3;
    context.lineTo(width / 2 + radius * Math.cos(angle), height / 2 + radius * Math.sin(angle));
  }
  context.globalCompositeOperation = "destination-in";
  context.fill();
}

/**
 * @param {HTMLImageElement} image
 * @param {number} size of its longer side
 * @param {number} manner
 */
function rasterise(image, size, manner) {
  const [crop, flip, angle] = [manner & 3, manner & 4 ? -1 : 1, ((manner >> 3) * Math.PI) / 180];
  const natural = [image.naturalWidth || 1, image.naturalHeight || 1];
  const [width, height] = natural.map((side) => Math.max(1, Math.round((side * size) / Math.max(...natural))));
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, width + 2 * Math.ceil((cos * width + sin * height - width) / 2 - 1e-6));
  canvas.height = Math.max(1, height + 2 * Math.ceil((sin * width + cos * height - height) / 2 - 1e-6));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate(angle);
  context.scale(flip, 1);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  context.resetTransform();
  if (crop !== CROP_NONE) cropToHex(context, size / 2, crop === CROP_POINTY_HEX);
  return canvas;
}

export class Images {
  #engine;
  #onLoad;

  /** @type {Map<bigint, number>} */
  #ids = new Map();
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  #lastId = 0;
  #frame = 0;
  #pixels = 0;
  #bitmaps = 0;

  /** How many are still being read. */
  loading = 0;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {() => void} onLoad asks for a frame
   */
  constructor(engine, onLoad) {
    this.#engine = engine;
    this.#onLoad = onLoad;
  }

  /** @param {bigint} key */
  find(key) {
    return this.#ids.get(key) ?? 0;
  }

  /**
   * @param {bigint} key
   * @param {number} address
   * @param {number} size
   * @param {number} isPng
   */
  add(key, address, size, isPng) {
    /** @type {Entry} */
    const entry = { key, image: null, bitmaps: new Map(), drawnIn: this.#frame };
    this.#ids.set(key, ++this.#lastId);
    this.#entries.set(this.#lastId, entry);
    this.#load(entry, new Blob([this.#engine.bytes(address, size)], { type: isPng ? "image/png" : "image/svg+xml" }));
    return this.#lastId;
  }

  /**
   * One that the browser cannot read is left out. Its address lasts no longer than the reading, so that it cannot be
   * opened as a page of its own.
   * @param {Entry} entry
   * @param {Blob} file
   */
  #load(entry, file) {
    const image = new Image();
    this.loading++;
    image.onload = image.onerror = (event) => {
      URL.revokeObjectURL(image.src);
      this.loading--;
      if (/** @type {Event} */ (event).type !== "load") return;
      entry.image = image;
      this.#onLoad();
    };
    image.src = URL.createObjectURL(file);
  }

  /**
   * @param {number} id
   * @param {number} size
   * @param {number} manner
   * @returns {HTMLCanvasElement | null} null until the image has been read
   */
  bitmap(id, size, manner) {
    const entry = this.#entries.get(id);
    if (entry) entry.drawnIn = this.#frame;
    if (!entry?.image) return null;
    let bitmap = entry.bitmaps.get(size * MANNERS + manner);
    if (!bitmap) {
      bitmap = { canvas: rasterise(entry.image, size, manner), drawnIn: 0 };
      entry.bitmaps.set(size * MANNERS + manner, bitmap);
      this.#pixels += bitmap.canvas.width * bitmap.canvas.height;
      this.#bitmaps++;
    }
    bitmap.drawnIn = this.#frame;
    return bitmap.canvas;
  }

  endFrame() {
    const hasTooMany = this.#entries.size > MOST_IMAGES;
    if (hasTooMany || this.#pixels > MOST_PIXELS || this.#bitmaps > MOST_BITMAPS) {
      for (const [id, entry] of this.#entries) {
        this.#dropOldBitmaps(entry);
        if (!hasTooMany || entry.drawnIn === this.#frame) continue;
        this.#entries.delete(id);
        this.#ids.delete(entry.key);
      }
    }
    this.#frame++;
  }

  /** @param {Entry} entry */
  #dropOldBitmaps(entry) {
    for (const [key, { canvas, drawnIn }] of entry.bitmaps) {
      if (drawnIn === this.#frame) continue;
      this.#pixels -= canvas.width * canvas.height;
      this.#bitmaps--;
      canvas.width = 0; // Safari has a limit, and would otherwise free it late
      entry.bitmaps.delete(key);
    }
  }
}
