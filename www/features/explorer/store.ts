import type { DBSchema, IDBPDatabase } from "idb";
import { Database } from "../../library/database";
import { attempt } from "../../platform/web-storage";
import type { Archive, GameTable } from "./archive";

/** Apart from the library, so that its version and its transactions are its own. */
export const DATABASE = "outflank-archives";
const STORES = ["archives", "files", "tables"] as const;

interface Schema extends DBSchema {
  archives: { key: string; value: Archive };
  files: { key: string; value: Blob };
  tables: { key: string; value: GameTable };
}

function createStores(database: IDBPDatabase<Schema>) {
  database.createObjectStore("archives", { keyPath: "id" });
  database.createObjectStore("files");
  database.createObjectStore("tables");
}

/** A write. Only that of an archive which is not yet in the database has its file. */
interface Change {
  archive: Archive;
  file?: Blob;
  table?: GameTable;
}

/** Where archives are kept. What the database cannot take stays in memory, and is used from there. */
export class ArchiveStore extends Database<Schema> {
  /** Whether the database could not be read when that was last tried. */
  isBlocked = false;
  readonly #unsaved = new Map<string, Change>();

  constructor() {
    super(DATABASE, createStores);
  }

  /** Whether an archive will be gone when the page is closed. */
  isUnsaved(id: string): boolean {
    return !!this.#unsaved.get(id)?.file;
  }

  /** The oldest first. */
  async list(): Promise<Archive[]> {
    const stored = await this.use((database) => database.getAll("archives")).catch(() => undefined);
    this.isBlocked = !stored;
    const all = new Map(stored?.map((archive) => [archive.id, archive]));
    for (const [id, { archive, file }] of this.#unsaved) {
      if (file || all.has(id)) all.set(id, archive);
    }
    return [...all.values()].sort((a, b) => a.added - b.added || a.name.localeCompare(b.name));
  }

  async file(id: string): Promise<Blob | undefined> {
    return this.#unsaved.get(id)?.file ?? this.use((database) => database.get("files", id));
  }

  /** A copy, which is the caller's own. */
  async table(id: string): Promise<GameTable | undefined> {
    const unsaved = this.#unsaved.get(id)?.table;
    return unsaved ? structuredClone(unsaved) : this.use((database) => database.get("tables", id));
  }

  add(archive: Archive, file: Blob): Promise<void> {
    return this.#save({ archive, file });
  }

  /** Does nothing if the archive has been removed meanwhile. */
  setTable(archive: Archive, table: GameTable): Promise<void> {
    return this.#save({ archive, table, file: this.#unsaved.get(archive.id)?.file });
  }

  /** Rejects, and removes nothing, if the database has them and cannot be written. */
  async remove(ids: string[]) {
    if (!this.isBlocked) {
      await this.use((database) => {
        const transaction = database.transaction(STORES, "readwrite");
        const deletions = ids.flatMap((id) =>
          STORES.map((store) => transaction.objectStore(store).delete(id)),
        );
        return Promise.all([...deletions, transaction.done]);
      });
    }
    for (const id of ids) this.#unsaved.delete(id);
  }

  /**
   * Tries again to open the database, and to write what it could not take. Until then a failure
   * stands, or fifty files would each wait for a database that is stuck.
   */
  async retry() {
    if (this.isBlocked) this.reset();
    for (const change of this.#unsaved.values()) await this.#save(change);
  }

  async #save(change: Change) {
    const { id } = change.archive;
    this.#unsaved.set(id, change);
    try {
      await this.use((database) => write(database, change));
      if (this.#unsaved.get(id) === change) this.#unsaved.delete(id);
    } catch {
      // It stays among the unsaved.
    }
  }
}

async function write(database: IDBPDatabase<Schema>, { archive, file, table }: Change) {
  const transaction = database.transaction(STORES, "readwrite");
  async function putAll() {
    const archives = transaction.objectStore("archives");
    if (!file && !(await archives.getKey(archive.id))) return;
    await archives.put(archive);
    if (file) await transaction.objectStore("files").put(file, archive.id);
    if (table) await transaction.objectStore("tables").put(table, archive.id);
  }
  // A failed request aborts its transaction, but an exception would let it commit.
  await Promise.all([putAll().catch(() => attempt(() => transaction.abort())), transaction.done]);
}
