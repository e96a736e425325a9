// Runs tests/web/engine/main.c, natively or as WebAssembly.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const native = [join(root, "build/tests/web/engine/engine")];
export const wasm = [process.execPath, join(root, "tests/web/engine/run.js")];

/** Gives the lines of JSON that it prints. It starts in a folder of `files`: their texts, by path. */
export async function run([program, ...first], words, files = {}) {
  const folder = await mkdtemp(join(tmpdir(), "hexmoot-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    const env = { ...process.env, ENGINE_FILES: folder, HOME: folder, XDG_DATA_HOME: folder, HEXMOOT_PATH: "" };
    const options = { cwd: folder, env, timeout: 180_000, killSignal: "SIGKILL", maxBuffer: 1 << 28 };
    const { stdout } = await promisify(execFile)(program, [...first, ...words], options);
    return parseLines(stdout);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function parseLines(text) {
  return text.trimEnd().split("\n").map((line) => JSON.parse(line));
}

/** The pipe's replies. `seconds` is the scripts' time limit. */
export function pipe(engine, requests, { files = {}, seconds = 60 } = {}) {
  const lines = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  return run(engine, ["pipe", "requests.jsonl", String(seconds)], { ...files, "requests.jsonl": lines });
}
