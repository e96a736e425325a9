// The compact layout, under a browser's own touches.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./support/browser.js";
import { atMenu, inGame } from "./support/games.js";
import { hex } from "./support/player.js";

const SIDEWAYS = { width: PHONE.viewport.height, height: PHONE.viewport.width };

async function hexSpacing(player) {
  const [a, b] = [await player.see(hex("F6")), await player.see(hex("G6"))];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

test("a thumb starts a game, zooms in with a tap, and plays either way up", async (t) => {
  const player = await atMenu(t, PHONE);
  for (const words of ["Connect", "Classic", "Play"]) await player.tap(words);
  await player.see(hex("F6"));
  await player.settle();
  const { font } = await player.page.evaluate(() => window.drawn.words.find(({ text }) => text === "Undo"));
  assert.match(font, new RegExp(`\\b${14 * PHONE.deviceScaleFactor}px`));

  assert((await hexSpacing(player)) < 30);
  await player.tap(hex("F6"));
  assert((await hexSpacing(player)) >= 44);
  await player.tap(hex("F6"));
  await player.see(/^Turn 2/);

  await player.page.setViewportSize(SIDEWAYS);
  await player.until("the buttons to move aside", async () => (await player.see("Undo")).x > SIDEWAYS.width / 2);
});

test("a path is dragged, a hex is held, and the sheet is pulled up and down", async (t) => {
  const player = await inGame(t, PHONE, ["surge", "--seats", "human,random"]);
  const { x, y } = await player.see("Log");
  await player.drag({ x, y }, { x, y: y + 100 }, { x, y: 800 });
  await player.seeNo("How to play");
  await player.settle();

  await player.touch("touchStart", await player.see(hex("E4")));
  await player.see(/^E4/);
  await player.touch("touchEnd");
  await player.seeNo(/^E4/);

  await player.tap(hex("C3"));
  await player.tap("Next Turn");
  await player.see(/^Make moves/);
  await player.settle();
  await player.drag(hex("C3"), hex("C4"));
  const tabs = await player.see("Log");
  await player.drag(tabs, { x, y: tabs.y - 60 }, { x, y: tabs.y - 120 });
  await player.see("Move C3 › C4");
});

test("a newcomer finds the sheet open where an order begins there", async (t) => {
  const player = await inGame(t, { ...PHONE, viewport: { width: 375, height: 667 } }, ["powerdisk", "--seats", "human,random"]);
  await player.tap("Build");
  await player.see("Oil Well");
});
