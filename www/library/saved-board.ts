import { signal } from "@preact/signals";
import { Cursor } from "../model/cursor";
import { type Game, type GameRef, isBlank, playedLine } from "../model/game";
import type { Session } from "../model/session";
import { choicesIn, type Settings } from "../model/settings";
import { samePath } from "../model/tree";
import { tabStore } from "../platform/web-storage";
import type { Autosave } from "./autosave";
import { corrected, type Given, hashOf, type Restored } from "./corrections";
import { withTimeout } from "./database";
import { migrate } from "./migrate";
import { type Bookmark, VERSION } from "./schema";

/** One of the reader's own games. */
export interface Version {
  id: string;
  created: number;
}

/** What a board's page gives it. */
export interface Host {
  /** Its latest game, once it has one. */
  given(): Given | undefined;
  /** As they were before any that the reader chose. */
  settings: Settings;
}

/** Keeps a board: what its reader has made in the library, and a bookmark to the game. */
export class SavedBoard {
  readonly #own;
  readonly #versions = signal<Version[]>([]);
  #found: Bookmark | undefined;
  #host: Host | undefined;
  #firstHash: number | undefined;
  #last: { ref: GameRef; game: Game; bookmark: string } | undefined;

  constructor(readonly autosave: Autosave) {
    this.#own = tabStore<Bookmark>(`outflank/tab/${autosave.library.key}`, VERSION, autosave.page);
  }

  /** The reader's games, the earliest first, once they have been listed. */
  get versions(): Version[] {
    return this.#versions.value;
  }

  async listVersions() {
    const listing = this.autosave.library.use((database) => database.getAll("summaries"));
    const all = await withTimeout(listing).catch(() => []);
    this.#versions.value = all.map(versionOf).sort((a, b) => a.created - b.created);
  }

  /** From now on the host's own game is not stored. Returns what to show of what was `restored`. */
  serve(host: Host, restored: Restored | undefined, isStudy: boolean): Restored | undefined {
    this.#host = host;
    return restored && this.#found && corrected(restored, this.#found, host.given(), isStudy);
  }

  /** A reload brings back this tab's own game, and a new tab the one that changed last. */
  restore(): Promise<Restored | undefined> {
    return withTimeout(this.#read()).catch(() => undefined);
  }

  async #read(): Promise<Restored | undefined> {
    const { autosave } = this;
    const { library, page } = autosave;
    const nothing = () => undefined;
    await autosave.flush();
    const migrated = await migrate(library, page).catch(nothing);
    const bookmark =
      this.#own.read() ?? migrated ?? known(await autosave.latestBookmark().catch(nothing));
    if (!bookmark) return undefined;

    this.#found = bookmark;
    const { id, path, paused, settings } = bookmark;
    const ref = id && (await autosave.load(autosave.recoveredId(id)));
    const previous = bookmark.previous && (await autosave.load(bookmark.previous));
    this.#own.save({ ...bookmark, id: ref ? ref.current.id : id });
    return {
      cursor: ref ? new Cursor(ref, path) : null,
      previous: previous ? new Cursor(previous) : null,
      paused,
      settings,
    };
  }

  /** Saves whatever has changed since the last call. The first with a game only takes note. */
  follow(session: Session) {
    const { cursor, game, previous } = session;
    if (!cursor) return;
    const bookmark = this.#bookmarkOf(session);
    const last = this.#last;
    this.#last = { ref: cursor.ref, game, bookmark: JSON.stringify(bookmark) };
    if (!last || (last.game === game && last.bookmark === this.#last.bookmark)) return;
    if (last.ref !== cursor.ref) this.autosave.dropIfUnanswered(last.ref);
    if (previous) this.autosave.save(previous.ref);
    if (!bookmark.given?.isOnBoard) this.autosave.save(cursor.ref);
    this.autosave.saveBookmark(bookmark);
    this.#own.save(bookmark);
    const versions = this.#versions.peek();
    if (bookmark.id && !versions.some(({ id }) => id === game.id)) {
      this.#versions.value = [...versions, versionOf(game)];
    }
  }

  #bookmarkOf({ game, place, previous, paused, settings }: Session): Bookmark {
    const given = this.#host?.given();
    const isOnBoard = !!given && isAsGiven(game, given.game, settings.review);
    return {
      version: VERSION,
      id: isOnBoard || isBlank(game) ? undefined : game.id,
      path: samePath(place.path, isOnBoard ? given.path : playedLine(game))
        ? undefined
        : place.path,
      paused,
      previous: previous?.ref.current.id,
      settings: choicesIn(settings),
      given: this.#givenNote(given, isOnBoard),
    };
  }

  /** While a record is not to be had, what was known of it stands. */
  #givenNote(given: Given | undefined, isOnBoard: boolean): Bookmark["given"] {
    if (!this.#host || !given) return this.#found?.given;
    const latest = hashOf(given.game);
    this.#firstHash ??= latest;
    return {
      hashes: [this.#firstHash, latest],
      isOnBoard,
      settings: choicesIn(this.#host.settings),
    };
  }
}

const known = (value: unknown) =>
  (value as Bookmark | null)?.version === VERSION ? (value as Bookmark) : undefined;

/** A review that the page has asked for is no work of the reader's. */
const isAsGiven = (game: Game, given: Game, isReviewed: boolean) =>
  (Object.keys(game) as (keyof Game)[]).every(
    (key) => game[key] === given[key] || (isReviewed && key === "reviews"),
  ) && game.comment === given.comment;

const versionOf = ({ id, created }: Version): Version => ({ id, created });
