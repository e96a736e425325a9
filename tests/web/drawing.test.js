// What the page draws, and when.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE } from "./support/browser.js";
import { connectMod, inGame } from "./support/games.js";
import { hex } from "./support/player.js";

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${body}</svg>`;
const square = (fill) => `<rect width="10" height="10" fill="${fill}"/>`;
const BLUE_PNG = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC", "base64");

/** As "#rrggbb". */
function colourAt(player, place) {
  return player.page.$eval("#canvas", (canvas, { x, y }) => {
    const { data } = canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
    return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }, place);
}

const canvasSize = (player) => player.page.$eval("#canvas", ({ width, height }) => `${width}x${height}`);

test("the canvas has a pixel for each of the screen's, through rotation and under a keyboard", async (t) => {
  const player = await inGame(t, PHONE, ["connect"]);
  const becomes = (size) => player.until(size, async () => (await canvasSize(player)) === size);
  await becomes("1170x2532");
  await player.page.setViewportSize({ width: 844, height: 390 });
  await becomes("2532x1170");
  await player.tap(hex("F6"));
  await player.settle();
  assert.notEqual(await colourAt(player, await player.see(hex("F6"))), await colourAt(player, await player.see(hex("F7"))));

  await player.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 200 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await becomes("2532x600");
});

test("the canvas keeps out of a phone's notch, and taps still land", async (t) => {
  const player = await inGame(t, PHONE, ["connect", "--set", "size=5"]);
  await player.devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await player.until("a smaller canvas", async () => (await canvasSize(player)) === `1170x${(844 - 47 - 34) * 3}`);
  const empty = await colourAt(player, await player.see(hex("C3")).then(({ x, y }) => ({ x, y: y - 47 })));
  await player.tap(hex("C3"));
  await player.settle();
  assert.notEqual(await colourAt(player, await player.see(hex("C3")).then(({ x, y }) => ({ x, y: y - 47 }))), empty);
});

test("an idle page asks for no frame and sets no timer", async (t) => {
  const player = await inGame(t, DESKTOP, ["connect"]);
  const asked = await player.page.evaluate(async () => {
    const frame = requestAnimationFrame.bind(window);
    const frames = async (count) => {
      while (count--) await new Promise(frame);
    };
    await frames(3);
    let calls = 0;
    window.requestAnimationFrame = window.setTimeout = () => ++calls;
    const before = window.drawn.frames;
    await frames(30);
    return { calls, drawn: window.drawn.frames - before };
  });
  assert.deepEqual(asked, { calls: 0, drawn: 0 });
});

test("pictures are inked and cropped, a broken one is left out, and no script in one runs", async (t) => {
  const code = `
    local LOOKS = { A1 = { art = "art/green.svg" }, C1 = { icon = "art/blue.png" }, A3 = { icon = "art/broken.svg" } }
    hm.rules.look("cell", function(game, hex)
      if game.cells.owner[hex] ~= hm.NOBODY then return { fill = "#ffffff", icon = "art/inked.svg", seat = 1 } end
      return LOOKS[game:hex_name(hex)] or { fill = "#ffffff" }
    end)`;
  const mod = connectMod("art", code, {
    "art/green.svg": svg(`${square("#00ff00")}<script>console.error("it ran"); top.document.title = "ran"</script>`),
    "art/inked.svg": svg(square("currentColor")),
    "art/blue.png": BLUE_PNG,
    "art/broken.svg": "<svg",
  });
  const player = await inGame(t, DESKTOP, ["connect", "--set", "size=3", "--mod", "./mods/art"], mod);
  await player.tap(hex("C3"));
  await player.page.mouse.move(0, 0);
  await player.settle();
  const [a1, b1, c1, c3] = await Promise.all(["A1", "B1", "C1", "C3"].map((name) => player.see(hex(name))));
  assert.deepEqual(await Promise.all([a1, c1, c3].map((at) => colourAt(player, at))), ["#00ff00", "#0000ff", "#e0564c"]);
  const radius = Math.hypot(a1.x - b1.x, a1.y - b1.y) / Math.sqrt(3);
  const towardsCorner = (share) => colourAt(player, { x: a1.x - share * radius, y: a1.y - share * radius });
  assert.equal(await towardsCorner(0.5), "#00ff00");
  assert.notEqual(await towardsCorner(0.8), "#00ff00");
  assert.match(await player.page.title(), /Hexmoot/);
});
