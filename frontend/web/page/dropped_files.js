// Opens a game file that is dropped on the page.

const MOST_BYTES = 256e6;

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./screen.js").Screen} screen
 * @param {File} file
 */
export async function openFile(engine, screen, file) {
  if (file.size > MOST_BYTES) return alert(`${file.name} is too large: a page opens games of up to 256 MB.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return alert(`${file.name} cannot be read. Choose a game's file, whose name ends in .hexmoot.`);
  let folder = 1; // a folder of its own, since a game of that name may be open
  while (engine.module.FS.analyzePath(`/opened/${folder}`).exists) folder++;
  const path = `/opened/${folder}/${file.name}`;
  engine.writeFile(path, new Uint8Array(bytes));
  screen.send("page_open_file", path);
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./screen.js").Screen} screen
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
