import { attempt } from "../library/web-storage";

/** A value kept in the browser's storage, as JSON. */
export interface Store<Value> {
  /** What was there when the store was opened. */
  saved: Value | undefined;
  save(version: number, data: object): void;
}

/**
 * Opens `key`. What `read` refuses, be it damaged or from a later version, is left untouched,
 * and the store moves on to `key.1`, `key.2` and so on. Blocked or full storage keeps nothing.
 */
export function openStore<Value>(
  key: string,
  read: (data: unknown) => Value | undefined,
): Store<Value> {
  function findSlot(): { slot: string; saved?: Value } {
    for (let number = 0; ; number++) {
      const slot = number ? `${key}.${number}` : key;
      const text = localStorage.getItem(slot);
      const saved = text === null ? undefined : attempt(() => read(JSON.parse(text)));
      if (text === null || saved !== undefined) return { slot, saved };
    }
  }
  return {
    saved: attempt(findSlot)?.saved,
    // The slot is found afresh, as a later version in another tab may have written since.
    save: (version, data) =>
      attempt(() => localStorage.setItem(findSlot().slot, JSON.stringify({ version, ...data }))),
  };
}
