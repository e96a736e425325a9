// Starts the engine, and joins it to the page.
import { Bots } from "./bots.js";
import { writeClipboard } from "./clipboard.js";
import { downloadProgram } from "./download.js";
import { Engine } from "./engine.js";
import { measureText } from "./fonts.js";
import { chooseFile, downloadFile, listenForFiles } from "./game_files.js";
import { NO_GAMES, downloadGames } from "./games.js";
import { Images } from "./images.js";
import { layoutTypes, listenToKeys } from "./keys.js";
import { guardLeaving, readLink } from "./link.js";
import { Mirror } from "./mirror.js";
import { keepOffline } from "./offline.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointers.js";
import { startSaving } from "./saves.js";
import { Screen, toggleFullScreen } from "./screen.js";
import { Sockets } from "./sockets.js";
import { Speaker } from "./speaker.js";
import { Failure, hideStatus, showFailure } from "./status.js";
import { TextField } from "./text_field.js";
import { TurnAlerts } from "./turn.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

export const engine = new Engine(showFailure);
export const screen = new Screen(engine, canvas);
export const images = new Images(engine, () => screen.send("page_redraw"));
const painter = new Painter(engine, canvas, images);
const field = new TextField(engine, screen, /** @type {HTMLInputElement} */ (document.getElementById("field")));
export const mirror = new Mirror(engine, screen, field);
const wakeWindow = () => screen.send("page_wake");
const sockets = new Sockets(engine, wakeWindow);
const speaker = new Speaker(engine);
const alerts = new TurnAlerts();

/** @type {import("./hexmoot.js").Imports} */
const imports = {
  js_paint: painter.paint.bind(painter),
  js_find_image: images.find.bind(images),
  js_add_image: images.add.bind(images),
  js_measure_text: measureText.bind(null, engine),
  js_show_field: field.show.bind(field),
  js_hide_field: field.hide.bind(field),
  js_mirror_wants_frame: mirror.wantsFrame.bind(mirror),
  js_mirror_node: mirror.add.bind(mirror),
  js_mirror_show: mirror.show.bind(mirror),
  js_play_sound: speaker.play.bind(speaker),
  js_layout_types: layoutTypes,
  js_toggle_full_screen: toggleFullScreen,
  js_write_clipboard: (/** @type {number} */ text) => writeClipboard(engine.text(text)),
  js_set_title: (/** @type {number} */ title) => setTitle(engine.text(title)),
  js_wake: () => screen.wake(),
  js_announce_turn: (/** @type {number} */ whose, /** @type {number} */ at) => alerts.announce(whose, engine.text(at)),
  js_choose_file: () => chooseFile(engine, screen),
  js_download_file: (/** @type {number} */ path) => downloadFile(engine, engine.text(path)),
  ...sockets.imports,
  ...new Bots(engine).imports,
};

/** @param {string} title */
function setTitle(title) {
  if (document.title !== title) document.title = title;
}

async function startEngine() {
  await engine.start(await downloadProgram(), imports);
}

/**
 * @param {{ game: string, secret: string } | null} link
 * @param {string} opening
 */
function openWindow(link, opening) {
  const port = Number(location.port) || (location.protocol === "https:" ? 443 : 80);
  const host = location.hostname.replace(/^\[|\]$/g, "");
  const refusal = engine.call("page_open", link?.game ?? "", link?.secret ?? "", host, port, opening);
  if (refusal) throw new Failure("Hexmoot could not start", "Reload the page to try again.", engine.text(refusal));
}

export async function start() {
  guardLeaving(() => sockets.haveUnanswered);
  const link = readLink();
  const [{ files, opening }] = await Promise.all([link ? NO_GAMES : downloadGames(), startEngine()]);
  if (!link && files.length === 0) {
    throw new Failure("There is no game at this address", "Open the whole link that your host has sent you.");
  }
  for (const [path, bytes] of files) engine.writeFile(path, bytes);
  await startSaving(engine, link !== null);
  if (!link) alerts.driveWhileHidden(wakeWindow);
  openWindow(link, opening);
  screen.open();
  listenToPointers(screen, field);
  listenToKeys(screen, field);
  if (!link) listenForFiles(engine, screen); // a dropped file would take the place of the online game
  if (engine.hasCrashed) return;
  hideStatus();
  keepOffline();
  canvas.focus({ preventScroll: true });
}
