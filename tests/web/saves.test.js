// Saved games in a browser: keeping them, sharing them between tabs, and exchanging them with the desktop.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, newTab } from "./support/browser.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";
import { exported, folder, hexmoot, move, openBeside, ordersIn, storedGames, storedWith } from "./support/site.js";

const site = await exported("./stranger");

await hexmoot(["new", "./stranger", "desktop.hexmoot", "--seats", "human,human"]);
const desktopGame = await readFile(join(folder, "desktop.hexmoot"), "utf8");

async function open(t, prepare) {
  const page = await newTab(t, { ...DESKTOP, serviceWorkers: "block" });
  await page.context().addInitScript(() => delete Navigator.prototype.locks);
  if (prepare) await page.context().addInitScript(prepare);
  return Player.open(page, await serve(t, site, {}));
}

const drop = (player, name, text) => player.drop(name, Buffer.from(text));

/** A tab with the desktop's game of two people. */
async function openHotSeat(t, prepare) {
  const player = await open(t, prepare);
  await drop(player, "desktop.hexmoot", desktopGame);
  await player.until("the game to be stored", async () => (await storedGames(player)).includes(desktopGame));
  return player;
}

/** Gives the file, once the native program has checked every step of it. */
async function download(player, press) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), press()]);
  assert.match(file.suggestedFilename(), /\.hexmoot$/);
  await file.saveAs(join(folder, "downloaded.hexmoot"));
  await hexmoot(["replay", "downloaded.hexmoot", "--verify"]);
  return readFile(join(folder, "downloaded.hexmoot"), "utf8");
}

/** Runs in the page. */
async function fileHas(text) {
  const [{ engine }, { SAVES }] = await Promise.all([import("./main.js"), import("./home.js")]);
  return new TextDecoder().decode(engine.module.FS.readFile(`${SAVES}desktop.hexmoot`)).includes(text);
}

const notice = (player) => player.page.locator("#notice");

test("a game and the preferences outlast the tab", async (t) => {
  const first = await openHotSeat(t);
  await move(first, "D1", "D2");
  await storedWith(first, 1);
  for (const words of ["Menu", "Stranger", "Play"]) await first.tap(words);
  const preferences = async () => {
    const { engine } = await import("./main.js");
    return new TextDecoder().decode(engine.module.FS.readFile("/home/web_user/.config/hexmoot/preferences"));
  };
  await first.until("a third game", async () => (await storedGames(first)).length === 3);
  await drop(first, "desktop.hexmoot", await storedWith(first, 1));
  await move(first, "D7", "D6");
  await storedWith(first, 2);
  const [context, url] = [first.page.context(), first.page.url()];
  await first.page.close();

  const second = await Player.open(await context.newPage(), url);
  assert.match(await second.page.evaluate(preferences), /new_game.rules = stranger/);
  await move(second, "D2", "D3");
  assert.deepEqual(ordersIn(await storedWith(second, 3)), ["move D1 D2", "move D7 D6", "move D2 D3"]);
  assert.equal((await storedGames(second)).length, 3);
});

test("a file goes from the desktop to the page, and back", async (t) => {
  const player = await open(t);
  await player.tap("Menu");
  await player.tap("Saved games");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Open a file")]);
  await chooser.setFiles(join(folder, "desktop.hexmoot"));
  await player.seeNo("Open a file");
  await move(player, "D1", "D2");
  const stored = await storedWith(player, 1);
  assert(stored.startsWith(desktopGame));

  await player.tap("Menu");
  await player.tap("Saved games");
  const row = await player.see("desktop");
  const button = { x: (await player.see("Download")).x, y: row.y + 20 };
  assert.equal(await download(player, () => player.tap(button)), stored);
  await writeFile(join(folder, "orders.txt"), "move D7 D6\n");
  await hexmoot(["orders", "downloaded.hexmoot", "--player", "2", "orders.txt"]);
  const { cells } = JSON.parse(await hexmoot(["show", "downloaded.hexmoot", "--json"]));
  assert.deepEqual([cells.D2.owner, cells.D6.owner], [1, 2]);
});

test("a file that is no game is refused, and replaces nothing", async (t) => {
  const player = await openHotSeat(t);
  await drop(player, "desktop.hexmoot", "a shopping list");
  await player.see("That game cannot be opened");
  await drop(player, "other.hexmoot", desktopGame);
  await player.until("the next file", async () => (await storedGames(player)).length >= 3);
  const games = await storedGames(player);
  assert.deepEqual([games.length, games.filter((game) => game === desktopGame).length], [3, 2]);
});

test("two tabs take turns in one game", async (t) => {
  const first = await openHotSeat(t);
  const second = await openBeside(first);
  await move(second, "D1", "D2");
  await storedWith(second, 1);
  await first.page.bringToFront();
  await first.until("the other tab's step", () => first.page.evaluate(fileHas, "move D1 D2"));
  await move(first, "D1", "C2"); // too late
  await first.see(/move D1 D2/);
  await move(first, "D7", "D6");
  assert.deepEqual(ordersIn(await storedWith(first, 2)), ["move D1 D2", "move D7 D6"]);
  assert.equal((await storedGames(first)).length, 2);
});

test("when two tabs step at once, both games are kept", async (t) => {
  const first = await openHotSeat(t, () => delete window.BroadcastChannel);
  const second = await openBeside(first);
  await move(first, "D1", "D2");
  await storedWith(first, 1);
  await move(second, "D1", "C2");
  await notice(second).getByText("also played in another tab").waitFor();
  await notice(second).getByRole("button", { name: "Close" }).click();
  await move(second, "D7", "D6");
  await move(first, "D7", "C7");
  const played = async () => (await storedGames(first)).filter((game) => ordersIn(game).length === 2);
  await first.until("both games", async () => (await played()).length === 2);
  assert.deepEqual((await played()).map((game) => ordersIn(game).join()).sort(), [
    "move D1 C2,move D7 D6",
    "move D1 D2,move D7 C7",
  ]);
});

test("full storage is said, and the game is saved once there is room", async (t) => {
  const player = await openHotSeat(t);
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await move(player, "D1", "D2");
  await notice(player).getByText("storage is full").waitFor();
  const file = await download(player, () => notice(player).getByText("Download the game").click());
  assert.deepEqual(ordersIn(file), ["move D1 D2"]);

  await player.page.evaluate(() => void window.makeRoom());
  await move(player, "D7", "D6");
  await storedWith(player, 2);
  await notice(player).waitFor({ state: "detached" });
});

test("refused storage is said, and the game goes on", async (t) => {
  const player = await open(t, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await notice(player).getByText("refuses storage").waitFor();
  await move(player, "G6", "G5");
  const file = await download(player, () => notice(player).getByText("Download the game").click());
  assert.equal(ordersIn(file)[0], "move G6 G5");
});
