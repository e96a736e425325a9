// Sound in the page: what reaches the browser's audio, and when.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { connectMod, inGame } from "./support/games.js";
import { hex } from "./support/player.js";

/** Two samples at half of full scale, at 8000 a second. */
const HONK = Buffer.from("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1F\0\0@\x1F\0\0\x01\0\x08\0data\x02\0\0\0\xC0\xC0", "latin1");
const SCRIPT = 'hm.rules.look("event", function(_, event) return event.seat == 2 and { sound = "honk.wav" } end)';

function noteSounds() {
  window.sounds = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds.push({ rate: this.buffer.sampleRate, peak: Math.max(...this.buffer.getChannelData(0)) });
    start.call(this);
  };
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
}

const sounds = (player) => player.page.evaluate(() => window.sounds);

test("after a gesture, the engine's sounds and a package's play, until M mutes them", async (t) => {
  const files = connectMod("loud", SCRIPT, { "honk.wav": HONK });
  const player = await inGame(t, DESKTOP, ["connect", "--mod", "./mods/loud"], files);
  await player.page.evaluate(noteSounds);
  await player.press("z");
  await player.until("audio to start", () => player.page.evaluate(() => window.contexts[0]?.state === "running"));

  await player.tap(hex("A1"));
  await player.until("a tick", async () => (await sounds(player)).length === 1);
  await player.tap(hex("B2"));
  await player.until("a honk", async () => (await sounds(player)).length === 2);
  const [tick, honk] = await sounds(player);
  assert(tick.rate === 22050 && tick.peak > 0.02 && tick.peak < 0.3);
  assert.equal(honk.rate, 8000);
  assert(Math.abs(honk.peak - 0.5 * 0.7 ** 2) < 1e-3);

  await player.press("m");
  await player.tap(hex("C3"));
  await player.look("Place a stone. Join the left and right edges to win");
  assert.equal((await sounds(player)).length, 2);
});
