import { batch, signal } from "@preact/signals";
import { type Game, type GameRef, isBlank, newId, refTo } from "../model/game";
import { isUnanswered } from "../model/played";
import type { News } from "../model/session";
import { startsWith } from "../model/tree";
import type { Stop } from "../platform/signals";
import type { Page } from "../platform/web-storage";
import { TIMEOUT_MS } from "./database";
import { Journal } from "./journal";
import { type Change, changesOf, Library } from "./library";
import { type Bookmark, type StoredGame, VERSION } from "./schema";

const RETRY_MS = 3000;

/** A game that this page has open. `change` is its latest version, written or not. */
interface Entry {
  ref: GameRef;
  change: Change;
  isWritten: boolean;
  /** The version that was last read or written, against which its changes are merged. */
  saved?: Game;
}

/** Writes a page's games to the library as they change, and keeps trying when it cannot. */
export class Autosave {
  readonly library: Library;
  readonly #failing = signal(false);
  readonly #journal: Journal;
  readonly #entries = new Map<GameRef, Entry>();
  /** What closed pages left unwritten, and the ids of the copies that any of it became. */
  #leftovers: ReturnType<Journal["leftovers"]>;
  readonly #copies = new Map<string, string>();
  /** By id, until a board has told the player. */
  readonly #news = signal(new Map<string, News | undefined>());
  /** Waiting to be written. */
  #bookmark: Bookmark | null;
  #queue: Promise<unknown> = Promise.resolve();
  #guard: AbortController | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    key: string,
    readonly page: Page,
  ) {
    this.library = new Library(key);
    this.#journal = new Journal(key, page);
    this.#leftovers = this.#journal.leftovers();
    this.#bookmark = this.#leftovers.bookmark;
    // WebKit freezes a page that Back may return to, locks and all, and other pages then wait for ever.
    page.addEventListener("pagehide", ({ persisted }) => persisted && this.library.abort());
    page.addEventListener("pageshow", ({ persisted }) => persisted && this.flush());
  }

  /** Whether a game could not be written, and still has not been. */
  get failing(): boolean {
    return this.#failing.value;
  }

  /** The latest version of each game that is not yet in the library. */
  get unsaved(): Game[] {
    const changes = [...this.#leftovers.changes, ...this.#pending.map(({ change }) => change)];
    return [...new Map(changes.map(({ game }) => [game.id, game])).values()];
  }

  /** The id under which a closed page's version of a game was kept. */
  recoveredId(id: string): string {
    return this.#copies.get(id) ?? id;
  }

  /** What the player has yet to hear of a game. It is given once. */
  takeNews(id: string): News | undefined {
    const news = this.#news.value.get(id);
    if (news) this.#tell(id, undefined);
    return news;
  }

  /** The latest version of a game. Asking twice gives the same reference. */
  load(id: string): Promise<GameRef | undefined> {
    return this.#inTurn(async () => {
      const left = this.#leftovers.changes.findLast(({ game }) => game.id === id);
      const stored = left ?? (await this.library.get(id).catch(() => undefined));
      // A record that is opened again after its game was deleted has the same id.
      const entry = [...this.#entries.values()].findLast(({ ref }) => ref.current.id === id);
      // Its own version may be all that this page has to save, or to show.
      const isChanged = entry && (!entry.isWritten || entry.ref.current !== entry.change.game);
      if (!stored || isChanged || stored.revision.writer === entry?.change.revision.writer) {
        return entry?.ref;
      }
      const ref = entry?.ref ?? refTo(stored.game);
      this.#checkOut(ref, stored, !left);
      return ref;
    });
  }

  /** Brings the games that this page has open up to date with the library. */
  async catchUp() {
    for (const ref of [...this.#entries.keys()]) await this.load(ref.current.id);
  }

  /** Calls `onDeleted` if a game that was written is no longer in the library, now or later. */
  whenDeleted(ref: GameRef, onDeleted: () => void): Stop {
    let isWanted = true;
    const check = async () => {
      const isWritten = this.#entries.get(ref)?.isWritten;
      if (isWritten && !(await this.library.get(ref.current.id)) && isWanted) onDeleted();
    };
    const look = () => this.#inTurn(check).catch(() => {});
    const changes = changesOf(this.library, (id) => id === ref.current.id && look());
    void look();
    return () => {
      isWanted = false;
      changes.close();
    };
  }

  /** Takes a game out of the library if it has only the engine's first move, in every tab. */
  dropIfUnanswered(ref: GameRef) {
    if (!isUnanswered(ref.current)) return;
    const drop = () => {
      this.#entries.delete(ref);
      return this.library.remove(ref.current.id, isUnanswered);
    };
    this.#inTurn(drop).catch(() => {});
  }

  /** Writes a game if it has changed. A blank one is not worth a place in the library. */
  save(ref: GameRef) {
    const game = ref.current;
    const { change: before, saved } = this.#entries.get(ref) ?? {};
    if (before ? before.game === game : isBlank(game)) return;
    const { writer, count } = before?.revision ?? { writer: newId(), count: 0 };
    const revision = { writer, count: count + 1 };
    const change = { version: VERSION, game, changed: Date.now(), revision, base: before?.base };
    this.#entries.set(ref, { ref, change, isWritten: false, saved });
    this.#guardAgainstClosing();
    void this.flush();
  }

  /** That of the board which changed last. It may be a later version's. */
  async latestBookmark(): Promise<unknown> {
    return this.#bookmark ?? this.library.use((database) => database.get("notes", "bookmark"));
  }

  /** Notes which game a new tab should open. */
  saveBookmark(bookmark: Bookmark) {
    this.#bookmark = bookmark;
    void this.flush();
  }

  /** Tries to write all that waits, and resolves whether or not it could. */
  flush(): Promise<void> {
    const stalled = setTimeout(() => (this.#failing.value = this.unsaved.length > 0), TIMEOUT_MS);
    return this.#inTurn(async () => {
      const wrote = await this.#writeAll().then(
        () => true,
        () => false,
      );
      const isClean = this.unsaved.length === 0;
      clearTimeout(stalled);
      clearTimeout(this.#retry);
      if (isClean) {
        this.#guard?.abort();
        this.#guard = null;
        this.#journal.clear();
      } else if (!wrote) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      this.#failing.value = !wrote && !isClean;
    });
  }

  /** As `flush`, with what other pages have left unwritten since this one opened. */
  flushAll(): Promise<void> {
    void this.#inTurn(async () => {
      this.#leftovers = this.#journal.leftovers();
    });
    return this.flush();
  }

  get #pending(): Entry[] {
    return [...this.#entries.values()].filter(({ isWritten }) => !isWritten);
  }

  /** Each game is tried, as there may be room for a small one where there is none for a large. */
  async #writeAll() {
    const errors: unknown[] = [];
    const note = (error: unknown) => errors.push(error);
    await this.#writeLeftovers().catch(note);
    for (const { ref } of this.#pending) await this.#write(ref).catch(note);
    const bookmark = this.#bookmark;
    if (bookmark) await this.library.use((database) => database.put("notes", bookmark, "bookmark"));
    if (this.#bookmark === bookmark) this.#bookmark = null;
    if (errors.length > 0) throw errors[0];
  }

  async #writeLeftovers() {
    const { changes, drop } = this.#leftovers;
    if (changes.length === 0) return;
    for (const change of changes) {
      const { id } = (await this.library.save(change)).game;
      this.#copies.set(change.game.id, id);
      if (id !== change.game.id) this.#tell(id, "forked");
    }
    changes.length = 0;
    drop();
  }

  async #write(ref: GameRef) {
    const written = this.#entries.get(ref);
    if (!written) return;
    const { game, revision } = written.change;
    const stored = await this.library.save(written.change, written.saved);
    written.isWritten = true;
    // The game may have changed again meanwhile. If so, that change is merged in its turn.
    const latest = this.#entries.get(ref) ?? written;
    latest.saved = game;
    const { id, played = [] } = stored.game;
    const takesMerged = stored.revision.writer !== revision.writer && ref.current === game;
    batch(() => {
      if (id !== game.id) {
        const isCurrent = latest.change.game === ref.current;
        latest.change.game = { ...latest.change.game, id };
        ref.current = isCurrent ? latest.change.game : { ...ref.current, id };
        this.#tell(id, "forked");
      } else if (takesMerged && !startsWith(played, game.played ?? [])) this.#tell(id, "otherTab");
      if (takesMerged) this.#checkOut(ref, stored, true);
    });
  }

  /** Puts a game in a reference, for a new writer to change. Only the library's is a base to merge on. */
  #checkOut(ref: GameRef, stored: StoredGame, isInLibrary: boolean) {
    const { version, game, changed, revision: base } = stored;
    const change = { version, game, changed, base, revision: { writer: newId(), count: 0 } };
    this.#entries.set(ref, { ref, change, isWritten: true, saved: isInLibrary ? game : undefined });
    ref.current = game;
  }

  #guardAgainstClosing() {
    if (this.#guard) return;
    this.#guard = new AbortController();
    const write = () =>
      this.#journal.write(
        this.#pending.map(({ change }) => change),
        this.#bookmark,
      );
    // A phone may end a hidden page with no further event.
    for (const type of ["pagehide", "visibilitychange"]) {
      this.page.addEventListener(type, write, { signal: this.#guard.signal });
    }
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #tell(id: string, news: News | undefined) {
    this.#news.value = new Map(this.#news.value).set(id, news);
  }
}
