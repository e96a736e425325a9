// Starts keeping the player's files, and tells the player when that goes wrong.
import { downloadFile } from "./game_files.js";
import { LAST_GAME, readContents } from "./home.js";
import { hideNotice, showNotice } from "./notice.js";
import { FileStorage } from "./storage.js";

const FULL =
  "This browser's storage is full, so your game is not being saved. You can play on. To keep the game, " +
  "download it before you close this tab, or delete some saved games.";
const REFUSED =
  "This browser refuses storage to this page, so your game is not being saved. You can play on. To keep the game, " +
  "download it before you close this tab.";
const COPIED =
  "This game was also played in another tab. Nothing is lost: this tab goes on with a copy, and both are in " +
  "Saved games.";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {boolean} isOnline then only preferences are at stake, which is not worth a notice
 */
export async function startSaving(engine, isOnline) {
  const download = () => downloadFile(engine, readContents(engine, LAST_GAME)?.target ?? LAST_GAME);
  /** @param {unknown} error */
  function failed(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!isOnline) showNotice(isFull ? FULL : REFUSED, { "Download the game": download });
  }
  const storage = new FileStorage(engine, { failed, recovered: hideNotice, copied: () => showNotice(COPIED) });
  await storage.open();
}
