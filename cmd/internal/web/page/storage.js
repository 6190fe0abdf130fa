// The saved files, as bytes by name in IndexedDB, whose transactions keep tabs apart.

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
/** @type {IDBObjectStore} */
let locked;

/** @param {IDBTransactionMode} mode */
async function files(mode) {
  database ??= open();
  return (await database).transaction("files", mode).objectStore("files");
}

export async function isEmpty() {
  return (await result((await files("readonly")).count())) === 0;
}

/** @param {string} name */
export async function read(name) {
  return result((await files("readonly")).get(name));
}

/** Reads a file, and keeps others out until a write that follows at once. @param {string} name */
export async function lock(name) {
  locked = await files("readwrite");
  return result(locked.get(name));
}

/**
 * @param {string} name
 * @param {Uint8Array} data
 * @returns {Promise<void>}
 */
export function write(name, data) {
  return new Promise((resolve, reject) => {
    const { transaction } = locked;
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    if (data.length > 0) locked.put(data, name);
    else locked.delete(name);
  });
}
