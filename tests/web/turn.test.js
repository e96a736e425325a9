// Being told that it is your turn, while looking elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, newTab } from "./support/browser.js";
import { Host, Line } from "./support/hosting.js";
import { Player, hex } from "./support/player.js";
import { serve } from "./support/server.js";
import { exported } from "./support/site.js";

const GAME = ["connect", "--name", "Ann", "--name", "Bo"];
const allowedErrors = /WebSocket connection to/;

/** Runs in the page. Notifications are only noted, and permitted only for a gesture. */
function noteNotifications() {
  window.notifications = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission() {
      this.permission = navigator.userActivation.isActive ? "granted" : "denied";
    }
    constructor(title, { body }) {
      window.notifications.push(Object.assign(this, { title, body }));
    }
    close() {
      this.isClosed = true;
    }
  };
}

/** Runs in the page. Playwright's tabs are never hidden, so this takes away what a hidden one loses. */
function hide() {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = window.setTimeout = () => 1;
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Playwright's own waiting needs the page's timers. */
async function until(page, ask) {
  for (const deadline = Date.now() + 60_000; !(await page.evaluate(ask)); ) {
    assert(Date.now() < deadline, `waited in vain for ${ask}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

test("a hidden tab reconnects, and says when it is your turn, once that has been asked for", async (t) => {
  const host = await Host.open(t, ...GAME);
  const line = await Line.to(t, host.links.web_links[1]);
  const native = host.join(1);
  const page = await newTab(t, { ...DESKTOP, allowedErrors });
  await page.addInitScript(noteNotifications);
  const friend = await Player.open(page, line.link);
  await friend.see("Connected");
  assert.equal(await page.evaluate(() => Notification.permission), "default");
  await page.getByRole("button", { name: "Notify me" }).click();
  await friend.settle();

  await page.evaluate(hide);
  const frames = await page.evaluate(() => window.drawn.frames);
  line.cut();
  await native("order", { text: "place A1" });
  await until(page, () => window.notifications.length > 0);
  assert.equal(await page.title(), "Your turn - Connect - Hexmoot");
  assert.equal(await page.evaluate(() => window.drawn.frames), frames);

  host.run("advance", host.game, "--force");
  await until(page, () => window.notifications[0].isClosed);
  assert.deepEqual(await page.evaluate(() => window.notifications.map(({ title, body }) => `${title}: ${body}`)), [
    "Your turn: Connect, Turn 1",
  ]);
  assert.equal(await page.title(), "Connect - Hexmoot");
});

test("on Android, the notification is a service worker's", async (t) => {
  const host = await Host.open(t, ...GAME);
  const page = await newTab(t, { ...PHONE, permissions: ["notifications"], allowedErrors });
  await Player.open(page, host.links.web_links[1]);
  await page.waitForFunction(() => document.title === "Connect - Hexmoot");
  await page.evaluate(() => {
    const construct = () => {
      throw new TypeError("Illegal constructor");
    };
    window.Notification = new Proxy(Notification, { construct });
  });
  await page.evaluate(hide);
  await host.join(1)("order", { text: "place A1" });
  await until(page, async () => {
    const [registration] = await navigator.serviceWorker.getRegistrations();
    return (await registration?.getNotifications())?.[0]?.body === "Connect, Turn 1";
  });
});

test("a bot plays on in a hidden tab, and the title then says so", async (t) => {
  const player = await Player.open(await newTab(t), await serve(t, await exported("./stranger"), {}));
  const { page } = player;
  await player.settle();
  await player.tap(hex("D1"));
  const { x, y } = await player.see(hex("D2"));
  await player.settle();
  await page.evaluate(hide);
  await page.evaluate(() => {
    window.titles = [];
    const note = () => window.titles.push(document.title);
    new MutationObserver(note).observe(document.querySelector("title"), { childList: true });
  });
  await page.mouse.click(x, y);
  await until(page, () => window.titles.length === 2);
  assert.deepEqual(await page.evaluate(() => window.titles), ["Stranger - Hexmoot", "Your turn - Stranger - Hexmoot"]);
});
