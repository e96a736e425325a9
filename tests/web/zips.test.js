// Packages that are dropped on the page as zips.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { atMenu } from "./support/games.js";
import { folder, hexmoot, move, openBeside, storedWith } from "./support/site.js";

async function packed() {
  await hexmoot(["pack", "./stranger", "-o", "stranger.zip"]);
  return readFile(join(folder, "stranger.zip"));
}

/** Runs in the page. */
async function storedScripts() {
  const { readChanged } = await import("./database.js");
  const paths = (await readChanged(new Map())).map(({ key }) => key.split("/hexmoot/rules/stranger/")[1]);
  return paths.filter((path) => path?.endsWith(".lua")).sort().join(" ");
}

const stored = (player, names) => player.until(names, async () => (await player.page.evaluate(storedScripts)) === names);

test("a dropped zip is installed, replaced on request, and kept for the next visit", async (t) => {
  const second = await packed();
  await writeFile(join(folder, "stranger/old.lua"), "");
  const first = await packed();
  const player = await atMenu(t);

  const damaged = Buffer.from(first);
  damaged[damaged.indexOf("stranger/init.lua") + 200] ^= 1;
  await player.drop("Stranger.ZIP", damaged);
  await player.see(/^Stranger.zip is damaged, at 'stranger.init.lua'/);

  await player.drop("download", first);
  await player.see(/^Installed stranger/);
  await stored(player, "init.lua mod.lua old.lua tests/rules.lua");
  await player.drop("stranger.zip", second);
  await player.tap("Replace mine");
  await stored(player, "init.lua mod.lua tests/rules.lua");

  const later = await openBeside(player);
  for (const words of ["Stranger", "Play"]) await later.tap(words);
  await move(later, "D1", "D2");
  assert(await storedWith(later, 2), "the bot has answered");
});
