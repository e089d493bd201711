import { type IDBPDatabase, type IDBPTransaction, unwrap, wrap } from "idb";
import { forfeitResults } from "../model/export";
import { isUnderWayWithFriend } from "../model/friend";
import { type Game, newId } from "../model/game";
import { openChannel } from "../platform/tabs";
import { attempt } from "../platform/web-storage";
import type { GameRecord } from "../records/record";
import { Database } from "./database";
import { merged } from "./merge";
import { recordHolds } from "./merge-record";
import { type Revision, type Schema, type StoredGame, VERSION } from "./schema";
import { likenessOf, summaryOf, withMainLineOf } from "./summary";

type Stores = ["games", "summaries", "notes"];
export type Writing = IDBPTransaction<Schema, Stores, "readwrite">;

/** A game to write, and the revision that it grew from, if it was ever stored. */
export interface Change extends StoredGame {
  base?: Revision;
}

/** The games kept under one storage key. Every method rejects if storage is blocked or full. */
export class Library extends Database<Schema> {
  readonly #transactions = new Set<IDBTransaction>();

  constructor(readonly key: string) {
    super(`outflank/${key}`, createStores);
  }

  /** Nothing, if there is no such game or a later version wrote it. */
  async get(id: string): Promise<StoredGame | undefined> {
    const stored = await this.use((database) => database.get("games", id));
    return stored?.version === VERSION ? stored : undefined;
  }

  /**
   * The id of a game that may be studied, and that has this record's main line and players and all
   * else that it holds: as the game is stored, or as `shared` words it. The latest, of several.
   */
  async find(record: GameRecord, shared?: (game: Game) => GameRecord): Promise<string | undefined> {
    const alike = await this.use((database) =>
      database.getAllFromIndex("summaries", "likeness", withMainLineOf(record)),
    );
    const likeness = likenessOf(record);
    for (const { id, result } of alike.sort((a, b) => b.changed - a.changed)) {
      const game = (await this.get(id))?.game;
      if (!game || isUnderWayWithFriend(game)) continue;
      // A file gives a finished game's score as its result, as a summary does.
      const results = [result, ...Object.values(forfeitResults(game))];
      const holds = (version: GameRecord) =>
        likenessOf(version) === likeness &&
        results.some((result) => recordHolds({ ...version, result }, record));
      if (holds(game) || (shared && holds(shared(game)))) return id;
    }
    return undefined;
  }

  /**
   * Stores a change, and returns the game as it is then stored. If it has been changed elsewhere
   * since `base`, which `baseGame` was, the two versions are merged. If one game cannot hold both,
   * this one becomes a game of its own.
   */
  save({ base, ...change }: Change, baseGame?: Game): Promise<StoredGame> {
    const { game, revision } = change;
    return this.write(async (transaction) => {
      // A copy's id follows from its writer, so that saving a change twice makes one copy.
      for (let { id } = game; ; id += `.${revision.writer}`) {
        const found = await transaction.objectStore("games").get(id);
        const other = found?.revision;
        const isOurs = other?.writer === revision.writer;
        if (found && isOurs && found.revision.count >= revision.count) return found;
        const isBase = base && other?.writer === base.writer && other.count === base.count;
        if (!found || isOurs || isBase)
          return put(transaction, { ...change, game: { ...game, id } });
        const both = found.version === VERSION && merged(found.game, game, baseGame);
        // Under a revision of its own, so that both pages know that theirs is out of date.
        if (both) return put(transaction, storedGame(both, change.changed));
      }
    });
  }

  /** Deletes a game, if it is as `expected`, and returns what `restore` needs to bring it back. */
  remove(id: string, expected?: (game: Game) => boolean): Promise<StoredGame | undefined> {
    return this.write(async (transaction) => {
      const stored = await transaction.objectStore("games").get(id);
      if (expected && !(stored?.version === VERSION && expected(stored.game))) return undefined;
      await transaction.objectStore("games").delete(id);
      await transaction.objectStore("summaries").delete(id);
      announce(transaction, id);
      return stored;
    });
  }

  /** Replaces nothing that a board has saved since the game was deleted. */
  restore(stored: StoredGame): Promise<StoredGame> {
    return this.save(stored);
  }

  /** Runs `work` as one transaction, all or nothing, and resolves once that is committed. */
  write<Result>(
    work: (transaction: Writing) => Promise<Result>,
    durability?: IDBTransactionDurability,
  ): Promise<Result> {
    return this.use(async (database) => {
      const stores: Stores = ["games", "summaries", "notes"];
      const transaction = database.transaction(stores, "readwrite", { durability });
      const working = work(transaction).catch((error) => {
        // A failed request aborts its transaction, but an exception would let it commit.
        attempt(() => transaction.abort());
        throw error;
      });
      const [result] = await Promise.all([working, transaction.done]);
      return result;
    });
  }

  /** Aborts every transaction under way, bar those that are already committing. */
  abort() {
    for (const transaction of this.#transactions) attempt(() => transaction.abort());
  }

  /** After a failure, the next use tries again. */
  protected override async open() {
    const database = await super.open().catch((error) => {
      this.reset();
      throw error;
    });
    this.#watch(unwrap(database));
    return database;
  }

  /** A database cannot be asked for its transactions, so each is noted as it begins. */
  #watch(database: IDBDatabase) {
    const begin = database.transaction.bind(database);
    database.transaction = (...options) => {
      const transaction = begin(...options);
      const end = () => this.#transactions.delete(transaction);
      this.#transactions.add(transaction);
      wrap(transaction).done.then(end, end);
      return transaction;
    };
  }
}

function createStores(database: IDBPDatabase<Schema>) {
  database.createObjectStore("games", { keyPath: "game.id" });
  const summaries = database.createObjectStore("summaries", { keyPath: "id" });
  summaries.createIndex("changed", "changed");
  summaries.createIndex("likeness", "likeness");
  database.createObjectStore("notes");
}

/** Stores a game and its summary, whatever was there. */
export async function put(transaction: Writing, stored: StoredGame): Promise<StoredGame> {
  const summary = summaryOf(stored.game, stored.changed);
  await transaction.objectStore("games").put(stored);
  await transaction.objectStore("summaries").put(summary);
  announce(transaction, stored.game.id);
  return stored;
}

/** Hears the id of each game that any tab writes or deletes. */
export const changesOf = ({ name }: { name: string }, onChange?: (id: string) => void) =>
  openChannel(`${name}/changes`, onChange);

/** This need not wait for the commit, as a listener's own transaction will. */
function announce({ db }: Writing, id: string) {
  const channel = changesOf(db);
  channel.post(id);
  channel.close();
}

/** A game that no page is working on, as it is stored. */
export const storedGame = (game: Game, changed: number): StoredGame => ({
  version: VERSION,
  game,
  changed,
  revision: { writer: newId(), count: 0 },
});
