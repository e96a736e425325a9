// The packages beside the page. games.json lists their files: {"files": ["rules/surge/init.lua", "mods/..."]}.
import { download, downloadIfThere } from "./download.js";
import { Failure } from "./status.js";

/** @param {ArrayBuffer} bytes */
function readList(bytes) {
  try {
    /** @type {string[]} */
    const files = JSON.parse(new TextDecoder().decode(bytes)).files;
    const stray = files.find((path) => !/^(rules|mods)\//.test(path) || path.split("/").includes(".."));
    if (stray !== undefined) throw new Error(`${stray} is not under rules/ or mods/`);
    return files;
  } catch (error) {
    throw new Failure("The list of games cannot be read", "Whoever made this site has to export it again.", `${error}`);
  }
}

/** @returns {Promise<[string, Uint8Array][]>} each file's path in the engine, and its bytes; none without a list */
export async function downloadGames() {
  const list = await downloadIfThere("games.json");
  const paths = list ? readList(list) : [];
  return Promise.all(paths.map(async (path) => [`/${path}`, new Uint8Array(await download(path))]));
}
