// The page through a screen reader's eyes: roles, names, focus and announcements.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, newTab } from "./support/browser.js";
import { Host } from "./support/hosting.js";
import { Reader } from "./support/reader.js";
import { serve, siteWith } from "./support/server.js";

async function openMenu(t, packages, device = DESKTOP, files = {}) {
  return Reader.open(await newTab(t, device), await serve(t, await siteWith(packages, files)));
}

/** At the form of the first of the packages. */
async function open(t, packages, device, files) {
  const reader = await openMenu(t, packages, device, files);
  await reader.activate(reader.button(new RegExp(`^${packages[0].split("/")[1]}`, "i")));
  await reader.activate(reader.button("Customise"));
  return reader;
}

const group = (reader, name) => reader.page.getByRole("group", { name, exact: true });
const count = (lines, line) => lines.filter((other) => other === line).length;

/** A narrow window has a stepper where a wide one has a button for each kind. */
async function seat(reader, number, kind) {
  const control = group(reader, `Player ${number}`);
  await control.waitFor();
  const value = control.getByRole("status");
  if ((await value.count()) === 0) return reader.activate(reader.button(kind, control));
  while ((await value.textContent()) !== kind) await reader.activate(reader.button("Next", control));
}

async function startConnect(reader, size) {
  await seat(reader, 2, "Random");
  for (let side = 11; side > size; side--) await reader.activate(reader.button("Less", group(reader, "Size")));
  assert.equal(await group(reader, "Size").getByRole("status").textContent(), String(size));
  await reader.activate(reader.button("Start game"));
  await reader.choices.first().waitFor();
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`Connect is started and played to its end by activating elements, on a ${name}`, async (t) => {
    const reader = await openMenu(t, ["rules/connect", "rules/surge"], device);
    await reader.button("Surge").waitFor();
    await reader.audit();
    await reader.activate(reader.button("Connect"));
    await reader.page.getByRole("button", { name: "The first chain", pressed: true }).waitFor();
    await reader.audit();
    await reader.activate(reader.button("Customise"));
    await group(reader, "Size").waitFor();
    await reader.audit();
    await startConnect(reader, 3);
    await reader.audit();

    const placed = [];
    for (;;) {
      await reader.choices.or(reader.dialog).first().waitFor();
      if (await reader.dialog.count()) break;
      const [hex] = /^\w+/.exec(await reader.choices.first().textContent());
      const move = new RegExp(`Red.* ${hex}$`, "i");
      const told = (await reader.announced()).length;
      await reader.activate(reader.choices.first());
      placed.push(hex);
      const [answer] = await reader.hear(new RegExp(`${move.source}|again to go ahead`, "i"), told);
      if (!move.test(answer)) await reader.activate(reader.choices.first());
      await reader.hear(move);
    }
    assert.match(await reader.dialog.getAttribute("aria-label"), /^(Victory|Defeat)$/);
    const heard = await reader.hear(/^(Red|Blue) wins/);
    assert.equal(heard.length, 1, heard.join(" | "));
    const moves = (await reader.announced()).filter((line) => /place [A-C]\d$/i.test(line));
    assert.deepEqual(moves, [...new Set(moves)], "a move was announced twice");
    assert(moves.length >= 2 * placed.length - 1, `the bot's moves are missing from: ${moves}`);
    await reader.audit();
  });
}

test("keys walk the board, and each hex is read with its contents and legality", async (t) => {
  const reader = await open(t, ["rules/connect"]);
  const { keyboard } = reader.page;
  await startConnect(reader, 5);
  await reader.hex("B2").focus();
  await keyboard.press("ArrowDown");
  await reader.waitForFocus(reader.hex("B3"));
  assert.match(await reader.hex("B3").ariaSnapshot(), /B3.*can be chosen/);

  const element = await reader.hex("B3").elementHandle();
  await keyboard.press("Space");
  await reader.hear(/^Blue/);
  await reader.choices.first().waitFor();
  assert.match(await reader.hex("B3").ariaSnapshot(), /B3.*Red"/);
  assert(await element.evaluate((hex) => hex === document.activeElement), "the hex's element was replaced");

  await keyboard.press("ArrowUp"); // Space again at once would be half of a double press
  await reader.waitForFocus(reader.hex("B2"));
  await keyboard.press("ArrowDown");
  await keyboard.press("Space");
  await reader.page.getByRole("alert").filter({ hasText: /B3/ }).waitFor();
  const lines = await reader.announced();
  assert.equal(count(lines, lines.at(-1)), 1);
});

test("the focus goes both ways, and a dialog is modal and gives it back", async (t) => {
  const reader = await open(t, ["rules/connect"]);
  const { page } = reader;
  await reader.button("Start game").focus();
  await reader.button("New game").focus();
  await page.keyboard.press("Tab");
  await reader.waitForFocus(reader.button("Saved games"));

  await reader.button("Preferences").focus();
  await page.keyboard.press("Enter");
  await reader.waitForFocus(reader.button("Preferences", page.getByRole("dialog", { name: "Preferences" })));
  assert.equal(await reader.button("Start game").count(), 0);
  const symbols = page.getByRole("checkbox", { name: "Symbols" });
  assert(!(await symbols.isChecked()));
  await reader.activate(symbols);
  assert(await symbols.isChecked());
  await reader.waitForFocus(symbols);
  await reader.audit();
  await page.keyboard.press("Escape");
  await reader.waitForFocus(reader.button("Preferences"));
});

test("the rules read as headings, paragraphs and tables", async (t) => {
  const reader = await open(t, ["rules/connect"]);
  await startConnect(reader, 11);
  await reader.activate(reader.button("Rules"));
  const rules = await reader.page.getByRole("dialog", { name: "Connect" }).ariaSnapshot();
  assert.match(rules, /heading "Orders"/);
  assert.match(rules, /row "Place Put a stone on an empty hex"/);
  assert.doesNotMatch(rules, /\*\*/);
  await reader.audit();
});

for (const [name, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`elements lie over what they stand for, and a ${name} on one acts once`, async (t) => {
    const reader = await open(t, ["rules/connect"], device);
    const press = (element) => (device.hasTouch ? element.tap() : element.click());
    await reader.button("More", group(reader, "Size")).focus();
    await press(reader.button("Less", group(reader, "Size")));
    await group(reader, "Size").getByRole("status").filter({ hasText: "10" }).waitFor();
    await reader.activate(reader.button("More", group(reader, "Size")));
    await startConnect(reader, 5);
    await reader.settle(); // a phone's sheet slides up, and moves the board
    await press(reader.hex("C3"));
    await reader.hear(/^Blue/);
    assert.match(await reader.hex("C3").textContent(), /Red/);
    assert.equal(await reader.page.getByRole("alert").textContent(), "", "the hex was chosen twice");
  });
}

test("markup in a package's words stays text", async (t) => {
  const markup = '<img src=x onerror="document.title=1"><b>&amp;';
  const reader = await open(t, ["rules/connect"], DESKTOP, {
    "mods/marked/mod.lua": `return { id = "marked", name = [[${markup}]], version = "1.0.0", api = 1, kind = "mod" }`,
    "mods/marked/init.lua": `hm.rules.look("tooltip", function() return [[${markup}]] end)
      hm.rules.phase.change "play" { prompt = function() return [[${markup}]] end }`,
  });
  await reader.activate(reader.button(markup));
  await startConnect(reader, 11);
  assert.equal(await reader.hex("A1").textContent(), `A1, ${markup}, can be chosen`);
  assert.deepEqual(await reader.hear(/onerror/), [markup]);
  assert.equal(await reader.page.getByRole("main").locator("img, b").count(), 0);
});

const chooseFirst = (reader) => reader.activate(reader.choices.first());

/** Ends each phase as it comes, until that turn has begun. */
async function playOnTo(reader, name) {
  const next = reader.page.getByRole("button", { name: /^(End|Skip|Next)/, disabled: false });
  const begun = reader.page.getByRole("paragraph").or(reader.page.getByRole("heading")).filter({ hasText: name });
  for (await next.or(begun).first().waitFor(); !(await begun.count()); await next.or(begun).first().waitFor()) {
    await next.evaluateAll(([button]) => button?.click());
  }
}

const TURNS = {
  async surge(reader) {
    await chooseFirst(reader);
    await reader.activate(reader.button("Next Turn"));
    await reader.activate(reader.choices.filter({ hasText: "can march" }).first());
    await reader.button("Finish the path").waitFor();
    await reader.activate(reader.choices.filter({ hasText: "Unclaimed" }).first());
    await reader.hear(/^Your last order: Move A1 › \w+$/);
    await playOnTo(reader, /^Turn [23]/);
  },
  async hexland(reader) {
    await chooseFirst(reader);
    await reader.activate(reader.button("More", group(reader, "points")));
    await reader.activate(reader.button("Confirm"));
    await reader.hear(/^Your last order: Defend \w+ · 2$/);
    await playOnTo(reader, /^Round 2/);
  },
  async powerdisk(reader) {
    await reader.activate(reader.button(/^Oil Well/).first());
    await reader.hear(/^Build Well$/);
    await chooseFirst(reader);
    await reader.button(/Well/i, reader.board).first().waitFor();
    await playOnTo(reader, /^Turn 2/);
  },
  async wargame(reader) {
    await reader.activate(reader.button(/^(Close|Done)$/, reader.dialog));
    await chooseFirst(reader);
    await reader.hear(/^Move 3Arm$/);
    await chooseFirst(reader);
    await reader.button(/^A1.*3Arm/, reader.board).first().waitFor();
    await playOnTo(reader, /^Turn 2/);
  },
  async hexagistan(reader) {
    await chooseFirst(reader);
    await reader.page.getByRole("region", { name: "Order in hand" }).waitFor();
    await chooseFirst(reader);
    await reader.hear(/^Your last order: /);
    await playOnTo(reader, /^Turn 2/);
  },
};

const MODS_OF_PRESETS = { hexland: ["mods/fair_storms"], powerdisk: ["mods/canyon"] };

for (const [ruleset, playTurn] of Object.entries(TURNS)) {
  test(`a turn of ${ruleset} is played by activating elements`, async (t) => {
    const reader = await open(t, [`rules/${ruleset}`, ...(MODS_OF_PRESETS[ruleset] ?? [])]);
    if (ruleset in MODS_OF_PRESETS) await reader.activate(reader.button("Classic"));
    await group(reader, "Player 2").waitFor();
    for (const seats of await reader.button("Random").all()) await reader.activate(seats);
    await seat(reader, 1, "Human");
    await reader.activate(reader.button("Start game"));
    await playTurn(reader);
    await reader.audit();
  });
}

test("online, a name is typed, and chat is announced once and stays text", async (t) => {
  const markup = "<img src=x onerror=y>";
  const host = await Host.open(t, "connect", "--set", "size=3");
  const native = host.join(2);
  // The host stops before the tab is closed, which may then try to connect again.
  const tab = await newTab(t, { ...DESKTOP, allowedErrors: /ERR_CONNECTION_REFUSED/ });
  const reader = await Reader.open(tab, host.links.web_links[0]);
  const { page } = reader;
  const textbox = (name) => page.getByRole("textbox", { name });
  await reader.waitForFocus(textbox("Your name"));
  await page.keyboard.type("<b>Zoë</b>");
  await reader.activate(reader.button("Play", reader.dialog));

  await reader.activate(textbox("Write to everybody"));
  await reader.waitForFocus(textbox("Write to everybody"));
  await page.keyboard.type("hi");
  await page.keyboard.press("Enter");
  assert.deepEqual(await reader.hear(/: hi$/), ["Red: hi"]);
  assert.equal((await native("table")).seats[0].name, "<b>Zoë</b>");
  await native("chat", { text: markup });
  assert.equal((await reader.hear(/onerror=y>$/)).length, 1);
  assert.equal(await page.getByRole("main").locator("img, b").count(), 0);
  await reader.audit();
});
