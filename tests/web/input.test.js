// The page is played with the mouse, the keyboard and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, TABLET } from "./support/browser.js";
import { atMenu, inGame } from "./support/games.js";
import { hex } from "./support/player.js";

const SMALL_CONNECT = ["connect", "--set", "size=3"];
const RED_HAS_WON = /joined top and bottom/i;

async function hexSpacing(player) {
  const [a, b] = [await player.see(hex("F6")), await player.see(hex("G6"))];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A key as another layout gives it. */
function pressOnLayout(player, code, key) {
  return player.page.dispatchEvent("#canvas", "keydown", { code, key, bubbles: true, cancelable: true });
}

test("the menu offers only what a page can do, and starts a game in which a bot answers", async (t) => {
  const player = await atMenu(t);
  await player.see("Saved games");
  assert.deepEqual((await player.words()).filter((line) => /^(Host|Join)$/.test(line)), []);
  await player.press("h", "j");
  for (const words of ["Connect", "Classic", "Play"]) await player.tap(words);
  await player.tap(hex("F6"));
  await player.see(/^Turn 2/);
  assert.match(await player.page.title(), /Connect - Hexmoot$/);
});

for (const [means, device] of [["the mouse", DESKTOP], ["a finger", TABLET]]) {
  test(`two people play a whole game with ${means}`, async (t) => {
    const player = await inGame(t, device, SMALL_CONNECT);
    for (const name of ["B1", "A1", "B2", "A2", "B3"]) {
      await player.tap(hex(name));
      await player.settle();
    }
    await player.see(RED_HAS_WON);
  });
}

test("two people play a whole game with the keyboard", async (t) => {
  const player = await inGame(t, DESKTOP, SMALL_CONNECT);
  for (let stones = 0; stones < 9 && !(await player.look(/joined/i)); stones++) {
    await player.press("n", "Space");
    // A second press that comes too soon is half of a double one, and does not count.
    await player.until("no warning", async () => {
      await player.settle();
      return !(await player.look(/again to go ahead/)) || player.press("Space");
    });
  }
  await player.see(/joined/i);
});

test("shortcuts are found on Russian, French and German layouts", async (t) => {
  const player = await inGame(t, DESKTOP, ["connect"]);
  const usual = await hexSpacing(player);
  await pressOnLayout(player, "BracketRight", "+");
  const near = await hexSpacing(player);
  assert(near > usual);
  await pressOnLayout(player, "Digit6", "-");
  assert((await hexSpacing(player)) < near);
  await pressOnLayout(player, "KeyK", "л");
  await player.see("Anywhere");
});

test("the wheel zooms the board, and the middle button slides it", async (t) => {
  const player = await inGame(t, DESKTOP, ["connect"]);
  const { mouse } = player.page;
  const [usual, { x, y }] = [await hexSpacing(player), await player.see(hex("F6"))];
  await mouse.move(x, y);
  await mouse.wheel(0, -500);
  await player.until("a larger board", async () => (await hexSpacing(player)) > 2 * usual);
  await mouse.down({ button: "middle" });
  await mouse.move(x - 60, y);
  await mouse.up({ button: "middle" });
  assert(Math.abs((await player.see(hex("F6"))).x - (x - 60)) < 3);
});

test("two fingers zoom the board and not the page, and neither they nor a cancelled touch give an order", async (t) => {
  const player = await inGame(t, { ...TABLET, isMobile: true }, ["connect"]);
  const [usual, before] = [await hexSpacing(player), await player.words()];
  await player.pinch(hex("F6"), 80, 160);
  assert(Math.abs((await hexSpacing(player)) / usual - 2) < 0.1);
  assert.deepEqual(await player.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
  await player.touch("touchStart", await player.see(hex("F6")));
  await player.touch("touchCancel");
  await player.settle();
  await player.see(before.find((line) => line.startsWith("Place a stone")));
});

test("the console is typed into through a real input, with an input method and the history", async (t) => {
  const player = await inGame(t, DESKTOP, ["connect"]);
  const { page } = player;
  await player.press("F2");
  await page.keyboard.type('"é" .. "x');
  await page.keyboard.press("Backspace");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "に", selectionStart: 1, selectionEnd: 1 });
  await devTools.send("Input.insertText", { text: "日本🙂" });
  await page.keyboard.type('"');
  await player.press("Enter");
  await player.see(/é日本🙂/);
  assert.equal(await page.inputValue("#field"), "");
  await player.press("ArrowUp");
  assert.equal(await page.inputValue("#field"), '"é" .. "日本🙂"');
  await player.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.id), "canvas");
});

test("a tap on a text input focuses the real one as the finger lifts, which is when iOS allows it", async (t) => {
  const player = await inGame(t, TABLET, ["connect"]);
  const { page } = player;
  await player.press("F2");
  const box = await page.locator("#field").boundingBox();
  await player.tap(hex("A1"));
  await page.waitForSelector("#field", { state: "hidden" });
  await page.$eval("#field", (field) => {
    const { focus } = field;
    field.focus = (options) => focus.call(field, options, (field.dataset.focusedIn ??= window.event?.type));
  });
  await player.tap({ x: box.x + 40, y: box.y + box.height / 2 });
  await page.waitForSelector("#field:focus");
  assert.equal(await page.getAttribute("#field", "data-focused-in"), "touchend");
});

for (const [means, device, hasApi] of [["the mouse", DESKTOP, true], ["a finger", TABLET, false]]) {
  test(`a march is dragged with ${means}, copied ${hasApi ? "with" : "without"} the clipboard API, and pasted`, async (t) => {
    const player = await inGame(t, device, ["surge", "--players", "2", "--seats", "human,random"]);
    if (!hasApi) await player.page.evaluate(() => delete Navigator.prototype.clipboard);
    await player.tap(hex("C4"));
    await player.tap("Next Turn");
    await player.see(/^Make moves/);
    await player.settle();
    await player.drag(hex("C4"), hex("C5"));
    await player.press("c");
    await player.see(/^Copied 1 order/);
    await player.press("F2", "Control+v");
    assert.match(await player.page.inputValue("#field"), /C4.*C5/);
  });
}

test("F11 fills the screen, and gives it back", async (t) => {
  const player = await atMenu(t);
  await player.press("F11");
  await player.until("the full screen", () => player.page.evaluate(() => document.fullscreenElement !== null));
  await player.press("F11");
  await player.until("the usual screen", () => player.page.evaluate(() => document.fullscreenElement === null));
});
