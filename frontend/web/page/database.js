// The player's files in IndexedDB. Each site has a database of its own, which its tabs share.

/**
 * @typedef {object} Contents
 * @property {Uint8Array} [bytes] of a file
 * @property {string} [target] of a link
 * @property {number} modified
 * @typedef {Contents & { key: string, revision: string }} StoredFile Each write gives it a new revision.
 */

export const DATABASE_NAME = `hexmoot ${new URL(".", location.href).pathname}`;

/** A browser can leave a request for storage unanswered. */
const LONGEST_WAIT_MS = 10_000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("files", { keyPath: "key" }).createIndex("revision", "revision");
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("the database did not open")), LONGEST_WAIT_MS);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = null;
      };
      resolve(database);
    };
  });
}

/**
 * Settles once the transaction has. What a callback throws inside `guard` aborts it.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, guard: (callback: () => void) => () => void) => void} work
 */
async function transact(mode, work) {
  const database = await (connection ??= connect()).catch((error) => {
    connection = null;
    throw error;
  });
  await new Promise((resolve, reject) => {
    const transaction = database.transaction("files", mode);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    work(transaction.objectStore("files"), (callback) => () => {
      try {
        callback();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  });
}

/**
 * The files whose revisions are not the known ones.
 * @param {Map<string, string>} known
 */
export async function readChanged(known) {
  /** @type {StoredFile[]} */
  const changed = [];
  await transact("readonly", (files) => {
    const request = files.index("revision").openKeyCursor();
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      if (known.get(String(cursor.primaryKey)) !== cursor.key) {
        const reading = files.get(cursor.primaryKey);
        reading.onsuccess = () => changed.push(reading.result);
      }
      cursor.continue();
    };
  });
  return changed;
}

/**
 * Reads a file and acts on it, with no other tab in between.
 * @param {string} key
 * @param {(stored: StoredFile | undefined) => StoredFile | "delete" | "keep"} decide may give a file of another key
 */
export async function update(key, decide) {
  /** @type {ReturnType<typeof decide>} */
  let decision = "keep";
  await transact("readwrite", (files, guard) => {
    const request = files.get(key);
    request.onsuccess = guard(() => {
      decision = decide(request.result);
      if (decision === "delete") files.delete(key);
      else if (decision !== "keep") files[decision.key === key ? "put" : "add"](decision);
      files.transaction.commit?.();
    });
  });
  return /** @type {ReturnType<typeof decide>} */ (decision);
}
