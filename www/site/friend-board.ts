import { h } from "preact";
import type { Controller } from "../element/controller";
import { askWhichLine } from "../features/friend/diverged-dialog";
import css from "../features/friend/friend.css?inline";
import type { FriendLink } from "../features/friend/friend-link";
import { friendMode } from "../features/friend/friend-mode";
import { FriendView } from "../features/friend/friend-view";
import { friendWords } from "../features/friend/words";
import type { Autosave } from "../library/autosave";
import { changesOf } from "../library/library";
import { Cursor } from "../model/cursor";
import * as friend from "../model/friend";
import { type GameRef, isBlank, playedLine, refTo } from "../model/game";
import type { Side } from "../model/line";
import { type Path, startsWith } from "../model/tree";
import type { View } from "../ui/props";

/** What opening a link came to. */
export interface Opened {
  ref: GameRef;
  arrival?: friend.Arrival;
  moves?: Path;
}

/** The board for games with friends. Each link may open a tab, so it keeps up with the others. */
export class FriendBoard {
  constructor(
    readonly board: Controller,
    private readonly autosave: Autosave,
    onNewGame: () => void,
  ) {
    const view: View = (props) => h(FriendView, { ...props, onNewGame });
    board.ownMode = (session) => ({ mode: friendMode(session), view, css });
    board.storage.keepGames(autosave);
    changesOf(autosave.library, (id) => id === board.session.game.id && this.#catchUp());
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => this.#catchUp());
  }

  /** Finds or starts a link's game, with whatever the link adds to it. `side` is the visitor's, if known. */
  async receive({ id, moves }: FriendLink, side?: Side): Promise<Opened> {
    await this.autosave.flushAll();
    const ref = await this.autosave.load(friend.gameIdOf(id));
    if (!ref) return { ref: refTo(friend.friendGame(id, moves, side)) };
    const { game, arrival } = friend.receive(ref.current, moves);
    ref.current = game;
    return { ref, arrival, moves };
  }

  show({ ref, arrival, moves }: Opened) {
    const { session, t } = this.board;
    const words = friendWords(t);
    // Until its first move, a new game offers the way back to the one that it has replaced.
    const isNew = isBlank(ref.current) && this.board.host.isConnected;
    this.board.open(new Cursor(ref), { previous: isNew ? session.cursor : null });
    let text = words.arrivals[arrival as keyof typeof words.arrivals];
    if (arrival === "diverged" && moves) {
      const follow = () => session.edit((game) => friend.following(game, moves), moves);
      if (friend.isUnderWayWithFriend(ref.current)) askWhichLine(ref.current, moves, follow, t);
      else text = words.endedOtherwise;
    }
    session.notify(text ? { text } : null);
  }

  async #catchUp() {
    const { host, session } = this.board;
    const { cursor, game: before } = session;
    if (!cursor || !host.isConnected) return;
    await this.autosave.load(before.id);
    const { game } = session;
    if (session.cursor !== cursor || game === before) return;
    const played = playedLine(game);
    session.jumpTo(played);
    if (!startsWith(played, playedLine(before))) session.notify({ news: "otherTab" });
  }
}
