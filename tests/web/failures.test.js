// When something is wrong, the page says what.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, newTab } from "./support/browser.js";
import { atMenu, connectMod, inGame } from "./support/games.js";
import { hex } from "./support/player.js";
import { serve, siteWith } from "./support/server.js";

const site = await siteWith(["rules/connect"]);
const without = (name) => Object.fromEntries(Object.entries(site).filter(([path]) => path !== name));

const faults = {
  "no WebAssembly": { prepare: () => delete window.WebAssembly, says: /needs WebAssembly/ },
  "a missing script": { files: without("painter.js"), says: /could not be downloaded/ },
  "a missing program": { files: without("hexmoot.wasm"), says: /could not be downloaded.*hexmoot\.wasm/s },
  "half of a program": {
    files: { ...site, "hexmoot.wasm": site["hexmoot.wasm"].subarray(0, 50_000) },
    says: /damaged.*hexmoot\.wasm/s,
  },
  "missing games": { files: without("games.data"), says: /could not be downloaded.*games\.data/s },
  "no games": { files: without("games.json"), says: /no game at this address/ },
  "a broken list of games": { files: { ...site, "games.json": "<html>" }, says: /list of games cannot be read/ },
  "a link that is cut short": { hash: "#0123abcd/0123", says: /link is not whole/ },
};

for (const [name, { files = site, prepare = () => {}, hash = "", says }] of Object.entries(faults)) {
  test(`the page tells of ${name}`, async (t) => {
    const page = await newTab(t, { allowedErrors: /404/ });
    await page.addInitScript(prepare);
    await page.goto((await serve(t, files)) + hash);
    assert.match(await page.locator("#status[role=alert]").innerText(), says);
  });
}

test("a crash is told, and the page can be reloaded", async (t) => {
  const player = await atMenu(t, { ...DESKTOP, allowedErrors: /a made-up fault/ });
  await player.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("a made-up fault");
    };
  });
  await player.press("Tab");
  assert.match(await player.page.locator("#status[role=alert]").innerText(), /has stopped.*a made-up fault/s);
  await Promise.all([player.page.waitForEvent("load"), player.page.getByRole("button", { name: "Reload" }).click()]);
  await player.see("Choose a game");
});

test("a dropped file that is no game is refused", async (t) => {
  const player = await atMenu(t);
  await player.drop("notes.txt", Buffer.from("Dear all"));
  await player.see("That game cannot be opened");
});

test("a mod's endless loop shows an error, and the game goes on", async (t) => {
  const code = `hm.rules.order "hang" { args = {}, apply = function() while true do end end }`;
  const player = await inGame(t, DESKTOP, ["connect", "--mod", "./mods/bad"], connectMod("bad", code));
  await player.tap(/^hang$/i);
  await player.see(/time limit/);
  await player.press("Escape");
  await player.tap(hex("F6"));
  await player.see(/left and right/);
});
