import { type IDBPDatabase, openDB } from "idb";

/** A browser may never answer, or another page may hold the database. A board must not wait for ever. */
export const TIMEOUT_MS = 10_000;

export function withTimeout<Result>(work: Promise<Result>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("The database did not answer.")), TIMEOUT_MS);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

/** Opens a database, which `create` sets up the first time. After `onClosed` it must be opened anew. */
export async function openDatabase<Schema>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
  onClosed: () => void,
): Promise<IDBPDatabase<Schema>> {
  const opening: Promise<IDBPDatabase<Schema>> = openDB<Schema>(name, 1, {
    upgrade: create,
    // A later version, or the user clearing the site's data, must not have to wait for this page.
    blocking() {
      onClosed();
      void opening.then((database) => database.close());
    },
    terminated: onClosed,
  });
  return withTimeout(opening);
}

/** Otherwise a browser may clear the site's databases when it is short of room, or goes unvisited. */
export function askForPersistence() {
  navigator.storage?.persist?.().catch(() => {});
}
