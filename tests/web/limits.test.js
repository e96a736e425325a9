// In WebAssembly, a mod that would never end, or would take all the memory or stack, is stopped, and the engine goes on.
import assert from "node:assert/strict";
import { test } from "node:test";

import { pipe, wasm } from "./engine/engine.js";

const manifest = `return { id = "bad", name = "Bad", version = "1.0.0", api = 1, kind = "mod", rulesets = { "connect" } }`;

/** The error of starting a game with this code as a mod. The game that was in play has to go on. */
async function errorOf(code, seconds) {
  const game = { cmd: "new", rules: "connect", seed: 1 };
  const requests = [game, { ...game, mods: ["./bad"] }, { cmd: "bot", player: 1, level: "random" }];
  const files = { "bad/mod.lua": manifest, "bad/init.lua": code };
  const [before, bad, after] = await pipe(wasm, requests, { files, seconds });
  assert.deepEqual([before.ok, bad.ok, after.ok], [true, false, true]);
  return bad.error;
}

const endless = {
  while: "while true do end",
  repeat: "local n = 0 repeat n = n + 1 until n < 0",
  goto: "::again:: goto again",
  "numeric for": "for _ = 1, math.maxinteger do end",
  "floating for": "for _ = 1.0, math.huge do end",
  "generic for": "for _ in math.abs, 1 do end",
  "tail call": "local function f() return f() end f()",
  recursion: "local function f(n) return n == 0 and 0 or f(n - 1) + f(n - 1) end f(80)",
  pcall: "while true do pcall(function() while true do end end) end",
  pattern: `string.find(("a"):rep(200), ("a*"):rep(20) .. "b")`,
  "huge strings": `local s = ("a"):rep(1 << 24) while true do local _ = s .. "b" end`,
};

for (const [name, code] of Object.entries(endless)) {
  test(`an endless loop is stopped: ${name}`, async () => {
    assert.match(await errorOf(code, 0.5), /init\.lua:1: the script ran past its time limit of 0\.5 s/);
  });
}

const greedy = {
  "many strings": [`local t = {} for i = 1, 1e9 do t[i] = ("a"):rep(1 << 20) .. i end`, /MiB of memory/],
  "a string of nearly 2 GiB": [`local _ = ("a"):rep((1 << 31) - 100)`, /would not fit/],
  "a string of over 4 GiB": [`local _ = ("a"):rep((1 << 32) + 1)`, /would not fit/],
  "Lua's stack": ["local function f() return 1 + f() end f()", /stack overflow/],
  "C's stack, by gsub": [`local function f() return (("a"):gsub(".", f)) end f()`, /stack overflow/],
  "C's stack, by pcall": ["local function f() assert(pcall(f)) end f()", /stack overflow/],
  "C's stack, by sort": ["local function f() table.sort({ 1, 2 }, f) end f()", /stack overflow/],
  "the parser's stack": [`return ${"(".repeat(5000)}1${")".repeat(5000)}`, /overflow|levels/],
};

for (const [name, [code, message]] of Object.entries(greedy)) {
  test(`a script cannot take too much: ${name}`, async () => {
    assert.match(await errorOf(code, 60), message);
  });
}
