// A board's tie to the library, whose code is downloaded only by a page that stores.

import { effect, untracked } from "@preact/signals";
import type { Autosave } from "../library/autosave";
import type { Restored } from "../library/corrections";
import type { SavedBoard } from "../library/saved-board";
import { Cursor } from "../model/cursor";
import type { Session } from "../model/session";
import type { Settings } from "../model/settings";
import { reactive, watch } from "../platform/signals";
import type { Strings } from "../strings";
import type { Versions } from "../ui/props";
import type { GameSource } from "./source";

export const loadLibrary = () => import("../library");

/** What a key holds. Nothing is written there until `begin`. */
export interface Reading {
  isEmpty: boolean;
  begin(open: (restored: Restored) => void, t: Strings): void;
}

export class BoardStorage {
  /** Those of a study that is kept. */
  versions: Versions | undefined;
  isAttached = false;
  /** A board that was never on a page has had no reader, so it saves nothing. */
  private wasAttached = false;
  /** What is done with the session after each change. */
  private keeper: Pick<SavedBoard, "autosave" | "follow"> | null = null;

  /** The host's settings, from before any that were saved. */
  #settings: Settings | undefined;

  constructor(
    private readonly session: Session,
    private readonly source: GameSource,
    private readonly open: (cursor: Cursor) => void,
  ) {
    reactive(this);
    effect(() => {
      const follow = () => this.wasAttached && this.keeper?.follow(session);
      if (this.isAttached) return void follow();
      // Off the page it saves its own changes, and leaves those of other boards to them.
      const [_own] = [session.cursor?.path, session.settings, this.keeper];
      untracked(follow);
    });
    effect(() => {
      const news = this.#shown?.takeNews(session.game.id);
      if (news) session.notice = { news };
    });
    watch(
      () => this.#shown?.failing,
      () => this.remind(),
    );
    effect(() => {
      const { previous } = session;
      if (previous) return this.#shown?.whenDeleted(previous.ref, () => (session.previous = null));
    });
  }

  /** The library, while the player can see what the board says of it. */
  get #shown(): Autosave | undefined {
    return this.isAttached ? this.keeper?.autosave : undefined;
  }

  /** Reads what is kept under a key, and waits for the host's game, which may have changed since. */
  async read(key: string, isStudy: boolean): Promise<Reading> {
    const { session, source } = this;
    const { autosaveFor, publishWords, SavedBoard } = await loadLibrary();
    const board = new SavedBoard(autosaveFor(key));
    const saved = await board.restore();
    if (isStudy && saved) await board.listVersions();
    await source.settled();
    const begin: Reading["begin"] = (open, t) => {
      this.#settings ??= session.settings;
      const host = { given: () => source.given, settings: this.#settings };
      const restored = board.serve(host, saved, isStudy);
      if (restored) open(restored);
      this.keeper = board;
      board.follow(session);
      if (!isStudy) return;
      this.versions = this.#versionsIn(board);
      const outdated = restored?.outdated;
      const { changed: text, open: label } = publishWords(t).versions;
      if (outdated) session.notify({ text, action: { label, act: () => this.open(outdated) } });
    };
    return { isEmpty: !saved, begin };
  }

  #versionsIn(board: SavedBoard): Versions {
    const open = async (id: string) => {
      if (!id) return this.source.renew();
      const ref = await board.autosave.load(id);
      if (ref) this.open(new Cursor(ref, this.session.place.path));
    };
    return { list: () => board.versions, open };
  }

  /** Keeps each game that is put on the board, but not which one is there. */
  keepGames(autosave: Autosave) {
    this.keeper = { autosave, follow: ({ cursor }) => cursor && autosave.save(cursor.ref) };
  }

  stop() {
    this.keeper = null;
    this.versions = undefined;
  }

  attach(isAttached: boolean) {
    this.isAttached = isAttached;
    this.wasAttached ||= isAttached;
  }

  /** Tells the player, even if they have been told before, while saving fails. */
  remind() {
    this.session.isUnsaved = !!this.#shown?.failing;
  }

  /** Hands the player a file of the games that could not be written. */
  async exportUnsaved(t: Strings) {
    try {
      const { downloadGames } = await import("../library/download");
      await downloadGames(this.keeper?.autosave.unsaved ?? [], t);
    } catch {
      this.session.notify({ text: t.featureFailed });
    }
  }
}
