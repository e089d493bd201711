import { h } from "preact";
import type { Controller } from "../../element/controller";
import { styleShadow } from "../../element/shadow";
import type { Autosave } from "../../library/autosave";
import { Cursor } from "../../model/cursor";
import * as friend from "../../model/friend";
import { type GameRef, playedLine } from "../../model/game";
import type { Side } from "../../model/line";
import { type Path, startsWith } from "../../model/tree";
import type { FriendLink } from "../../records/friend-link";
import { friendWords } from "../../strings/friend-words";
import { askWhichLine } from "./diverged-dialog";
import css from "./friend.css?inline";
import { FriendView } from "./friend-view";

/** What opening a link came to. */
export interface Opened {
  ref: GameRef;
  arrival?: friend.Arrival;
  moves?: Path;
}

/** The board for games with friends. Each link may open a tab, so it keeps up with the others. */
export class FriendBoard {
  readonly #tabs = new BroadcastChannel("outflank/friend");
  /** The game when it was last read or written, as JSON. */
  #known = "";

  constructor(
    readonly board: Controller,
    private readonly autosave: Autosave,
    onNewGame: () => void,
  ) {
    const { host, storage } = board;
    board.view = (props) => h(FriendView, { ...props, onNewGame });
    if (host.shadowRoot) styleShadow(host.shadowRoot, css);
    storage.keepGames(autosave);
    host.addEventListener("outflank-change", () => this.#tellOtherTabs());
    this.#tabs.onmessage = () => this.#catchUp();
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => this.#catchUp());
  }

  /** Finds or starts a link's game, with whatever the link adds to it. `side` is the visitor's, if known. */
  async receive({ id, moves }: FriendLink, side?: Side): Promise<Opened> {
    await this.autosave.flushAll();
    const ref = await this.autosave.load(friend.gameIdOf(id));
    if (!ref) return { ref: { current: friend.friendGame(id, moves, side) } };
    const { game, arrival } = friend.receive(ref.current, moves);
    ref.current = game;
    return { ref, arrival, moves };
  }

  show({ ref, arrival, moves }: Opened) {
    const { session, t } = this.board;
    const words = friendWords(t);
    this.board.open(new Cursor(ref));
    let text = words.arrivals[arrival as keyof typeof words.arrivals];
    if (arrival === "diverged" && moves) {
      const follow = () => session.edit((game) => friend.following(game, moves), moves);
      if (friend.isUnderWayWithFriend(ref.current)) askWhichLine(ref.current, moves, follow, t);
      else text = words.endedOtherwise;
    }
    if (text || !this.autosave.failing) session.notify(text ? { text } : null);
  }

  async #tellOtherTabs() {
    const game = JSON.stringify(this.board.session.game);
    if (game === this.#known) return;
    this.#known = game;
    await this.autosave.flush();
    this.#tabs.postMessage(null);
    await this.#catchUp();
  }

  async #catchUp() {
    const { host, session } = this.board;
    const { cursor, game: before } = session;
    if (!cursor || !host.isConnected) return;
    await this.autosave.load(before.id);
    const { game } = session;
    if (session.cursor !== cursor || JSON.stringify(game) === this.#known) return;
    const played = playedLine(game);
    session.edit((same) => same, played);
    if (!startsWith(played, playedLine(before))) session.notify({ news: "otherTab" });
  }
}
