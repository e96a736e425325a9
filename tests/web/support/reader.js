// Plays the page as a screen reader does: by roles and names alone, with no pointer.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** Runs in the page. Keeps every line that is put in a live region. */
function recordAnnouncements() {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.matches?.("[role=log], [role=alert]")) window.announced.push(...[...addedNodes].map((line) => line.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Its methods take Playwright's locators. */
export class Reader {
  /** Goes to the URL in a tab from newTab. */
  static async open(page, url) {
    await page.addInitScript(recordAnnouncements);
    await page.goto(url);
    return Object.assign(new Reader(), {
      page,
      board: page.getByRole("application", { name: "Board" }),
      choices: page.getByRole("group", { name: "Hexes to choose" }).getByRole("button"),
      dialog: page.getByRole("dialog"),
    });
  }

  /** A string has to be the whole name. */
  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** On the board itself, rather than in the list of choices. */
  hex(name) {
    return this.button(new RegExp(`^${name}\\b`), this.board).last();
  }

  /** A bare click, once it is enabled. */
  async activate(element) {
    await element.and(this.page.locator(":not([aria-disabled])")).dispatchEvent("click");
  }

  waitForFocus(element) {
    return element.and(this.page.locator(":focus")).waitFor();
  }

  /** Waits until nothing moves, and the mirror, which lags by up to its interval of 200 ms, has caught up. */
  async settle() {
    await this.page.evaluate(async () => {
      const { engine } = await import("./main.js");
      for (let still = 0; still < 5; ) {
        await new Promise((resolve) => setTimeout(resolve, 60));
        still = engine.call("page_next_frame") === Infinity ? still + 1 : 0;
      }
    });
  }

  announced() {
    return this.page.evaluate(() => window.announced);
  }

  /** Waits for a line that matches, and gives all that do. The first `skipped` lines do not count. */
  async hear(pattern, skipped = 0) {
    const isHeard = ([source, flags, from]) =>
      window.announced.slice(from).some((line) => new RegExp(source, flags).test(line));
    await this.page.waitForFunction(isHeard, [pattern.source, pattern.flags, skipped]).catch(async () => {
      assert.fail(`${pattern} was not announced, only: ${(await this.announced()).join(" | ")}`);
    });
    return (await this.announced()).slice(skipped).filter((line) => pattern.test(line));
  }

  /** Fails for whatever axe-core finds, and for a control without a name. */
  async audit() {
    await this.page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    // The mirror's text is transparent, and the canvas has the colours.
    const options = { rules: { "color-contrast": { enabled: false } }, resultTypes: ["violations"], preload: false };
    const { violations } = await this.page.evaluate((settings) => window.axe.run(settings), options);
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }
}
