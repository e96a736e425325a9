// The real program as a host and as a player, and a line to it that can be cut. All of it is on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "./server.js";

const PROGRAM = join(root, "build/hexmoot");

/** A game file in a folder of its own, which goes when the test ends, with every process that was started there. */
export class Host {
  #children = [];

  constructor(t) {
    this.folder = mkdtempSync(join(tmpdir(), "hexmoot-web-"));
    this.game = join(this.folder, "game.hexmoot");
    const env = { XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder, HEXMOOT_PAGE: join(root, "build-web/page") };
    this.options = { cwd: this.folder, env: { ...process.env, ...env } };
    t.after(async () => {
      await Promise.all(this.#children.map(kill));
      rmSync(this.folder, { recursive: true });
    });
  }

  /** Makes a game of those rules, and serves it. */
  static async open(t, rules, ...options) {
    const host = new Host(t);
    host.run("new", rules, host.game, ...options);
    await host.serve();
    return host;
  }

  run(...words) {
    return execFileSync(PROGRAM, words, { ...this.options, encoding: "utf8" });
  }

  /** Port 0 is that of last time, if there was one. `links` is then what `serve --json` printed. */
  async serve(address = "127.0.0.1:0") {
    this.server = this.#start("serve", this.game, "--listen", address, "--json", "--quiet");
    this.links = await this.server.read();
  }

  kill() {
    return kill(this.server.child);
  }

  /** A native player in that seat: a function that sends a request of `join --pipe`, and gives its reply. */
  join(seat) {
    const { child, read } = this.#start("join", this.links.links[seat - 1], "--pipe");
    return async (cmd, fields) => {
      child.stdin.write(`${JSON.stringify({ cmd, ...fields })}\n`);
      const reply = await read();
      assert(reply.ok, reply.error);
      return reply;
    };
  }

  /** The text of every order in the game file. */
  orders() {
    const lines = readFileSync(this.game, "utf8").split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line)).flatMap(({ kind, text }) => (kind === "order" ? [text] : []));
  }

  #start(...words) {
    const child = spawn(PROGRAM, words, { ...this.options, stdio: ["pipe", "pipe", "inherit"] });
    this.#children.push(child);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const read = async () => JSON.parse((await lines.next()).value ?? assert.fail(`${words[0]} has stopped`));
    return { child, read };
  }
}

async function kill(child) {
  if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
}

/** Stands between a browser and the server of a web link, until the test ends. `link` is the same link, through it. */
export class Line {
  #pairs = new Set();
  isDown = false;

  /** All that browsers have sent, in which a WebSocket's messages are masked. */
  sent = "";

  static async to(t, link) {
    const line = new Line();
    const url = new URL(link);
    const port = Number(url.port);
    const server = createServer((browser) => (line.isDown ? browser.destroy() : line.#relay(browser, port)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => (server.close(), line.cut()));
    url.port = server.address().port;
    line.link = url.href;
    return line;
  }

  #relay(browser, port) {
    const pair = { browser, server: connect(port, "127.0.0.1"), loses: [] };
    this.#pairs.add(pair);
    browser.on("data", (bytes) => (this.sent += bytes.toString("latin1")));
    for (const [from, to, way] of [
      [pair.browser, pair.server, "requests"],
      [pair.server, pair.browser, "replies"],
    ]) {
      from.on("data", (bytes) => pair.loses.includes(way) || to.write(bytes));
      from.on("close", () => pair.loses.includes(way) || to.end());
      from.on("error", () => {});
    }
  }

  /** The connections that are open just now lose their "requests", their "replies" or both, and nobody is told. */
  lose(...ways) {
    for (const pair of this.#pairs) pair.loses = ways;
  }

  cut() {
    for (const { browser, server } of this.#pairs) [browser, server].forEach((socket) => socket.destroy());
    this.#pairs.clear();
  }
}
