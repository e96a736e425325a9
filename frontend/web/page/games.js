// The packages beside the page, as `hexmoot export` writes them. games.data has their files end to end, and games.json
// is {"files": ["rules/surge/init.lua", "mods/..."], "sizes": [1234, ...]}. It may have an "opening": the ids of the
// ruleset and the mods that the site opens on.
import { download, downloadIfThere } from "./download.js";
import { Failure } from "./status.js";

/**
 * @typedef {object} Games
 * @property {[string, Uint8Array][]} files each one's path in the engine, and its bytes
 * @property {string} opening the ids, with spaces between
 */

/** @type {Games} */
export const NO_GAMES = { files: [], opening: "" };

/**
 * @param {ArrayBuffer} list
 * @param {ArrayBuffer} data
 * @returns {Games}
 */
function unpack(list, data) {
  /** @type {{ files: string[], sizes: number[], opening?: string[] }} */
  const { files, sizes, opening = [] } = JSON.parse(new TextDecoder().decode(list));
  const stray = files.find((path) => !/^(rules|mods)\//.test(path) || path.split("/").includes(".."));
  if (stray !== undefined) throw new Error(`${stray} is not under rules/ or mods/`);
  if (sizes.reduce((sum, size) => sum + size, 0) !== data.byteLength) throw new Error("games.data has the wrong size");
  let end = 0;
  return {
    files: files.map((path, i) => [`/${path}`, new Uint8Array(data.slice(end, (end += sizes[i])))]),
    opening: opening.join(" "),
  };
}

/** None, without a list. */
export async function downloadGames() {
  const list = await downloadIfThere("games.json");
  if (!list) return NO_GAMES;
  const data = await download("games.data");
  try {
    return unpack(list, data);
  } catch (error) {
    throw new Failure("The list of games cannot be read", "Whoever made this site has to export it again.", `${error}`);
  }
}
