// A page that is closing cannot wait for the database. It leaves what it has yet to write in
// `localStorage`, which takes it at once, and the next page to open moves it into the library.

import { newId } from "../model/game";
import { attempt, type Page } from "../platform/web-storage";
import type { Change } from "./library";
import { type Bookmark, VERSION } from "./schema";

const PREFIX = "outflank/unsaved/";

export class Journal {
  readonly #name = PREFIX + newId();
  #isWritten = false;

  constructor(
    private readonly key: string,
    private readonly page: Page,
  ) {}

  write(changes: Change[], bookmark: Bookmark | null) {
    const text = JSON.stringify({ version: VERSION, key: this.key, changes, bookmark });
    attempt(() => this.page.localStorage.setItem(this.#name, text));
    this.#isWritten = true;
  }

  clear() {
    if (this.#isWritten) this.#remove(this.#name);
    this.#isWritten = false;
  }

  /** What other pages left, the oldest first, and how to drop it once it has been written. */
  leftovers(): { changes: Change[]; bookmark: Bookmark | null; drop(): void } {
    const names = attempt(() => Object.keys(this.page.localStorage)) ?? [];
    const found = names.flatMap((name) => {
      const isAnothers = name.startsWith(PREFIX) && name !== this.#name;
      const text = isAnothers && this.page.localStorage.getItem(name);
      const entry = text && attempt(() => JSON.parse(text));
      const isOurs =
        entry?.version === VERSION && entry.key === this.key && Array.isArray(entry.changes);
      return isOurs
        ? [{ name, text, changes: entry.changes as Change[], bookmark: entry.bookmark }]
        : [];
    });
    const changes = found.flatMap((one) => one.changes).sort((a, b) => a.changed - b.changed);
    const latest = found.find((one) => one.changes.some((change) => change === changes.at(-1)));
    return {
      changes,
      bookmark: latest?.bookmark ?? null,
      drop: () => {
        // A page that was only hidden may have written more since.
        for (const { name, text } of found) {
          if (this.page.localStorage.getItem(name) === text) this.#remove(name);
        }
      },
    };
  }

  #remove(name: string) {
    attempt(() => this.page.localStorage.removeItem(name));
  }
}
