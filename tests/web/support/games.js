// Game files, made by the native program, which a test drops on the page to skip the menu.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

import { DESKTOP, newTab } from "./browser.js";
import { Player } from "./player.js";
import { root, serve, siteWith } from "./server.js";

/** The files of a mod of Connect, in the folder `mods/ID`. */
export function connectMod(id, code, files = {}) {
  const manifest = `return { id = "${id}", name = "${id}", version = "1.0.0", api = 1, kind = "mod", rulesets = { "connect" } }`;
  const all = Object.entries({ "mod.lua": manifest, "init.lua": code, ...files });
  return Object.fromEntries(all.map(([name, contents]) => [`mods/${id}/${name}`, contents]));
}

/** What `hexmoot new RULES FILE OPTIONS...` writes, when it runs in a folder of `files`. */
export async function newGame([rules, ...options], files = {}) {
  const folder = await mkdtemp(join(tmpdir(), "hexmoot-"));
  try {
    for (const [path, contents] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), contents);
    }
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, HEXMOOT_PATH: "" };
    const words = ["new", rules, "game.hexmoot", "--seed", "1", ...options];
    await promisify(execFile)(join(root, "build/hexmoot"), words, { cwd: folder, env });
    return await readFile(join(folder, "game.hexmoot"));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A Player at the menu of a site with Connect, and any further packages' files. */
export async function atMenu(t, device = DESKTOP, files = {}) {
  return Player.open(await newTab(t, device), await serve(t, await siteWith(["rules/connect"], files)));
}

/** A Player at the start of a game between humans. `words` and `files` are as for newGame. */
export async function inGame(t, device, words, files = {}) {
  const [player, game] = await Promise.all([atMenu(t, device), newGame(words, files)]);
  await player.drop("game.hexmoot", game);
  await player.seeNo("Saved games");
  await player.settle();
  return player;
}
