// Prints the seconds that the page takes for a frame of a game file, pixels and all. frames.c runs it.
// usage: node frames.js GAME
import { readFile } from "node:fs/promises";

import { launchChromium } from "../web/support/chromium.js";
import { Player } from "../web/support/player.js";
import { serve, siteWith } from "../web/support/server.js";

const [ROUNDS, FRAMES] = [20, 5];

/** Runs in the page. Reading a pixel makes the browser carry out the drawing, on the page's thread. */
async function drawFrames(count) {
  const { engine, screen } = await import("./main.js");
  while (count--) {
    engine.call("page_draw");
    screen.canvas.getContext("2d").getImageData(0, 0, 1, 1);
  }
}

/** Of the thread's processor time, as in the native benchmarks. */
async function leastSeconds(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const threadTime = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const before = await threadTime();
    await page.evaluate(drawFrames, FRAMES);
    least = Math.min(least, ((await threadTime()) - before) / FRAMES);
  }
  return least;
}

const game = process.argv[2];
const browser = await launchChromium();
const endings = [() => browser.close()];
try {
  const url = await serve({ after: (end) => endings.push(end) }, await siteWith(["rules/connect"]));
  const player = await Player.open(await browser.newPage({ viewport: { width: 1280, height: 800 } }), url);
  await player.drop("game.hexmoot", await readFile(game));
  await player.seeNo("Saved games");
  await player.settle();
  await player.page.evaluate(() => window.stopRecording());
  console.log(await leastSeconds(player.page));
} finally {
  for (const end of endings) await end();
}
