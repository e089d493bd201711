// A board's tie to the library, whose code is downloaded only by a page that stores.

import type { Autosave } from "../library/autosave";
import type { Restored, SavedBoard } from "../library/saved-board";
import type { Session } from "../model/session";
import type { Strings } from "../strings";

export const loadLibrary = () => import("../library");

export class BoardStorage {
  #autosave: Autosave | null = null;
  /** What is done with the session after each change. */
  #keeper: Pick<SavedBoard, "follow"> | null = null;
  #isAttached = false;
  #wasAttached = false;
  #wasFailing = false;
  readonly #onChange = () => this.session.update();

  constructor(private readonly session: Session) {}

  /** Reads what is kept under a key. Nothing is written there until the result's `begin`. */
  async read(key: string): Promise<{ restored?: Restored; begin(): void }> {
    const { autosaveFor, SavedBoard } = await loadLibrary();
    const board = new SavedBoard(autosaveFor(key));
    const begin = () => {
      this.#use(board.autosave, board);
      board.follow(this.session);
    };
    return { restored: await board.restore(), begin };
  }

  /** Keeps each game that is put on the board, but not which one is there. */
  keepGames(autosave: Autosave) {
    this.#use(autosave, { follow: ({ cursor }) => cursor && autosave.save(cursor.ref) });
  }

  stop() {
    this.#use(null, null);
  }

  setAttached(attached: boolean) {
    this.#isAttached = attached;
    this.#wasAttached ||= attached;
    this.#use(this.#autosave, this.#keeper);
  }

  /** Saves what has changed. A board that was never on a page has had no reader, so it saves nothing. */
  follow() {
    const { session } = this;
    if (this.#wasAttached && session.settings.mode !== "puzzle") this.#keeper?.follow(session);
    const news = this.#autosave?.takeNews(session.game.id);
    if (news && !this.#autosave?.failing) session.notice = { news };
    const failing = !!this.#autosave?.failing;
    if (failing && !this.#wasFailing) session.notice = { notSaved: true };
    if (!failing && session.notice && "notSaved" in session.notice) session.notice = null;
    this.#wasFailing = failing;
  }

  /** Tells the player again, if saving still fails. */
  remind() {
    this.#wasFailing = false;
    this.session.update();
  }

  /** Hands the player a file of the games that could not be written. */
  async exportUnsaved(t: Strings) {
    try {
      const { downloadGames } = await import("../library/download");
      await downloadGames(this.#autosave?.unsaved ?? [], t);
    } catch {
      this.session.notify({ text: t.featureFailed });
    }
  }

  #use(autosave: Autosave | null, keeper: Pick<SavedBoard, "follow"> | null) {
    this.#autosave?.listeners.delete(this.#onChange);
    this.#autosave = autosave;
    this.#keeper = keeper;
    if (this.#isAttached) autosave?.listeners.add(this.#onChange);
  }
}
