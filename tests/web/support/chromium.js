// Starts the system's Chromium, without its calls home.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

export function launchChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find((path) => existsSync(path));
  assert(executablePath, "chromium is not on the PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: FLAGS });
}
