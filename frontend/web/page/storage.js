// Keeps the player's folder and the database in agreement, after every step.
//
// A tab takes up what other tabs store, so two windows share a game file as they do on the desktop. If both have added
// to one game at once, neither's steps are dropped: the later tab's game goes on as a copy.
import { DATABASE_NAME, readChanged, update } from "./database.js";
import { GAME_EXTENSION, LAST_GAME, isGame, readContents, startsWith, watchHome, writeContents } from "./home.js";

/** @import { Contents, StoredFile } from "./database.js" */

/**
 * @typedef {object} StorageListener
 * @property {(error: unknown) => void} failed
 * @property {() => void} recovered all that had failed is stored
 * @property {() => void} copied
 */

const newRevision = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class FileStorage {
  /** @type {Set<string>} paths that have changed here, and wait their turn */
  #changed = new Set();
  /** @type {Set<string>} those that are being stored, or could not be */
  #unstored = new Set();
  /** @type {Map<string, string>} by key: the revision that this tab's file comes from */
  #revisions = new Map();
  /** @type {Map<string, string>} A file's key is its path, unless it has changed places with a copy. */
  #keys = new Map();
  #otherTabs = typeof BroadcastChannel === "function" ? new BroadcastChannel(DATABASE_NAME) : null;
  #queue = Promise.resolve();
  #isLoading = false;
  #hasFailed = false;
  #engine;
  #listener;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {StorageListener} listener
   */
  constructor(engine, listener) {
    this.#engine = engine;
    this.#listener = listener;
  }

  /** Loads the files, and watches them from then on. A failure goes to the listener. */
  open() {
    watchHome(this.#engine, (path) => this.#noteChange(path));
    const load = () => this.#enqueue(() => this.#load());
    this.#otherTabs?.addEventListener("message", load);
    document.addEventListener("visibilitychange", () => document.hidden || load());
    window.addEventListener("beforeunload", (event) => this.unstoredGames.length > 0 && event.preventDefault());
    return load();
  }

  /** The paths of games that closing the tab would take steps from. */
  get unstoredGames() {
    return [...this.#changed, ...this.#unstored].filter(isGame);
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    return (this.#queue = this.#queue.then(task).catch((error) => this.#fail(error)));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#hasFailed) this.#listener.failed(error);
    this.#hasFailed = true;
  }

  /**
   * Storing starts once the engine's call has returned, so a step is stored whole.
   * @param {string} path
   */
  #noteChange(path) {
    if (this.#isLoading) return;
    if (this.#changed.size === 0) this.#enqueue(() => this.#storeChanges());
    this.#changed.add(path);
  }

  /** @param {string} path */
  #keyOf(path) {
    return this.#keys.get(path) ?? path;
  }

  /** @param {string} key */
  #pathOf(key) {
    return [...this.#keys].find((entry) => entry[1] === key)?.[0] ?? key;
  }

  async #load() {
    for (const file of await readChanged(this.#revisions)) {
      const path = this.#pathOf(file.key);
      if (this.#changed.has(path) || this.#unstored.has(path)) continue;
      this.#isLoading = true;
      try {
        writeContents(this.#engine, path, { ...file, target: file.target && this.#pathOf(file.target) });
      } finally {
        this.#isLoading = false;
      }
      this.#revisions.set(file.key, file.revision);
    }
  }

  /** Each file has a transaction of its own, and deletions go first, so that they work when the storage is full. */
  async #storeChanges() {
    for (const path of this.#changed) this.#unstored.add(path);
    this.#changed.clear();
    const files = [...this.#unstored].map((path) => ({ path, mine: readContents(this.#engine, path) }));
    files.sort((a, b) => Number(a.mine !== null) - Number(b.mine !== null));
    await Promise.all(files.map(({ path, mine }) => this.#store(path, mine).catch((error) => this.#fail(error))));
    this.#otherTabs?.postMessage("changed");
    if (this.#unstored.size > 0) return;
    if (this.#hasFailed) this.#listener.recovered();
    this.#hasFailed = false;
    await this.#load();
  }

  /**
   * @param {string} path
   * @param {Contents | null} mine
   */
  async #store(path, mine) {
    const key = this.#keyOf(path);
    if (mine?.target) mine.target = this.#keyOf(mine.target);
    const matters = mine || this.#revisions.has(key); // a temporary file does not
    const done = matters ? await update(key, (stored) => this.#decide(key, mine, stored)) : "keep";
    this.#unstored.delete(path);
    if (typeof done === "string" || done.key !== key) this.#revisions.delete(key);
    if (typeof done === "string") return;
    this.#revisions.set(done.key, done.revision);
    if (done.key === key) return;
    this.#keys.set(path, done.key).set(done.key, key); // the engine goes on writing to `path`
    this.#noteChange(LAST_GAME);
    this.#listener.copied();
  }

  /**
   * @param {string} key
   * @param {Contents | null} mine
   * @param {StoredFile | undefined} stored
   * @returns {StoredFile | "delete" | "keep"}
   */
  #decide(key, mine, stored) {
    const isAsKnown = !stored || stored.revision === this.#revisions.get(key);
    if (!mine) return isAsKnown ? "delete" : "keep";
    const file = { ...mine, key, revision: newRevision() };
    if (isAsKnown || !isGame(key) || !mine.bytes || !stored.bytes || startsWith(mine.bytes, stored.bytes)) return file;
    if (startsWith(stored.bytes, mine.bytes)) return "keep";
    return { ...file, key: `${key.slice(0, -GAME_EXTENSION.length)}-${Date.now()}${GAME_EXTENSION}` };
  }
}
