// The site shows one board at a time: the game being played, a study, or a game with a friend. All
// hold games of the library, so putting another on one costs nothing, and the history only says which.

import { batch, effect, signal } from "@preact/signals";
import type { Controller } from "../element/controller";
import type { ArchivedGame } from "../features/explorer/explorer";
import { choose } from "../features/explorer/view/choices";
import { isFriendLink, readFriendLink } from "../features/friend/friend-link";
import { fragmentFor } from "../features/friend/friend-view";
import { friendWords } from "../features/friend/words";
import { Ladder } from "../features/ladder/ladder";
import { suggestedGame } from "../features/play/suggestion";
import type { Autosave } from "../library/autosave";
import { Cursor } from "../model/cursor";
import { friendGame, isUnderWayWithFriend, turnOf } from "../model/friend";
import {
  friendsSide,
  type Game,
  type GameRef,
  gameAlong,
  hasEnded,
  isBlank,
  personsSide,
  playedLine,
  refTo,
  wasPlayedHere,
} from "../model/game";
import { Line } from "../model/line";
import { isCutShort } from "../model/played";
import type { Settings } from "../model/settings";
import { addLine, lineThrough, type Path, samePath } from "../model/tree";
import { watch } from "../platform/signals";
import { readFragment } from "../records/link";
import type { GameRecord } from "../records/record";
import { recordWords } from "../strings/record-words";
import { Address, idIn, type StudyPlace, studyFragment } from "./address";
import { newBoard } from "./board";
import { shareBoardOptions } from "./board-options";
import { FriendBoard, type Opened } from "./friend-board";
import { lastStudy, noteLastStudy } from "./last-study";
import { refFor } from "./same-game";

/** A game to study, and the place in it that was asked for. */
interface Wanted {
  ref: GameRef;
  path: Path;
  notice?: string;
}

export class Boards {
  readonly play: Controller;
  readonly ladder = new Ladder();
  readonly #study: Controller;
  readonly #friend: FriendBoard;
  readonly #address = new Address((place, hash) => this.#followAddress(place, hash));
  readonly #shown;
  /** Counts what the visitor asks for, so that a slow answer cannot replace a later one. */
  #requests = 0;

  constructor(
    play: Controller,
    private readonly autosave: Autosave,
  ) {
    this.play = play;
    this.#shown = signal(play);
    this.#friend = new FriendBoard(this.#newBoard(), autosave, () => this.playFriend());
    this.#study = this.#newBoard();
    this.#study.session.set({ mode: "study", human: "both", showSearch: true });
    this.#study.storage.keepGames(autosave);
    for (const board of this.all) shareBoardOptions(board);
    effect(() => this.#noteFriend());
    effect(() => this.#noteStudy());
    const { hash } = location;
    const linked = isFriendLink(hash)
      ? this.#friend.board
      : hash.includes("position=") && this.#study;
    const starting = this.#start();
    if (linked) linked.awaitGame(starting);
    this.#show(linked || this.play);
  }

  get all(): Controller[] {
    return [this.play, this.#study, this.#friend.board];
  }

  get shown(): Controller {
    return this.#shown.value;
  }

  get isStudying(): boolean {
    return this.shown === this.#study;
  }

  /** Whether the game that is showing must be kept from anything that could analyse it. */
  get forbidsAnalysis(): boolean {
    return isUnderWayWithFriend(this.shown.session.game);
  }

  get library() {
    return this.autosave.library;
  }

  /** The games that could not be written to the library. */
  get unsaved(): Game[] {
    return this.autosave.unsaved;
  }

  flush(): Promise<void> {
    return this.autosave.flushAll();
  }

  /** Shows on the boards what a restore has added to their games. */
  catchUp(): Promise<void> {
    return this.autosave.catchUp();
  }

  /** Goes on with an unfinished game, and studies any other. */
  async reopen(id: string) {
    const ref = await this.#latest(this.autosave.load(id));
    if (!ref) return;
    const game = ref.current;
    if (turnOf(game)) return this.#visitFriend({ ref });
    if (!wasPlayedHere(game) || isCutShort(game) || hasEnded(game)) {
      return this.#visit(new Cursor(ref));
    }
    this.play.session.resume(new Cursor(ref));
    this.backToPlay();
  }

  /** Studies a game from a file or a link. One that is in the library already is not added again. */
  async openRecord(record: GameRecord, path: Path = lineThrough(record), notice?: string) {
    const ref = await this.#latest(refFor(this.autosave, this.play.t, record));
    if (ref) this.#visit(cursorAt({ ref, path }), notice);
  }

  /** Returns whether the fragment is a link to a game. */
  async openLink(hash: string): Promise<boolean> {
    if (isFriendLink(hash)) {
      const opened = await this.#latest(this.#receive(hash));
      if (opened) this.#visitFriend(opened);
      else if (opened !== null) this.#sayDamaged();
      return true;
    }
    const linked = await this.#latest(this.#linked(hash));
    if (linked) this.#visit(cursorAt(linked), linked.notice);
    return linked !== undefined;
  }

  studyPosition(position: string) {
    return this.openRecord(gameAlong(Line.read(position)));
  }

  /** Returns to the last study, unless the game being played has moved on since. */
  async study() {
    await this.play.start();
    if (!this.play.session.cursor) return;
    const last = lastStudy();
    const isLatest = last && (isBlank(this.play.session.game) || last.playing === this.#playing);
    const ref = isLatest && (await this.#latest(this.autosave.load(last.id)));
    if (ref) this.#visit(new Cursor(ref, last.path));
    else if (ref !== null) this.studyPlay();
  }

  /**
   * Studies a game of the library, by its id, or one of an archive, after as many of the moves
   * played as `plyFrom` its start says.
   */
  async studyGame(game: string | ArchivedGame, plyFrom: (start: string) => number) {
    const { autosave, play } = this;
    const ref = await this.#latest(
      typeof game === "string"
        ? autosave.load(game)
        : refFor(autosave, play.t, game.recorded, game.turned),
    );
    if (!ref) return;
    this.#visit(new Cursor(ref, playedLine(ref.current).slice(0, plyFrom(ref.current.start))));
  }

  /** Goes to a study with the explorer open. */
  async explore() {
    choose({ isOpen: true });
    if (!this.isStudying) await this.study();
  }

  /** Reviews the game that has ended on the board. */
  review() {
    choose({ isOpen: false });
    this.studyPlay(this.shown);
    if (!this.isStudying) return;
    this.#study.session.set({ review: true });
    // The button that was pressed has left the page with its board.
    void this.#study.start().then(() => this.#study.host.focus({ preventScroll: true }));
  }

  studyPlay(board = this.play) {
    const { cursor, game, line } = board.session;
    if (!cursor || isUnderWayWithFriend(game)) return;
    // A blank game is nobody's yet, so what is studied from it is a game apart.
    this.#visit(new Cursor(isBlank(game) ? refTo(gameAlong(line)) : cursor.ref, line.path));
  }

  async playFriend() {
    await this.play.start();
    const { game } = this.shown.session;
    // A second tap finds a new game there already.
    const isNew = isBlank(game) && this.shown === this.#friend.board;
    if (this.play.session.cursor && !isNew) this.#visitFriend({ ref: refTo(friendGame()) });
  }

  backToPlay() {
    this.#requests++;
    if (this.shown !== this.play) this.#address.push(null);
    this.#show(this.play);
    this.play.host.focus();
  }

  /** Goes from a game's review to another like it. One that is under way already is the next. */
  playNext() {
    if (friendsSide(this.shown.session.game)) return void this.playFriend();
    const { session, newGames } = this.play;
    if (!hasEnded(session.game)) return this.backToPlay();
    batch(() => {
      session.set({ ...suggestedGame(session, this.ladder)?.change });
      newGames?.repeat();
    });
  }

  /** Starts a game from a position. Unless told otherwise, the visitor has the move. */
  playFrom(position: string, human?: Settings["human"], limit?: number) {
    const line = Line.read(position);
    batch(() => {
      this.play.session.set({ human: human ?? line.current.toMove ?? "black" });
      this.play.session.newGame(line, limit);
    });
    this.backToPlay();
  }

  #newBoard(): Controller {
    const board = newBoard();
    board.host.lang = this.play.host.lang;
    return board;
  }

  async #start(): Promise<void> {
    const { session } = this.play;
    await this.play.start();
    if (session.cursor) return this.#address.start(lastStudy());
    // The board says what went wrong, and a retry there may yet bring a game.
    this.#show(this.play);
    const stop = watch(
      () => session.cursor,
      (cursor) => {
        if (!cursor) return;
        stop();
        void this.#address.start();
      },
    );
  }

  /** Changes whenever the game being played does. */
  get #playing(): string {
    const { game, line } = this.play.session;
    return `${game.id} ${line.line}`;
  }

  /** Resolves with null if something else has been asked for meanwhile. */
  async #latest<Result>(answer: Promise<Result>): Promise<Result | null> {
    const request = ++this.#requests;
    const result = await answer;
    return request === this.#requests ? result : null;
  }

  /** The game that a link names by its id, if that is in the library, or else the one that it holds. */
  async #linked(hash: string): Promise<Wanted | undefined> {
    const link = readFragment(hash);
    if (!link) return undefined;
    const { autosave, play } = this;
    const { record, path, fault } = link;
    const id = idIn(hash);
    const own = id ? await autosave.load(autosave.recoveredId(id)) : undefined;
    const ref = own?.current.start === record.start ? own : await refFor(autosave, play.t, record);
    return { ref, path, notice: fault && recordWords(play.t).fault(fault) };
  }

  #visit(cursor: Cursor, notice?: string) {
    this.#requests++;
    const shown = this.isStudying ? this.#study.session.cursor : null;
    // A second tap on a game must not make Back a step longer.
    const isShown = shown?.ref === cursor.ref && samePath(shown.path, cursor.path);
    if (!isShown) this.#address.push({ id: cursor.ref.current.id, path: cursor.path });
    this.#showStudy(cursor, notice);
  }

  async #followAddress(place: StudyPlace | null, hash: string) {
    if (isFriendLink(hash)) return this.#followFriend(place, hash);
    const found = await this.#latest(this.#find(place, hash));
    if (found) this.#showStudy(found.cursor, found.notice);
    else if (found !== null) this.#show(this.play);
  }

  /** The library's game is later than any in an address, which serves only if that has gone. */
  async #find(place: StudyPlace | null, hash: string) {
    const ref = place && (await this.autosave.load(this.autosave.recoveredId(place.id)));
    if (ref) return { cursor: new Cursor(ref, place.path) };
    const linked = await this.#linked(hash);
    return linked && { cursor: cursorAt(linked), notice: linked.notice };
  }

  async #receive(hash: string, side?: StudyPlace["side"]): Promise<Opened | undefined> {
    const link = readFriendLink(hash);
    return link ? this.#friend.receive(link, side) : undefined;
  }

  /** As with a study, an address that the site wrote serves only if the library's game has gone. */
  async #followFriend(place: StudyPlace | null, hash: string) {
    const find = async () => {
      const ref = place && (await this.autosave.load(place.id));
      return ref ? { ref } : this.#receive(hash, place?.side);
    };
    const opened = await this.#latest(find());
    if (opened) return this.#showFriend(opened);
    if (opened === null) return;
    this.#show(this.play);
    this.#sayDamaged();
  }

  #sayDamaged() {
    this.shown.session.notify({ text: friendWords(this.play.t).damaged });
  }

  #visitFriend(opened: Opened) {
    this.#requests++;
    this.#address.push({ id: opened.ref.current.id, path: [] });
    this.#showFriend(opened);
    if (opened.arrival !== "diverged") this.shown.host.focus();
  }

  #showFriend(opened: Opened) {
    this.#friend.show(opened);
    this.#show(this.#friend.board);
    this.#noteFriend();
  }

  #noteFriend() {
    const { cursor, game } = this.shown.session;
    if (this.shown !== this.#friend.board || !cursor) return;
    const place = { id: game.id, path: [], side: personsSide(game) };
    this.#address.replace(place, fragmentFor(game));
  }

  #showStudy(cursor: Cursor, notice?: string) {
    if (isUnderWayWithFriend(cursor.ref.current)) return this.#showFriend({ ref: cursor.ref });
    const study = this.#study;
    const { session } = study;
    session.set({ review: false });
    // First, as the game may bring a notice of its own.
    session.notify(notice ? { text: notice } : null);
    // The same game keeps its review under way.
    if (cursor.ref === session.cursor?.ref) session.jumpTo(cursor.path);
    else study.open(cursor);
    this.#show(study);
    this.#noteStudy();
  }

  #noteStudy() {
    if (this.shown !== this.#study || !this.#study.session.cursor) return;
    const { game, place } = this.#study.session;
    const { path } = place;
    noteLastStudy({ id: game.id, path, playing: this.#playing });
    this.#address.replace({ id: game.id, path }, studyFragment(game.id, place));
  }

  #show(board: Controller) {
    const before = this.shown;
    if (board === before) return;
    board.host.setAttribute("theme", document.documentElement.dataset.theme ?? "auto");
    before.host.replaceWith(board.host);
    this.#shown.value = board;
  }
}

/** Moves that were asked for are shown, even if they have been deleted from the game. */
function cursorAt({ ref, path }: Wanted): Cursor {
  ref.current = addLine(ref.current, path);
  return new Cursor(ref, path);
}
