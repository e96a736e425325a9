// Fetches the files that lie beside the page.
import { Failure } from "./status.js";

/**
 * @param {string} path
 * @returns {Promise<ArrayBuffer | null>} null if there is no such file
 */
export async function downloadIfThere(path) {
  try {
    const response = await fetch(new URL(path.split("/").map(encodeURIComponent).join("/"), import.meta.url));
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.arrayBuffer();
  } catch (error) {
    throw Failure.toDownload(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {string} path */
export async function download(path) {
  const bytes = await downloadIfThere(path);
  if (!bytes) throw Failure.toDownload(`${path}: the server has no such file`);
  return bytes;
}

export async function downloadProgram() {
  const bytes = await download("hexmoot.wasm");
  return WebAssembly.compile(bytes).catch((error) => {
    const advice = "The download was damaged, or this browser is too old or does not allow WebAssembly. Try a reload.";
    throw new Failure("Hexmoot could not start", advice, `hexmoot.wasm: ${error}`);
  });
}
