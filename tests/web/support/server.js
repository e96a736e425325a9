// A plain file server on loopback, as a static site's host would be.
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** All that the page needs to be allowed. */
export const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
  "connect-src 'self'; worker-src 'self'; manifest-src 'self'";

/** The contents of every file under a folder, by `prefix` and its path from there. */
export async function filesIn(folder, prefix = "") {
  const files = {};
  async function walk(inner) {
    for (const entry of await readdir(inner, { withFileTypes: true })) {
      const path = join(inner, entry.name);
      if (entry.isDirectory()) await walk(path);
      else files[prefix + relative(folder, path)] = await readFile(path);
    }
  }
  await walk(folder);
  return files;
}

/** The built page, with some of the checkout's packages, such as "rules/surge", and further packages' files. */
export async function siteWith(packages, packageFiles = {}) {
  const games = { ...packageFiles };
  for (const name of packages) Object.assign(games, await filesIn(join(root, name), `${name}/`));
  const page = await filesIn(join(root, "build-web/page"));
  const contents = Object.values(games).map((bytes) => Buffer.from(bytes));
  const list = { files: Object.keys(games), sizes: contents.map(({ length }) => length) };
  return { ...page, "games.json": JSON.stringify(list), "games.data": Buffer.concat(contents) };
}

/** Serves `files`, their contents by path, from a sub-folder until the test ends. Gives that folder's URL. */
export async function serve(t, files, headers = { "Content-Security-Policy": POLICY }) {
  const server = createServer((request, response) => {
    const [, name] = /^\/some\/folder\/([^?]*)/.exec(request.url) ?? [];
    const path = name === "" ? "index.html" : decodeURIComponent(name);
    if (!Object.hasOwn(files, path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...headers }).end(files[path]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/some/folder/`;
}
