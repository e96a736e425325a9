// Lessons and challenges in a browser, which remembers how they went.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, newTab } from "./support/browser.js";
import { atMenu } from "./support/games.js";
import { Player, hex } from "./support/player.js";
import { serve } from "./support/server.js";
import { exported } from "./support/site.js";

/** Runs in the page. */
async function readStoredResults() {
  const { readChanged } = await import("./database.js");
  const file = (await readChanged(new Map())).find(({ key }) => key.endsWith("/results"));
  return new TextDecoder().decode(file?.bytes);
}

const stored = (player, line) => player.until(line, async () => (await player.page.evaluate(readStoredResults)).includes(line));

async function place(player, ...names) {
  for (const name of names) {
    await player.settle();
    await player.tap(hex(name));
  }
}

test("after a skipped lesson, the menu offers the real game again", async (t) => {
  const player = await atMenu(t);
  for (const words of ["Connect", "Play", "Skip"]) await player.tap(words);
  await player.seeNo("Skip");
  await player.tap("Menu");
  await player.see("Choose a game");
  await player.see("Continue last game");
});

test("a site opens with its lesson only the first time, and results outlast the tab", async (t) => {
  const page = await newTab(t, { ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });
  const url = await serve(t, await exported("connect"), {});
  const first = await Player.open(page, url);
  await first.see(/^1 of 5/);
  await first.tap("Continue");
  await place(first, "C3", "D2", "B5", "B4", "E1");
  await first.tap("Try a challenge");
  await first.see(/^Goal: Win/);
  await place(first, "C2", "C3");
  await first.see("Next challenge");
  await stored(first, "connect/two-ways = 2");
  const context = page.context();
  await page.close();

  const second = await Player.open(await context.newPage(), url);
  await second.see(/^Turn 1/);
  assert(!(await second.look("Skip")));
  await second.tap("More");
  await second.tap("Menu");
  await second.see(/^1 of \d+ challenges$/);
});
