import { Cursor } from "../model/cursor";
import { type Game, type GameRef, isBlank, playedLine } from "../model/game";
import type { Session } from "../model/session";
import type { PlayersChoices } from "../model/settings";
import { samePath } from "../model/tree";
import { tabStore } from "../platform/web-storage";
import type { Autosave } from "./autosave";
import { withTimeout } from "./database";
import { migrate } from "./migrate";
import { type Bookmark, VERSION } from "./schema";

/** What a board showed when it was last used. */
export interface Restored {
  /** Null if the game was blank, or has been deleted. */
  cursor: Cursor | null;
  previous: Cursor | null;
  paused: boolean;
  settings: PlayersChoices;
}

/** Keeps a board: its game in the library, and a bookmark to that. */
export class SavedBoard {
  readonly #own;
  #last: { ref: GameRef; game: Game; bookmark: string } | undefined;

  constructor(readonly autosave: Autosave) {
    this.#own = tabStore<Bookmark>(`outflank/tab/${autosave.library.key}`, VERSION, autosave.page);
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
    const bookmark = bookmarkOf(session);
    const last = this.#last;
    this.#last = { ref: cursor.ref, game, bookmark: JSON.stringify(bookmark) };
    if (!last || (last.game === game && last.bookmark === this.#last.bookmark)) return;
    if (last.ref !== cursor.ref) this.autosave.dropIfUnanswered(last.ref);
    if (previous) this.autosave.save(previous.ref);
    this.autosave.save(cursor.ref);
    this.autosave.saveBookmark(bookmark);
    this.#own.save(bookmark);
  }
}

const known = (value: unknown) =>
  (value as Bookmark | null)?.version === VERSION ? (value as Bookmark) : undefined;

function bookmarkOf({ game, place, previous, paused, settings }: Session): Bookmark {
  const { playouts, ms, human, style, showSearch, whiteStyle, whitePlayouts, whiteMs } = settings;
  return {
    version: VERSION,
    id: isBlank(game) ? undefined : game.id,
    path: samePath(place.path, playedLine(game)) ? undefined : place.path,
    paused,
    previous: previous?.ref.current.id,
    settings: { playouts, ms, human, style, showSearch, whiteStyle, whitePlayouts, whiteMs },
  };
}
