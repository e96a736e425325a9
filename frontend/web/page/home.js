// The player's folder in the engine's file system, which is in memory.

const HOME = "/home/web_user/";
export const SAVES = `${HOME}.local/share/hexmoot/saves/`;
export const LAST_GAME = `${HOME}.local/share/hexmoot/last-game`;
export const GAME_EXTENSION = ".hexmoot";

/** @param {string} path */
export const isGame = (path) => path.startsWith(SAVES) && path.endsWith(GAME_EXTENSION);

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array} start
 */
export const startsWith = (bytes, start) => start.length <= bytes.length && start.every((byte, i) => byte === bytes[i]);

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string} path
 * @returns {import("./database.js").Contents | null}
 */
export function readContents({ module: { FS } }, path) {
  if (!FS.analyzePath(path, true).exists) return null;
  const { mode, mtime } = FS.lstat(path);
  const modified = Number(mtime);
  if (FS.isLink(mode)) return { target: FS.readlink(path), modified };
  return FS.isFile(mode) ? { bytes: FS.readFile(path), modified } : null;
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string} path
 * @param {import("./database.js").Contents} contents
 */
export function writeContents(engine, path, { bytes, target, modified }) {
  const { FS } = engine.module;
  if (bytes) {
    engine.writeFile(path, bytes);
    FS.utime(path, modified, modified);
    return;
  }
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  if (FS.analyzePath(path, true).exists) FS.unlink(path);
  FS.symlink(target ?? "", path);
}

/**
 * Calls `onChange` with each path in the folder that is about to be written, made or removed.
 * @param {import("./engine.js").Engine} engine
 * @param {(path: string) => void} onChange
 */
export function watchHome({ module: { FS } }, onChange) {
  const calls = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (FS));
  /** @type {(path: string) => string[]} what follows `path` in the path of each file at or below it */
  const tailsOf = (path) => {
    if (!FS.analyzePath(path, true).exists || !FS.isDir(FS.lstat(path).mode)) return [""];
    const names = FS.readdir(path).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => tailsOf(`${path}/${name}`).map((tail) => `/${name}${tail}`));
  };
  /** @type {Record<string, (...values: any[]) => unknown[]>} */
  const pathsOf = {
    write: (stream) => [stream.path],
    ftruncate: (descriptor) => [calls.getStream(descriptor)?.path],
    rename: (from, to) => tailsOf(from).flatMap((tail) => [from + tail, to + tail]),
    symlink: (_, path) => [path],
    unlink: (path) => [path],
  };
  for (const [name, paths] of Object.entries(pathsOf)) {
    const original = calls[name];
    calls[name] = (/** @type {unknown[]} */ ...values) => {
      for (const path of paths(...values)) if (typeof path === "string" && path.startsWith(HOME)) onChange(path);
      return original.apply(FS, values);
    };
  }
}
