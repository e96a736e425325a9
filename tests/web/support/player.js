// Plays the page as a person would, by the words on the screen and the names of hexes.
import assert from "node:assert/strict";

/** Runs in the page. Keeps the words of the latest frame, which begins by clearing the canvas. */
function recordWords() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  window.drawn = { frames: 0, words: [] };
  window.stopRecording = () => Object.assign(prototype, { clearRect, fillText });
  prototype.clearRect = function (...box) {
    window.drawn = { frames: window.drawn.frames + 1, words: [] };
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, x, y) {
    window.drawn.words.push({ text, x, y, font: this.font });
    fillText.call(this, text, x, y);
  };
}

/** Runs in the page. The middle of the topmost words that match, or null. */
function placeOfWords({ source, flags }) {
  const found = window.drawn.words.findLast(({ text }) => new RegExp(source, flags).test(text));
  if (!found) return null;
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: found.font });
  const canvas = document.getElementById("canvas");
  const box = canvas.getBoundingClientRect();
  const x = found.x + ruler.measureText(found.text).width / 2;
  const y = found.y - ruler.measureText("H").actualBoundingBoxAscent / 2;
  return { x: box.x + (x * box.width) / canvas.width, y: box.y + (y * box.height) / canvas.height };
}

/** Runs in the page. */
async function placeOfHex(name) {
  const { engine, screen } = await import("./main.js");
  const address = engine.call("page_find_hex", name);
  const box = screen.canvas.getBoundingClientRect();
  const [x, y] = engine.module.HEAPF64.subarray(address / 8, address / 8 + 2);
  return address ? { x: box.x + x, y: box.y + y } : null;
}

/** A string has to be a whole line on the screen. */
function patternOf(words) {
  const { source, flags } = words instanceof RegExp ? words : new RegExp(`^${words.replace(/\W/g, "\\$&")}$`);
  return { source, flags };
}

/** A target is words (a string or a RegExp), hex("C4"), or a point {x, y}. */
export const hex = (name) => ({ hex: name });

export class Player {
  /** Goes to the URL in a tab from newTab, and waits for the window. It uses fingers if the tab has touch. */
  static async open(page, url) {
    await page.context().addInitScript(recordWords);
    await page.goto(url);
    await page.waitForSelector("#status[hidden], #status[role=alert]", { state: "attached" });
    assert(await page.isHidden("#status"), await page.textContent("#status"));
    const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return Object.assign(new Player(), { page, devTools: hasTouch && (await page.context().newCDPSession(page)) });
  }

  /** Every line of the latest frame. */
  words() {
    return this.page.evaluate(() => window.drawn.words.map(({ text }) => text));
  }

  /** Asks at each of the browser's frames, and gives the first answer that is truthy. */
  async until(what, ask) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await this.nextFrame()) {
      const answer = await ask();
      if (answer) return answer;
    }
    assert.fail(`waited in vain for ${what}. The screen says: ${(await this.words()).join(" | ")}`);
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  }

  /** Where the target is just now, or null. */
  async look(target) {
    if (target.x !== undefined) return target;
    return target.hex ? this.page.evaluate(placeOfHex, target.hex) : this.page.evaluate(placeOfWords, patternOf(target));
  }

  /** Waits until it is on the screen, and gives its place. */
  see(target) {
    return this.until(target.hex ?? target, () => this.look(target));
  }

  async seeNo(target) {
    await this.until(`${target.hex ?? target} to go`, async () => !(await this.look(target)));
  }

  /** Waits until every picture is read and no frame is planned. The menu's sample game keeps it waiting for long. */
  async settle() {
    const isIdle = async () => {
      const { engine, images, mirror } = await import("./main.js");
      return images.loading === 0 && !mirror.isBehind && engine.call("page_next_frame") === Infinity;
    };
    await this.until("the window to be idle", () => this.page.evaluate(isIdle));
  }

  /** Taps or clicks. The window ignores a second click on a button within half a second, unless the pointer moves. */
  async tap(target) {
    const { x, y } = await this.see(target);
    if (this.devTools) {
      // Sent together, or a busy machine would make a long press of it.
      await Promise.all([this.touch("touchStart", { x, y }), this.touch("touchEnd")]);
    } else {
      await this.page.mouse.move(x + 20, y);
      await this.page.mouse.click(x, y);
    }
    await this.nextFrame();
  }

  async drag(...targets) {
    const places = [];
    for (const target of targets) places.push(await this.see(target));
    const { mouse } = this.page;
    for (const [i, place] of places.entries()) {
      if (this.devTools) await this.touch(i ? "touchMove" : "touchStart", place);
      else await mouse.move(place.x, place.y).then(() => i || mouse.down());
      await this.nextFrame();
    }
    await (this.devTools ? this.touch("touchEnd") : mouse.up());
    await this.nextFrame();
  }

  /** Two fingers, either side of the target, go from one distance apart to another. */
  async pinch(target, from, to) {
    const { x, y } = await this.see(target);
    const fingers = (apart) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
    await this.touch("touchStart", ...fingers(from));
    for (let step = 1; step <= 4; step++) await this.touch("touchMove", ...fingers(from + ((to - from) * step) / 4));
    await this.touch("touchEnd");
    await this.nextFrame();
  }

  /** `type` is touchStart, touchMove, touchEnd or touchCancel, and the points are the fingers that are then down. */
  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Drops a file on the page. */
  async drop(name, bytes) {
    await this.page.evaluate(([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, bytes.toString("base64")]);
  }

  /** Keys by Playwright's names, one after another. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.nextFrame();
  }
}
