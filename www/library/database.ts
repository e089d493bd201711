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

/** What a handle throws once it has died, which iOS lets happen without a `close` event. */
const DEAD_HANDLE = ["InvalidStateError", "UnknownError"];

/** A database that is opened when it is needed, and again whenever its handle is lost. */
export class Database<Schema> {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;
  #handle: IDBPDatabase<Schema> | undefined;

  /** `create` sets it up the first time. */
  constructor(
    readonly name: string,
    private readonly create: (database: IDBPDatabase<Schema>) => void,
  ) {}

  /** Opens it if need be. A failure stands until `reset`. */
  database(): Promise<IDBPDatabase<Schema>> {
    this.#opening ??= this.open();
    return this.#opening;
  }

  /** Runs `work`, and runs it once more on a new handle if the old one turns out to be dead. */
  async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const database = await this.database();
    try {
      return await work(database);
    } catch (error) {
      if (!DEAD_HANDLE.includes((error as Error | null)?.name ?? "")) throw error;
      this.#close(database);
      return work(await this.database());
    }
  }

  protected reset() {
    this.#opening = this.#handle = undefined;
  }

  protected async open(): Promise<IDBPDatabase<Schema>> {
    const close = () => void opening.then((database) => this.#close(database));
    const opening: Promise<IDBPDatabase<Schema>> = openDB<Schema>(this.name, 1, {
      upgrade: this.create,
      // A later version, or the user clearing the site's data, must not have to wait for this page.
      blocking: close,
      terminated: close,
    });
    this.#handle = await withTimeout(opening);
    return this.#handle;
  }

  #close(database: IDBPDatabase<Schema>) {
    database.close();
    if (database === this.#handle) this.reset();
  }
}
