/** What stored things need of a page, besides IndexedDB. */
export type Page = Pick<Window, "localStorage" | "sessionStorage" | "addEventListener">;

/** Web storage throws when it is blocked or full. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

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

/** A stored value that is read afresh for each use, so that one tab never writes over another's. */
export class SavedValue<Value extends object> {
  /** Stands in while storage is full or blocked. */
  unsaved: Value | null = null;

  constructor(
    private readonly key: string,
    private readonly version: number,
    /** Throws at what is damaged. */
    private readonly parse: (data: unknown) => Value,
    private readonly initial: Value,
  ) {}

  read(): Value {
    return this.unsaved ?? this.#open().saved ?? this.initial;
  }

  write(value: Value) {
    this.#open().save(this.version, value);
    this.unsaved = JSON.stringify(this.#open().saved) === JSON.stringify(value) ? null : value;
  }

  #open() {
    return openStore(this.key, (stored) => {
      const { version, ...data } = stored as { version: unknown };
      return version === this.version ? this.parse(data) : undefined;
    });
  }
}

/** A value that this tab keeps through a reload. One of another version reads as nothing. */
export function tabStore<Value extends object>(key: string, version: number, page: Page = window) {
  return {
    read(): Value | undefined {
      const stored = attempt(() => JSON.parse(`${page.sessionStorage.getItem(key)}`));
      return stored?.version === version ? stored : undefined;
    },
    save: (value: Value) =>
      attempt(() => page.sessionStorage.setItem(key, JSON.stringify({ ...value, version }))),
  };
}

let persistence: Promise<boolean> | undefined;

/**
 * Asks the browser not to clear the site's storage when it is short of room, or the site goes
 * unvisited. Resolves with whether it agreed. A page asks once, as Firefox puts it to the user.
 */
export function askForPersistence(): Promise<boolean> {
  persistence ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return persistence;
}
