// A friend with a link, against the real server.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, newTab } from "./support/browser.js";
import { Host, Line } from "./support/hosting.js";
import { Player, hex } from "./support/player.js";

const SMALL = ["--set", "size=3"];
const NAMED = ["--name", "Ann", "--name", "Bo"];
const allowedErrors = /WebSocket connection to|net::ERR_CONNECTION/;

const open = async (t, link, device = DESKTOP) => Player.open(await newTab(t, { ...device, allowedErrors }), link);
const titled = (player, title) => player.until(title, async () => (await player.page.title()) === title);
const stored = (player, host, orders) => player.until(orders, () => host.orders().length >= orders.length);
const names = async (native) => (await native("table")).seats.map(({ name }) => name);
const goTo = ({ page }, link) =>
  Promise.all([page.waitForEvent("load"), page.evaluate((url) => (location.href = url), link)]);

async function giveName(player, name) {
  await player.see(/^Welcome to /);
  await player.page.keyboard.type(name);
  await player.tap("Play");
  await player.seeNo(/^Welcome to /);
}

test("a friend on a phone gives a name once, and plays a native player to the end", async (t) => {
  const host = await Host.open(t, "connect", ...SMALL);
  const line = await Line.to(t, host.links.web_links[0]);
  const native = host.join(2);
  const friend = await open(t, line.link, PHONE);
  await giveName(friend, "Zoë");
  await titled(friend, "Your turn - Connect - Hexmoot");

  await friend.tap(hex("B1"));
  await titled(friend, "Connect - Hexmoot");
  assert.equal((await names(native))[0], "Zoë");
  await native("order", { text: "place A1" });
  await friend.page.reload();
  await titled(friend, "Your turn - Connect - Hexmoot");
  await friend.settle();
  assert.equal(await friend.look(/^Welcome to /), null);
  if (await friend.look("Go on")) await friend.tap("Go on");

  for (let state; !(state = (await native("state")).state).result; ) {
    const free = Object.keys(state.cells).find((name) => !state.cells[name].owner);
    if (state.to_act[0] === 2) {
      await native("order", { text: `place ${free}` });
    } else {
      await titled(friend, "Your turn - Connect - Hexmoot");
      await friend.settle();
      await friend.tap(hex(free));
      await titled(friend, "Connect - Hexmoot");
      await native("wait");
    }
  }
  await friend.see(/ wins?\b/);
  await titled(friend, "Connect - Hexmoot");
  host.run("replay", host.game, "--verify");
  assert.match(line.sent, /GET \/socket /);
  assert(!line.sent.includes(line.link.slice(-32)), "the secret is in a request");
});

test("a stranger's ruleset plays, gives hints, and is reloaded when the host saves it", async (t) => {
  const host = new Host(t);
  const script = join(host.folder, "mine/init.lua");
  host.run("init", "mine");
  host.run("new", "./mine", host.game, ...NAMED);
  await host.serve();
  const friend = await open(t, host.links.web_links[0]);
  await friend.see(/^Spread to a hex/);
  writeFileSync(script, readFileSync(script, "utf8").replace("Spread to a hex", "Creep to a hex"));
  await friend.see(/^Creep to a hex/);

  await friend.press("h");
  await friend.tap("Give this order");
  await titled(friend, "Mine - Hexmoot");
  assert.match(host.orders().join(), /^move \w+ \w+$/);
});

test("the name serves for the host's next game, but not for a second seat of one game", async (t) => {
  const host = await Host.open(t, "connect");
  const friend = await open(t, host.links.web_links[0]);
  await giveName(friend, "Zoë");
  const isStored = async () => {
    const files = await (await import("./database.js")).readChanged(new Map());
    return files.some(({ bytes }) => new TextDecoder().decode(bytes).includes('"name":"Zoë"'));
  };
  await friend.until("the name to be stored", () => friend.page.evaluate(isStored));
  await goTo(friend, host.links.web_links[1]);
  await friend.see("Welcome to Connect");

  const { listening } = host.links;
  await host.kill();
  host.game = join(host.folder, "next.hexmoot");
  host.run("new", "connect", host.game);
  await host.serve(listening);
  const native = host.join(1);
  await goTo(friend, host.links.web_links[1]);
  await friend.until("the name", async () => (await names(native))[1] === "Zoë");
  assert.equal(await friend.look(/^Welcome to /), null);
});

test("chat goes both ways and stays text, and a spectator watches", async (t) => {
  const markup = "<img src=x onerror=y>";
  const host = await Host.open(t, "connect", ...SMALL, ...NAMED);
  const native = host.join(2);
  const friend = await open(t, host.links.web_links[0]);
  await friend.tap("Write to everybody");
  await friend.page.keyboard.type("<b>hi</b> &amp;");
  await friend.press("Enter");
  await friend.see("<b>hi</b> &amp;");
  assert.equal((await native("chat", { text: markup })).chat[0].text, "<b>hi</b> &amp;");
  await friend.see(markup);
  assert.equal(await friend.page.locator("b, img[onerror]").count(), 0);

  const spectator = await open(t, host.links.web_spectators);
  await spectator.see("You are watching");
  await spectator.see(markup);
  await titled(spectator, "Connect - Hexmoot");
});

test("a deadline counts down, and passes", async (t) => {
  const host = await Host.open(t, "surge", ...NAMED, "--deadline", "30m");
  const friend = await open(t, host.links.web_links[0]);
  await friend.see(/^(29|30):\d\d left$/);
  await friend.see(/^Turn 1\b/);
  host.run("deadline", host.game, "--at", new Date(Date.now() + 4000).toISOString());
  await friend.see(/^Turn 2\b/);
});

test("each step is taken once, though the line is cut or the server is killed", async (t) => {
  const host = await Host.open(t, "connect", ...NAMED);
  const line = await Line.to(t, host.links.web_links[0]);
  const native = host.join(2);
  const friend = await open(t, line.link);
  const orders = [];
  async function play(name, mishap) {
    await titled(friend, "Your turn - Connect - Hexmoot");
    await friend.settle();
    orders.push(`place ${name}1`);
    await mishap(() => friend.tap(hex(`${name}1`)).then(() => friend.see(/^(Sending your step|The connection has)/)));
    await titled(friend, "Connect - Hexmoot");
    assert.deepEqual(host.orders(), orders);
    orders.push(`place ${name}2`);
    await native("order", { text: orders.at(-1) });
  }

  await play("C", async (tap) => {
    line.lose("requests");
    await tap();
    line.cut();
  });
  await play("D", async (tap) => {
    line.lose("replies");
    await tap();
    await stored(friend, host, orders);
    line.cut();
  });
  await play("E", async (tap) => {
    line.lose("replies");
    await tap();
    await stored(friend, host, orders);
    await host.kill();
    line.cut();
    await friend.see("Reconnecting…");
    await host.serve();
  });
  await play("F", async (tap) => {
    line.lose("requests", "replies"); // as for a phone that has slept
    await tap();
    const began = Date.now();
    await friend.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await stored(friend, host, orders);
    assert(Date.now() - began < 25_000, "only the pings found that the line was dead");
  });
  assert.deepEqual(host.orders(), orders);
});

test("leaving with a step unsent asks first, and another link then opens", async (t) => {
  const host = await Host.open(t, "connect", ...NAMED);
  const line = await Line.to(t, host.links.web_links[0]);
  const friend = await open(t, line.link);
  const { page } = friend;
  const changeLink = () => page.evaluate((link) => (location.hash = new URL(link).hash), host.links.web_spectators);
  await friend.see(hex("C3"));
  line.lose("requests");
  await friend.tap(hex("C3"));
  await friend.see("Sending your step…");

  for (const [kind, leave] of [
    ["beforeunload", () => page.close({ runBeforeUnload: true })],
    ["confirm", changeLink],
  ]) {
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
    await leave();
    assert.equal(await asked, kind);
  }
  await page.waitForURL(line.link);
  line.cut();
  await titled(friend, "Connect - Hexmoot");
  await Promise.all([page.waitForEvent("load"), changeLink()]);
  await friend.see("You are watching");
  assert.deepEqual(host.orders(), ["place C3"]);
});

test("a link that does not work says why", async (t) => {
  const host = await Host.open(t, "connect", ...NAMED);
  const [link] = host.links.web_links;
  const friend = await open(t, link);
  const { page } = friend;
  await friend.see("Connected");
  host.run("invite", host.game, "--revoke", "1");
  await friend.see("You are no longer in this game");
  await friend.see(/has revoked this link/);
  await titled(friend, "Connect - Hexmoot");

  await goTo(friend, link.slice(0, -5));
  await page.getByText("This link is not whole").waitFor();
  await goTo(friend, link.replace(/#\w+/, "#00000000"));
  await friend.see(/^That game is not being served here/);
  await goTo(friend, link);
  await friend.see(/^The link's secret is wrong, or has been revoked/);
  await host.kill();
  await friend.tap("Try again");
  await friend.see(/^Cannot reach a server at 127\.0\.0\.1/);
});
