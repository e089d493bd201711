// A board's tie to the library, whose code is downloaded only by a page that stores.

import { effect, untracked } from "@preact/signals";
import type { Autosave } from "../library/autosave";
import type { Restored, SavedBoard } from "../library/saved-board";
import type { Session } from "../model/session";
import { reactive, watch } from "../platform/signals";
import type { Strings } from "../strings";

export const loadLibrary = () => import("../library");

export class BoardStorage {
  isAttached = false;
  /** A board that was never on a page has had no reader, so it saves nothing. */
  private wasAttached = false;
  /** What is done with the session after each change. */
  private keeper: Pick<SavedBoard, "autosave" | "follow"> | null = null;

  constructor(private readonly session: Session) {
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

  /** Reads what is kept under a key. Nothing is written there until the result's `begin`. */
  async read(key: string): Promise<{ restored?: Restored; begin(): void }> {
    const { autosaveFor, SavedBoard } = await loadLibrary();
    const board = new SavedBoard(autosaveFor(key));
    const begin = () => {
      this.keeper = board;
      board.follow(this.session);
    };
    return { restored: await board.restore(), begin };
  }

  /** Keeps each game that is put on the board, but not which one is there. */
  keepGames(autosave: Autosave) {
    this.keeper = { autosave, follow: ({ cursor }) => cursor && autosave.save(cursor.ref) };
  }

  stop() {
    this.keeper = null;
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
