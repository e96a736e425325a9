// Chromium, started once for a file of tests, with a fresh profile for each tab.
import assert from "node:assert/strict";
import { after } from "node:test";

import { launchChromium } from "./chromium.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

let browser;
after(async () => (await browser)?.close());

/**
 * A blank Playwright page, which is closed when the test ends. The test fails for any error in its console, unless
 * that matches `allowedErrors`. The other options are those of Playwright's newContext.
 */
export async function newTab(t, { allowedErrors, ...options } = DESKTOP) {
  browser ??= launchChromium();
  const context = await (await browser).newContext(options);
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.on("console", (line) => line.type() === "error" && errors.push(`${line.text()} ${line.location().url}`));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((error) => !allowedErrors?.test(error)), [], "the console has errors");
  });
  return context.newPage();
}
