// The browser's storage, empty at the start of each test.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, vi } from "vitest";

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

export function webStorage(items = {}) {
  const methods = {
    getItem: (name) => storage[name] ?? null,
    setItem: (name, text) => Reflect.set(storage, name, text),
    removeItem: (name) => delete storage[name],
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}

/** What a library holds, in the order of the games' ids. */
export const storedIn = async (library) => (await library.database()).getAll("games");
