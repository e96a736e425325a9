// Game files and zips on their way in and out of the browser: chosen, dropped and downloaded.
import { GAME_EXTENSION, LAST_GAME, SAVES, readContents, startsWith } from "./home.js";
import { showNotice } from "./notice.js";

/** @import { Engine } from "./engine.js" */
/** @import { Screen } from "./screen.js" */

const MOST_BYTES = 256e6;
const ZIP_START = Uint8Array.of(0x50, 0x4b, 3, 4);

/** The latest zip stays, in case the player agrees to its replacing a package. */
let zipPath = "";

/** @param {string} name */
const stemOf = (name) => [...name.replace(/^\.+|[/\p{Cc}]/gu, "")].slice(0, 50).join("");

/**
 * Among the saved games: the path of one of that name with the same bytes, or else a free one.
 * @param {Engine} engine
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function placeFor(engine, name, bytes) {
  const stem = stemOf(name.replace(/\.hexmoot(\.\w+)?$/i, ""));
  for (let copy = 1; ; copy++) {
    const path = `${SAVES}${stem || "game"}${copy > 1 ? `-${copy}` : ""}${GAME_EXTENSION}`;
    const there = readContents(engine, path)?.bytes;
    if (!there || (there.length === bytes.length && startsWith(there, bytes))) return { path, isNew: !there };
  }
}

/**
 * Its name is kept, for messages.
 * @param {Engine} engine
 * @param {Screen} screen
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function installZip(engine, screen, name, bytes) {
  if (zipPath) engine.module.FS.unlink(zipPath);
  zipPath = `/${stemOf(name.replace(/\.zip$/i, "")) || "package"}.zip`;
  engine.writeFile(zipPath, bytes);
  screen.send("page_open_file", zipPath.slice(1));
}

/**
 * A game joins the saved games, if it opens.
 * @param {Engine} engine
 * @param {Screen} screen
 * @param {File} file
 */
async function openFile(engine, screen, file) {
  if (file.size > MOST_BYTES) return showNotice(`${file.name} is too large: a page opens files of up to 256 MB.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return showNotice(`${file.name} cannot be read. Choose a game's .hexmoot file, or a package's .zip.`);
  const bytes = new Uint8Array(buffer);
  if (/\.zip$/i.test(file.name) || startsWith(bytes, ZIP_START)) return installZip(engine, screen, file.name, bytes);
  const { path, isNew } = placeFor(engine, file.name, bytes);
  if (isNew) engine.writeFile(path, bytes);
  screen.send("page_open_file", path);
  if (isNew && readContents(engine, LAST_GAME)?.target !== path) engine.module.FS.unlink(path);
}

/**
 * @param {Engine} engine
 * @param {Screen} screen
 */
export function chooseFile(engine, screen) {
  // It has no `accept`, with which iOS would offer no file of an unknown type.
  const input = Object.assign(document.createElement("input"), { id: "file", type: "file", hidden: true });
  document.getElementById("file")?.remove();
  document.body.append(input);
  input.onchange = () => input.files?.[0] && openFile(engine, screen, input.files[0]);
  input.click();
}

/**
 * @param {Engine} engine
 * @param {Screen} screen
 */
export function listenForFiles(engine, screen) {
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(engine, screen, file);
  });
}

/**
 * @param {Engine} engine
 * @param {string} path
 */
export function downloadFile(engine, path) {
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (readContents(engine, path)?.bytes);
  if (!bytes) return;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.slice(path.lastIndexOf("/") + 1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
