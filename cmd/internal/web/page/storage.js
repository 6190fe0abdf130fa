// The saved files, as bytes by name in IndexedDB. All from the first read until a
// commit is one transaction, which keeps other tabs out.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("lorraine", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return result(request);
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** Of the transaction under way. @type {Promise<IDBObjectStore> | undefined} */
let current;
/** @type {Map<string, Uint8Array>} */
const written = new Map();

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  database ??= open();
  return (await database).transaction("files", mode).objectStore("files");
}

export async function isEmpty() {
  return (await result((await begin("readonly")).count())) === 0;
}

/** @param {string} name */
export async function read(name) {
  current ??= begin("readwrite");
  return result((await current).get(name));
}

/**
 * Takes effect with the commit.
 * @param {string} name
 * @param {Uint8Array} data
 */
export function write(name, data) {
  written.set(name, data);
}

/** @returns {Promise<void>} */
export async function commit() {
  const [begun, changes] = [current ?? begin("readwrite"), [...written]];
  current = undefined;
  written.clear();
  const files = await begun;
  for (const [name, data] of changes) {
    if (data.length > 0) files.put(data, name);
    else files.delete(name);
  }
  return new Promise((resolve, reject) => {
    files.transaction.oncomplete = () => resolve();
    files.transaction.onabort = () => reject(files.transaction.error);
  });
}
