// The engine in WebAssembly gives what the native one gives.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";

import { native, parseLines, pipe, root, run, wasm } from "./engine/engine.js";

function assertAllOk(replies) {
  for (const reply of replies) assert.ok(reply.ok, reply.error);
}

for (const release of readdirSync(join(root, "tests/released")).filter((name) => /^\d/.test(name))) {
  const folder = join(root, "tests/released", release, "games");
  test(`the golden games of ${release} give their hashes`, async () => {
    const games = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
    assert.ok(games.length > 0);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const replies = await pipe(wasm, games.flatMap((game) => parseLines(read(game))));
    assertAllOk(replies);
    assert.deepEqual(
      replies.filter((reply) => reply.state).map(({ state }) => `${state.turn} ${state.hash}`),
      games.flatMap((game) => read(game.replace(/jsonl$/, "hashes")).trimEnd().split("\n")),
    );
  });
}

for (const ruleset of readdirSync(join(root, "rules"))) {
  const players = ruleset === "fairvale" ? 3 : 2;

  test(`simulated games of ${ruleset} have the native results`, async () => {
    const simulate = async (engine) => (await run(engine, ["sim", ruleset, "random", "3", `${players}`]))[0].variants;
    const results = await simulate(wasm);
    assert.equal(results[0].counts.games, 3);
    assert.deepEqual(results, await simulate(native));
  });

  test(`bots of ${ruleset} give the native orders, and the game is saved and loaded`, async () => {
    const bots = [0, 1, 2, 3].map((go) => ({ cmd: "bot", player: (go % players) + 1, level: go < 3 ? "easy" : "bot" }));
    const requests = [{ cmd: "new", rules: ruleset, players, seed: 2 ** 40 + 1 }, ...bots, { cmd: "state" }];
    requests.push({ cmd: "save", path: "game.hexmoot" }, { cmd: "load", path: "game.hexmoot" }, { cmd: "state" });
    const replies = await pipe(wasm, requests);
    assertAllOk([replies[1], ...replies.slice(-4)]);
    assert.equal(replies.at(-1).state.hash, replies.at(-4).state.hash);
    assert.deepEqual(replies, await pipe(native, requests));
  });
}

test("scripts' numbers and positions past 32 bits mean what they mean natively", async () => {
  const expressions = [
    `("abc"):sub((1 << 32) + 1)`,
    `("abc"):sub(2, (1 << 32) + 1)`,
    `("abc"):sub(-(1 << 32) - 1)`,
    `select("#", ("abc"):byte((1 << 32) + 1, -1))`,
    `("abc"):find("a", (1 << 32) + 1)`,
    `("abc"):match("()", (1 << 32) + 1)`,
    `("abc"):gmatch(".", (1 << 32) + 1)()`,
    `("%d %x %.17g %5.2f"):format(math.maxinteger, -1, 2 ^ 0.5, 1e15 / 3)`,
    `tonumber("0x100000001") // 3, 2 ^ 53, math.tointeger(2 ^ 40)`,
  ];
  const requests = [{ cmd: "new", rules: "connect", seed: 1 }, ...expressions.map((code) => ({ cmd: "console", code }))];
  const replies = await pipe(wasm, requests);
  assertAllOk(replies);
  assert.deepEqual(replies, await pipe(native, requests));
});

test("Tiled's compressed layers are read, and bad ones refused, as they are natively", async () => {
  const tiles = Buffer.from(new Uint32Array(16).fill(1).buffer);
  const layers = [
    ["zlib", deflateSync(tiles)],
    ["gzip", gzipSync(tiles)],
    ["zlib", deflateSync(Buffer.concat([tiles, tiles]))],
    ["gzip", gzipSync(tiles).subarray(0, 14)],
  ];
  const files = {};
  for (const [index, [method, bytes]] of layers.entries()) {
    files[`${index}.tmx`] = `<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="4" height="4"
      tilewidth="32" tileheight="32" hexsidelength="16">
      <tileset firstgid="1" name="land" tilecount="1"><tile id="0" type="clear"/></tileset>
      <layer width="4" height="4"><data encoding="base64" compression="${method}">${bytes.toString("base64")}</data>
      </layer></map>`;
  }
  const requests = Object.keys(files).map((map) => ({ cmd: "new", rules: "wargame", seed: 1, map }));
  const replies = await pipe(wasm, requests, { files });
  assertAllOk(replies.slice(0, 2));
  assert.deepEqual(replies.slice(0, 2), await pipe(native, requests.slice(0, 2), { files }));
  assert.match(replies[2].error, /unpacks past the limit of the 16 tiles/);
  assert.match(replies[3].error, /compressed data is damaged/);
});
