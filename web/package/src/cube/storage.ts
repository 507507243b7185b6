/** The browser's database of large tables. */

import { PuzzleError } from "../errors.js";

const DATABASE = "puzzle-core";
const STORE = "tables";

export interface StoredTable {
  readonly checksum: string;
  readonly contents: Blob;
}

export function hasStorage(): boolean {
  return typeof indexedDB === "object";
}

export async function storedNames(): Promise<string[]> {
  return hasStorage()
    ? (await transact("readonly", (store) => store.getAllKeys())).map(String)
    : [];
}

/** What is stored under `name`, which may be anything. */
export function readStored(name: string): Promise<Partial<StoredTable> | undefined> {
  return transact("readonly", (store) => store.get(name));
}

export async function writeStored(name: string, table: StoredTable): Promise<void> {
  await transact("readwrite", (store) => store.put(table, name));
}

export async function removeStored(name: string): Promise<void> {
  await transact("readwrite", (store) => store.delete(name));
}

/** Makes one request, whole or not at all. */
async function transact<Result>(
  mode: IDBTransactionMode,
  request: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  let database: IDBDatabase | undefined;
  try {
    const transaction = (database = await open()).transaction(STORE, mode);
    const made = request(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(made.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    const cause = hasStorage() ? String(error) : "there is no IndexedDB here";
    throw new PuzzleError(`the storage of tables cannot be used: ${cause}`, { kind: "io" });
  } finally {
    database?.close();
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
