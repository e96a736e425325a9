// Sites that the native program exports, of a stranger's ruleset, and what a browser has stored for them.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { Player, hex } from "./player.js";
import { filesIn, root } from "./server.js";

/** Where the program runs, until the file's tests have ended. */
export const folder = await mkdtemp(join(tmpdir(), "hexmoot-site-"));
after(() => rm(folder, { recursive: true }));

/** Runs the native program, and gives its output. */
export async function hexmoot(words, input = "") {
  const env = { PATH: process.env.PATH, HOME: folder, HEXMOOT_PAGE: join(root, "build-web/page") };
  const running = promisify(execFile)(join(root, "build/hexmoot"), words, { cwd: folder, env });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** The files of an export, for `serve`. */
export async function exported(...words) {
  await hexmoot(["export", ...words, "-o", "site"]);
  return filesIn(join(folder, "site"));
}

await hexmoot(["init", "stranger"]);

/** Runs in the page. The text of each game in the database. */
async function readStoredGames() {
  const { readChanged } = await import("./database.js");
  const files = await readChanged(new Map());
  return files.filter(({ key }) => key.endsWith(".hexmoot")).map(({ bytes }) => new TextDecoder().decode(bytes));
}

export const storedGames = (player) => player.page.evaluate(readStoredGames);

export function ordersIn(game) {
  const lines = game.trim().split("\n").map((line) => JSON.parse(line));
  return lines.filter(({ kind }) => kind === "order").map(({ text }) => text);
}

/** Waits until a stored game has that many orders, and gives it. */
export function storedWith(player, count) {
  const find = async () => (await storedGames(player)).find((game) => ordersIn(game).length === count);
  return player.until(`a stored game of ${count} orders`, find);
}

/** In the stranger's game, seat 1 starts at D1 and seat 2 at D7. */
export async function move(player, from, to) {
  await player.settle();
  await player.tap(hex(from));
  await player.tap(hex(to));
}

/** Another tab of the same browser. */
export async function openBeside(player) {
  return Player.open(await player.page.context().newPage(), player.page.url());
}
