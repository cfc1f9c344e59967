// Whole files in IndexedDB. Each has a stamp that changes with it, so that a tab never writes over another's work.

const DATABASE = "chuhe";
const VERSION = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The connection is not kept, so that a later version can always upgrade the database.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stamps: IDBObjectStore, files: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => ["stamps", "files"].forEach((name) => opening.result.createObjectStore(name));
  const database = await resultOf(opening);
  const transaction = database.transaction(["stamps", "files"], mode);
  database.close(); // once the transaction is over
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([
    work(transaction.objectStore("stamps"), transaction.objectStore("files")),
    committed,
  ]);
  return result;
}

/**
 * @param {string} name
 * @param {string | undefined} knownStamp
 * @returns {Promise<{stamp: string, bytes: Uint8Array} | null>} null if there is no other than the known one
 */
export function readIfChanged(name, knownStamp) {
  return inTransaction("readonly", async (stamps, files) => {
    const stamp = await resultOf(stamps.get(name));
    return stamp && stamp !== knownStamp ? { stamp, bytes: await resultOf(files.get(name)) } : null;
  });
}

/**
 * @param {string} name
 * @param {string | undefined} knownStamp
 * @param {Uint8Array} bytes
 * @returns {Promise<string | null>} the new stamp; null if another tab has changed the file, which then stays
 */
export function writeUnlessChanged(name, knownStamp, bytes) {
  return inTransaction("readwrite", async (stamps, files) => {
    const found = await resultOf(stamps.get(name));
    if (found && found !== knownStamp) return null;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    files.put(bytes, name);
    stamps.put(stamp, name);
    return stamp;
  });
}
