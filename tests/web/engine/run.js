// Runs main.c's WebAssembly: node run.js ARGUMENT...
// As in a page, its files are in memory. They are copies of the bundled games, and of the folder ENGINE_FILES if that
// is set, which is where it starts.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const built = join(root, "build-web/tests/web/engine/engine");

function copyIn(FS, from, to) {
  if (!statSync(from).isDirectory()) return FS.writeFile(to, readFileSync(from));
  FS.mkdir(to);
  for (const name of readdirSync(from)) copyIn(FS, join(from, name), `${to}/${name}`);
}

const start = createRequire(import.meta.url)(`${built}.js`);
const { FS, callMain } = await start({
  wasmBinary: readFileSync(`${built}.wasm`),
  quit: (status, error) => {
    if (error?.name !== "ExitStatus") throw error;
    process.exitCode = status;
  },
});
for (const folder of ["rules", "mods"]) copyIn(FS, join(root, folder), `/${folder}`);
if (process.env.ENGINE_FILES) {
  copyIn(FS, process.env.ENGINE_FILES, "/files");
  FS.chdir("/files");
}
callMain(process.argv.slice(2));
