// My games as an archive, which follows the library as any tab changes it.

import { changesOf, type Library } from "../../library/library";
import { allSummaries, summariesOf } from "../../library/list";
import type { Summary } from "../../library/summary";
import type { Strings } from "../../strings";
import { playerName } from "../../strings/player-name";
import type { NewGame } from "./table";

export type MyGame = NewGame & { id: string; created: number };

/** A study counts if it is of somebody's game or of a whole one. A friend's game counts once over. */
function counts({ kind, turn, moves, result, black, white }: Summary): boolean {
  if (moves === 0 || (turn && kind === "unfinished")) return false;
  return kind !== "study" || !!(result || black || white);
}

export class MyGames {
  /** The oldest first. It is the same array for as long as they are the same games. */
  list: MyGame[] = [];
  /** Resolves once they have first been read, or that has failed. */
  readonly loading: Promise<void>;
  readonly #games = new Map<string, MyGame>();
  /** The ids of the games that have been written or deleted since they were read. */
  readonly #stale = new Set<string>();
  readonly #days: Intl.DateTimeFormat;
  #hasReadAll = false;

  constructor(
    private readonly library: Library,
    private readonly t: Strings,
    private readonly onChange: () => void,
  ) {
    this.#days = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium" });
    this.loading = this.#read();
    let queue = this.loading;
    changesOf(library, (id) => {
      if (this.#stale.size === 0) queue = queue.then(() => this.#read());
      this.#stale.add(id);
    });
  }

  async #read() {
    const ids = [...this.#stale];
    this.#stale.clear();
    let isChanged = false;
    const note = (id: string, summary?: Summary) => {
      const game = summary && this.#gameOf(summary);
      isChanged ||= JSON.stringify(game) !== JSON.stringify(this.#games.get(id));
      if (game) this.#games.set(id, game);
      else this.#games.delete(id);
    };
    try {
      if (!this.#hasReadAll) {
        for await (const summary of allSummaries(this.library)) note(summary.id, summary);
        this.#hasReadAll = true;
      }
      for (const [id, summary] of await summariesOf(this.library, ids)) note(id, summary);
    } catch {
      // The board says that storage is blocked. The next change will show that it works again.
      this.#hasReadAll = false;
    }
    if (!isChanged) return;
    this.list = [...this.#games.values()].sort((a, b) => a.created - b.created);
    this.onChange();
  }

  #gameOf(summary: Summary): MyGame | undefined {
    if (!counts(summary)) return undefined;
    const { id, created, kind, event, result, title, played: position } = summary;
    const black = summary.black || playerName(summary, "black", this.t);
    const white = summary.white || playerName(summary, "white", this.t);
    const date = summary.date || (kind === "study" ? "" : this.#days.format(created));
    const mayBeCopy = kind === "study";
    return { id, created, position, black, white, event, date, result, title, mayBeCopy };
  }
}
