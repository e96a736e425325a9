// An exported site: its bots, and playing offline.
import assert from "node:assert/strict";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, newTab } from "./support/browser.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";
import { exported, folder, hexmoot, move, ordersIn, storedWith } from "./support/site.js";

// A bot has little to think about in a game of two turns.
const script = join(folder, "stranger/init.lua");
await appendFile(script, 'rules.set("turn_limit", 2)\n');
const site = await exported("./stranger");
const PLAIN = {}; // no headers

const HURRY_MS = 5000;

/**
 * Chromium picks its own time to look for a new service worker, and to stop the old one that the new one waits for.
 * That can be minutes away, so this does at once whichever is due.
 */
async function hurryUpdate(page) {
  const isWaiting = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    if (!registration.installing && !registration.waiting) registration.update().catch(() => {});
    return Boolean(registration.waiting);
  });
  if (!isWaiting) return;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.stopAllWorkers");
  await devTools.detach();
}

/** Waits until the site's service worker has the page, and gives the names of the origin's caches. */
async function keptCaches(player, content) {
  const ask = async (content) => {
    const names = await caches.keys();
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const isSettled = !installing && !waiting && active.state === "activated";
    return isSettled && names.some((name) => name.endsWith(content)) && names;
  };
  let hurryAt = Date.now() + HURRY_MS;
  return player.until("the site to be kept", async () => {
    const names = await player.page.evaluate(ask, content);
    if (names || Date.now() < hurryAt) return names;
    await hurryUpdate(player.page);
    hurryAt = Date.now() + HURRY_MS;
    return false;
  });
}

/** For what a service worker does on a visit unless it is too busy just then, and so leaves to the next. */
async function visitUntil(page, url, what, ask) {
  const player = await Player.open(page, url);
  let visitAt = Date.now() + HURRY_MS;
  await player.until(what, async () => {
    if (await ask()) return true;
    if (Date.now() < visitAt) return false;
    await Player.open(page, url);
    visitAt = Date.now() + HURRY_MS;
    return false;
  });
  return player;
}

const isForBots = (worker) => worker.url().endsWith("/bot_worker.js");
const contentOf = (files) => /<base href="(.*)\/">/.exec(files["index.html"])[1];

test("a site opens on its game, where a worker's bot plays as the native one does", async (t) => {
  const player = await Player.open(await newTab(t), await serve(t, site, { "Cache-Control": "no-store" }));
  await move(player, "D1", "D2");
  const game = await storedWith(player, 2);
  assert(player.page.workers().some(isForBots));

  await writeFile(join(folder, "half.hexmoot"), game.slice(0, game.indexOf('{"kind":"order"')));
  const requests = [
    { cmd: "load", path: "half.hexmoot" },
    { cmd: "order", player: 1, text: "move D1 D2" },
    { cmd: "bot", player: 2 },
    { cmd: "save", path: "native.hexmoot" },
  ];
  await hexmoot(["pipe"], requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
  assert.deepEqual(ordersIn(game), ordersIn(await readFile(join(folder, "native.hexmoot"), "utf8")));
});

test("a site of every game opens on the menu, from a host that knows no media type but JavaScript's", async (t) => {
  const page = await newTab(t, { ...DESKTOP, serviceWorkers: "block" });
  await page.route(/\.(wasm|json|data)$/, async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  const player = await Player.open(page, await serve(t, await exported(), PLAIN));
  for (const name of ["Surge", "Hexland", "Saved games"]) await player.see(name);
});

test("a thinking bot holds nothing up, and leaving the game stops it", async (t) => {
  await hexmoot(["init", "slow", "--mod-for", "./stranger"]);
  const check = "function(_, seat) for _ = 1, seat == 2 and 3e6 or 0 do end end";
  await writeFile(join(folder, "slow/init.lua"), `hm.rules.order.change "move" { check = ${check} }`);
  const page = await newTab(t);
  const player = await Player.open(page, await serve(t, await exported("./stranger", "--mod", "./slow"), PLAIN));
  const started = page.waitForEvent("worker", isForBots);
  await move(player, "D1", "D2");
  const worker = await started;
  await player.tap("Menu");
  await player.see("Saved games");
  await player.until("the worker to end", () => !page.workers().includes(worker));
  assert.match(await storedWith(player, 1), /"id":"slow"/);
});

test("a hint comes from a worker", async (t) => {
  const player = await Player.open(await newTab(t), await serve(t, site, PLAIN));
  const started = player.page.waitForEvent("worker", isForBots);
  await player.tap("Hint");
  await started;
  await player.tap("Give this order");
  await storedWith(player, 1);
});

for (const [how, refuse] of Object.entries({
  "has none": (page) => page.addInitScript(() => delete window.Worker),
  "cannot load it": (page) => page.context().route(/bot_worker\.js$/, (route) => route.abort()),
})) {
  test(`a browser that ${how} is told that bots need a worker`, async (t) => {
    const page = await newTab(t, { ...DESKTOP, serviceWorkers: "block", allowedErrors: /bot_worker/ });
    await refuse(page);
    const player = await Player.open(page, await serve(t, site, PLAIN));
    await move(player, "D1", "D2");
    await player.see(/did not start the Web Worker/);
  });
}

test("it can be installed, plays offline, and takes up a new export", async (t) => {
  const files = { ...site };
  const page = await newTab(t, { ...DESKTOP, allowedErrors: /ERR_(FAILED|INTERNET_DISCONNECTED)/ });
  const url = await serve(t, files, { "Cache-Control": "no-store" });
  let player = await Player.open(page, url);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) assert.equal(files[src].readUInt32BE(16), parseInt(sizes));
  assert.equal(files[`${contentOf(files)}/icon-180.png`].readUInt32BE(16), 180);

  const others = ["somebody else's", `hexmoot ${url}inner/ hexmoot-0`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  await keptCaches(player, contentOf(files));
  function host(next) {
    for (const name of Object.keys(files)) delete files[name];
    Object.assign(files, next);
  }
  host({});
  await page.context().setOffline(true);
  player = await Player.open(page, url);
  await move(player, "D1", "D2");
  await storedWith(player, 2);

  await appendFile(script, "-- a second version\n");
  const second = await exported("./stranger");
  const shown = () => page.evaluate(() => document.baseURI.split("/").at(-2));
  host(second);
  await page.context().setOffline(false);
  player = await visitUntil(page, url, "the second export", async () => (await shown()) === contentOf(second));
  await keptCaches(player, contentOf(second));

  host({});
  const hasOneExport = async () => (await page.evaluate(() => caches.keys())).length === others.length + 1;
  player = await visitUntil(page, url, "the first export to go", hasOneExport);
  assert.equal(await shown(), contentOf(second));
  assert.deepEqual((await keptCaches(player, contentOf(second))).filter((name) => others.includes(name)), others);
});
