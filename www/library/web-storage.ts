/** What the library needs of a page, besides IndexedDB. */
export type Page = Pick<Window, "localStorage" | "sessionStorage" | "addEventListener">;

/** Web storage throws when it is blocked or full. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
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
