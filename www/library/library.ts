import { type IDBPDatabase, type IDBPTransaction, unwrap, wrap } from "idb";
import { isUnderWayWithFriend, reconciled } from "../model/friend";
import { friendsSide, type Game, newId } from "../model/game";
import type { GameRecord, MoveNode } from "../records/record";
import { Database } from "./database";
import { type Revision, type Schema, type StoredGame, VERSION } from "./schema";
import { likenessOf, summaryOf } from "./summary";
import { attempt } from "./web-storage";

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

  /** The id of a game that has just this record's moves, notes, tags and result, and may be studied. */
  async find(record: GameRecord): Promise<string | undefined> {
    const wanted = contentsOf(record);
    const ids = await this.use((database) =>
      database.getAllKeysFromIndex("summaries", "likeness", likenessOf(record)),
    );
    for (const id of ids) {
      const stored = await this.get(id);
      if (!stored || isUnderWayWithFriend(stored.game)) continue;
      if (contentsOf(stored.game) === wanted) return id;
    }
    return undefined;
  }

  /**
   * Stores a change, and returns the id that the game now has. If another page has changed the game
   * since `base`, neither version may replace the other, so this one becomes a game of its own.
   * A game with a friend must stay one, so there the two are reconciled.
   */
  save({ base, ...change }: Change): Promise<string> {
    const { game, revision } = change;
    return this.write(async (transaction) => {
      // A copy's id follows from its writer, so that saving a change twice makes one copy.
      for (let { id } = game; ; id += `.${revision.writer}`) {
        const found = await transaction.objectStore("games").get(id);
        const other = found?.revision;
        if (other?.writer === revision.writer && other.count >= revision.count) return id;
        const isOurs = other?.writer === revision.writer;
        const isBase = base && other?.writer === base.writer && other.count === base.count;
        if (!found || isOurs || isBase)
          await put(transaction, { ...change, game: { ...game, id } });
        else if (found.version === VERSION && areOneGame(found.game, game)) {
          // Under a revision of its own, so that both pages know that theirs is out of date.
          await put(
            transaction,
            storedGame({ ...reconciled(found.game, game), id }, change.changed),
          );
        } else continue;
        return id;
      }
    });
  }

  /** Deletes a game, and returns what `restore` needs to bring it back. */
  remove(id: string): Promise<StoredGame | undefined> {
    return this.write(async (transaction) => {
      const stored = await transaction.objectStore("games").get(id);
      await transaction.objectStore("games").delete(id);
      await transaction.objectStore("summaries").delete(id);
      announce(transaction, id);
      return stored;
    });
  }

  /** Replaces nothing that a board has saved since the game was deleted. */
  restore(stored: StoredGame): Promise<string> {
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

/** Once a game with a friend is over, each version may hold notes that reconciling would drop. */
const areOneGame = (stored: Game, other: Game) =>
  isUnderWayWithFriend(stored) ||
  isUnderWayWithFriend(other) ||
  (!!friendsSide(other) && other.reviews.length === 0 && contentsOf(stored) === contentsOf(other));

/** Stores a game and its summary, whatever was there. */
export async function put(transaction: Writing, stored: StoredGame) {
  const summary = summaryOf(stored.game, stored.changed);
  await transaction.objectStore("games").put(stored);
  await transaction.objectStore("summaries").put(summary);
  announce(transaction, stored.game.id);
}

/** Hears the id of each game that any tab writes or deletes. */
export const changesOf = ({ name }: { name: string }) => new BroadcastChannel(`${name}/changes`);

/** This need not wait for the commit, as a listener's own transaction will. */
function announce({ db }: Writing, id: string) {
  attempt(() => {
    const channel = changesOf(db);
    channel.postMessage(id);
    channel.close();
  });
}

/** A game that no page is working on, as it is stored. */
export const storedGame = (game: Game, changed: number): StoredGame => ({
  version: VERSION,
  game,
  changed,
  revision: { writer: newId(), count: 0 },
});

/** Equal for equal records, in whatever order their fields were set. */
export function contentsOf({ start, comment, children, tags, result }: GameRecord): string {
  const moves = (nodes: MoveNode[]): unknown[] =>
    nodes.map((node) => [node.square, node.comment, node.mark, node.tags, moves(node.children)]);
  return JSON.stringify([start, comment, tags, result, moves(children)]);
}
