import type { Library } from "../../library/library";
import { withoutBackupTag } from "../../library/restore";
import { reactive, watch } from "../../platform/signals";
import { recordFrom } from "../../records/list";
import { type GameRecord, mainLine, plainRecord } from "../../records/record";
import type { Strings } from "../../strings";
import { MY_GAMES } from "./archive";
import type { Archives } from "./archives";
import { type Client, newClient } from "./client";
import { type MyGame, MyGames } from "./my-games";
import type { Filter, Findings, FoundGame } from "./search";

export const SCOPES = ["all", "archives", "mine"] as const;

export interface Question extends Filter {
  position: string;
  scope: (typeof SCOPES)[number];
  /** How many games to list. */
  listed: number;
}

export interface Answer extends Findings {
  question: Question;
  /** `id` is that of a game in the library. */
  games: (FoundGame & { id?: string })[];
}

export interface ArchivedGame {
  recorded: GameRecord;
  /** To match the board, unless that would make its notes wrong. */
  turned: GameRecord;
}

/** Searches the archives and My games in a worker, which it keeps supplied with them. */
export class Explorer {
  /** To the last question, or to an earlier one while that is being answered. */
  answer: Answer | undefined;
  failure: unknown;
  readonly #myGames: MyGames;
  #worker: Client | undefined;
  /** What the worker has of each source. */
  readonly #loaded = new Map<string, string | MyGame[]>();
  #question: Question | undefined;
  #isOutdated = false;
  #working: Promise<void> | undefined;

  constructor(
    private readonly archives: Archives,
    library: Library,
    t: Strings,
  ) {
    this.#myGames = new MyGames(library, t, () => this.search());
    reactive(this);
    watch(
      () => archives.isListed && archives.ready,
      () => void this.search(),
    );
    void archives.refresh();
  }

  /** Answers a question, and again whenever the games change. With none, it rests. */
  ask(question: Question | undefined): Promise<void> | undefined {
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return this.#working;
    this.#question = question;
    return this.search();
  }

  /** One search runs at a time, so a held arrow key leaves no queue of them. */
  search(): Promise<void> {
    this.#isOutdated = true;
    this.#working ??= this.#work();
    return this.#working;
  }

  /** A game from an archive, for a board that has `position`. */
  async record(game: FoundGame, position: string): Promise<ArchivedGame | undefined> {
    const found = await this.#worker?.ask("game", game.source, game.number, position);
    if (!found) return undefined;
    const read = await recordFrom({ ...game, position: found.recorded }, found.text);
    const recorded = withoutBackupTag(read);
    if (hasNotes(recorded) || found.turned === undefined) return { recorded, turned: recorded };
    return { recorded, turned: { ...recorded, children: plainRecord(found.turned).children } };
  }

  async #work() {
    // So that `search` has stored this promise before it can end.
    await undefined;
    while (this.#isOutdated && this.#question && this.archives.isListed) {
      this.#isOutdated = false;
      try {
        this.answer = await this.#find(this.#question);
        this.failure = undefined;
      } catch (error) {
        this.failure = error;
        this.#worker?.stop();
        this.#worker = undefined;
        this.#loaded.clear();
      }
    }
    this.#working = undefined;
  }

  async #find(question: Question): Promise<Answer> {
    this.#worker ??= newClient();
    const worker = this.#worker;
    const { scope } = question;
    const sources = scope === "mine" ? [] : await this.#loadArchives(worker);
    const mine = scope === "archives" ? [] : await this.#loadMyGames(worker);
    if (mine.length > 0) sources.push(MY_GAMES);
    const findings = await worker.ask("find", { ...question, sources });
    const games = findings.games.map((game) =>
      game.source === MY_GAMES ? { ...game, id: mine[game.number]?.id } : game,
    );
    return { ...findings, games, question };
  }

  async #loadArchives(worker: Client): Promise<string[]> {
    const wanted = new Map(this.archives.ready.map(({ id, indexed }) => [id, `${indexed?.names}`]));
    for (const id of this.#loaded.keys()) {
      if (id === MY_GAMES || wanted.has(id)) continue;
      await worker.ask("setTable", id);
      this.#loaded.delete(id);
    }
    for (const [id, names] of wanted) {
      if (this.#loaded.get(id) === names) continue;
      const table = await this.archives.store.table(id);
      await worker.ask("setTable", id, table);
      if (table) this.#loaded.set(id, names);
    }
    return [...wanted.keys()];
  }

  async #loadMyGames(worker: Client): Promise<MyGame[]> {
    await this.#myGames.loading;
    const games = this.#myGames.list;
    if (this.#loaded.get(MY_GAMES) !== games) await worker.ask("setGames", MY_GAMES, games);
    this.#loaded.set(MY_GAMES, games);
    return games;
  }
}

const hasNotes = (record: GameRecord) =>
  [record, ...mainLine(record)].some(({ comment, children }) => comment || children.length > 1) ||
  mainLine(record).some(({ mark, tags }) => mark || tags);
