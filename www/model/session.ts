import { batch, computed } from "@preact/signals";
import { reactive, type Stop } from "../platform/signals";
import { Cursor } from "./cursor";
import { EnginePlayer, type Task } from "./engine-player";
import type { Work } from "./engine-task";
import {
  type Forfeit,
  forfeitOf,
  type Game,
  hasEnded,
  isBlank,
  NO_GAME,
  playedLine,
  type Seats,
} from "./game";
import { Line, opponentOf, SIDES, type Side } from "./line";
import type { Mode } from "./mode";
import { gameToPlay, isUnanswered, withForfeit, withMove } from "./played";
import { isEngine, isProgram } from "./player";
import type { Search } from "./search";
import { choicesOf, seatsOf } from "./seats";
import { DEFAULTS, type Settings } from "./settings";
import { addLine, type Path, samePath } from "./tree";

/** A hint should be good advice even when the opponent is set to be weak. */
const HINT = { kind: "master", ms: 500 } as const;

/** While a mode's code is on its way. */
const WAITING: Mode = { human: "none" };

export type Refusal = "illegal" | "notYourTurn" | "over" | "viewOnly";

/** The game was changed elsewhere too: this version became a second game, or its last moves gave way. */
export type News = "forked" | "otherTab";

/** What the player is told besides the moves, until they have seen it. */
export type Notice =
  | { restartedWith: number }
  | { news: News | "featureFailed" }
  | { text: string; action?: { label: string; act(): void } };

interface Listener {
  /** How long the last move of a line stays alone on the board before the engine answers it. */
  pause(line: Line): number;
  onMove(line: Line, by: "human" | "engine"): void;
  onForfeit(line: Line, forfeit: Forfeit): void;
  onFailure(error: Error): void;
}

/** A board's state. Its fields are signals, from which all that the board shows is computed. */
export class Session {
  /** Null until a game is opened. */
  cursor: Cursor | null = null;
  /** The game that this one replaced, until the player moves. */
  previous: Cursor | null = null;
  /** The settings that the host or the player has given. The rest are the defaults. */
  chosen: Partial<Settings> = {};
  settings = DEFAULTS;
  mode = WAITING;
  /** Whether the board is on a page, with no error in its place. */
  running = false;
  /** It is scrolled away, hidden, or in a hidden tab. */
  isUnseen = false;
  /** The page's own player, if it has one in the engine's place. */
  bot: Work | null = null;
  /** The engine waits to be told to go on. */
  paused = false;
  /** The engine waits for the player to finish choosing who plays, or watching a playout. */
  held = false;
  /** The last square that could not be played, until the game moves on. */
  refused: { square: string; reason: Refusal } | null = null;
  notice: Notice | null = null;
  /** The player is being told that games are not saved. No other notice takes the place of that. */
  isUnsaved = false;
  private attempted: Line | null = null;
  private proof: { positions: string[]; margin: number } | null = null;
  private wantsHint = false;
  readonly engine: EnginePlayer;
  readonly #listener: Listener;
  readonly #place = computed(() => this.cursor?.line(!!this.mode.seats) ?? Line.none);
  readonly #line = computed(() => this.attempted ?? this.place);
  #stopMode: Stop | undefined;
  /** A new game that has only the host's moves, and so is none to go back to. */
  #restarted: Game | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    reactive(this);
    this.engine = new EnginePlayer(this, {
      task: () => this.#task(),
      showsPlayouts: () => this.settings.showSearch,
      pause: listener.pause,
      onAnswer: (task, result) => batch(() => this.#hear(task, result)),
      onRestart: (threads) => this.notify({ restartedWith: threads }),
    });
  }

  get game(): Game {
    return this.cursor?.ref.current ?? NO_GAME;
  }

  /** The place in the game, which an attempt at a puzzle does not change. */
  get place(): Line {
    return this.#place.value;
  }

  /** What is on the board. */
  get line(): Line {
    return this.#line.value;
  }

  /** The place in the game that the board shows, or from which an attempt sets out. */
  get shownPlace(): Line {
    const { attempted, cursor } = this;
    if (!attempted || !cursor) return this.place;
    return new Cursor(cursor.ref, attempted.at(this.#firstPly).path).line(false);
  }

  /** Who would play a game here. */
  get seats(): Seats {
    return seatsOf(this.settings, this.bot ? { kind: "bot" } : undefined);
  }

  /** The resignation or the loss on time that ended the game, if it did so on the board as it stands. */
  get forfeit(): Forfeit | undefined {
    const { game, line, mode } = this;
    const forfeit = mode.seats && forfeitOf(game);
    return forfeit && samePath(line.path, playedLine(game)) ? forfeit : undefined;
  }

  get isOver(): boolean {
    return this.line.over || !!this.forfeit;
  }

  /** Null for a draw, and until the end. */
  get winner(): Side | null {
    return this.forfeit?.winner ?? this.line.winner;
  }

  /** Whether a person has moved in the game, and it has yet to end. Only such a game can be lost. */
  get isUnderWay(): boolean {
    const { game } = this;
    const all = SIDES.flatMap((side) => game.players[side]);
    return (
      all.some(({ player, moves }) => player.kind === "person" && moves > 0) && !hasEnded(game)
    );
  }

  isHuman(side: Side | null): boolean {
    const { human } = this.mode;
    return side !== null && (human === "both" || human === side);
  }

  get humansTurn(): boolean {
    return this.isHuman(this.line.current.toMove) && !this.forfeit;
  }

  get enginesTurn(): boolean {
    return !!this.#engineToMove;
  }

  /** Whether the engine, or a bot, is to find its move now. A game is watched only while it is seen. */
  get isReplyDue(): boolean {
    const isUnwatched = this.mode.human === "none" && this.isUnseen;
    return this.enginesTurn && !this.paused && !this.held && !isUnwatched;
  }

  /** Where undo leads, or -1: back past the engine's replies and any passes. */
  get undoPly(): number {
    const { plies, ply: here } = this.line;
    return plies.findLastIndex((_, ply) => ply < here && this.#stopsAt(ply));
  }

  /** Where redo leads, or -1. */
  get redoPly(): number {
    const { plies, ply: here, length } = this.line;
    return plies.findIndex((_, ply) => ply > here && (ply === length || this.#stopsAt(ply)));
  }

  /** Black's final margin under best play, if the engine's last proof holds here. */
  get provenMargin(): number | undefined {
    const { proof } = this;
    return proof?.positions.includes(this.line.current.position) ? proof.margin : undefined;
  }

  /** A setting that is given as undefined goes back to its default. */
  set(changes: Partial<Settings>) {
    const before = this.settings;
    const given = Object.entries({ ...this.chosen, ...changes });
    this.chosen = Object.fromEntries(given.filter(([, value]) => value !== undefined));
    const settings = { ...DEFAULTS, ...this.chosen };
    if (JSON.stringify(settings) === JSON.stringify(before)) return;
    // New players go on at once, unless the engine would play over moves that were undone.
    if (settings.human !== before.human) this.paused &&= this.line.ply < this.line.length;
    this.settings = settings;
  }

  /** Puts a mode in charge. With none, the last one ends, and its attempt with it. */
  lead(mode?: Mode | null) {
    this.#stopMode?.();
    this.mode = mode ?? WAITING;
    if (!mode) this.attempted = null;
    this.#stopMode = mode?.activate?.();
  }

  /** Puts a game on the board, or with null takes it off. */
  open(cursor: Cursor | null, { paused = false, previous = null as Cursor | null } = {}) {
    this.cursor = cursor;
    this.previous = previous;
    this.attempted = null;
    this.#arrive(paused);
  }

  /** Opens a game in place of this one, which the player can go back to. */
  replace(cursor: Cursor) {
    const { game } = this;
    const isEmpty = isBlank(game) || isUnanswered(game) || game === this.#restarted;
    const previous = isEmpty || cursor.ref === this.cursor?.ref ? this.previous : this.cursor;
    const { ply, length } = cursor.line(!!this.mode.seats);
    this.open(cursor, {
      paused: ply < length,
      previous: previous?.ref === cursor.ref ? null : previous,
    });
  }

  /** Starts a game at the end of a line, with `limit` milliseconds for each person if it has a clock. */
  newGame(line: Line, limit?: number) {
    this.replace(Cursor.on(gameToPlay(line, this.seats, limit)));
  }

  /** Starts again from the host's position, unless that would leave nothing new to play. */
  restart(given: Line) {
    const isPointless = given.over || given.position === this.line.position;
    this.newGame(Line.read(isPointless ? "" : given.position));
    this.#restarted = this.game;
  }

  /** Goes on with a game, with the players that it had. */
  resume(cursor: Cursor, players = choicesOf(cursor.ref.current)) {
    this.set(players);
    this.replace(cursor);
  }

  /** Only the sides go back with it. The slider stays where the player has put it. */
  backToLastGame() {
    const { previous, settings } = this;
    if (!previous) return;
    const { human = settings.human } = choicesOf(previous.ref.current);
    this.resume(previous, { human });
  }

  /** Changes the game and, if a path is given, the place in it. */
  edit(change: (game: Game) => Game, path?: Path) {
    if (this.cursor) this.cursor.ref.current = change(this.game);
    if (path) this.jumpTo(path);
  }

  /** Goes to a place in any line of the game. */
  jumpTo(path: Path) {
    if (this.cursor) this.cursor.path = path;
    this.#arrive(false);
  }

  /** Steps to another place in the line, if there is one. */
  goTo(ply: number): boolean {
    const { line, cursor } = this;
    if (!cursor || ply < this.#firstPly || ply === line.ply) return false;
    if (this.attempted) this.attempted = line.at(ply);
    else cursor.path = line.at(ply).path;
    this.#arrive(ply < line.length);
    return true;
  }

  /** Shows a line on which moves leave the game as it is; with null, the game again. */
  attempt(line: Line | null) {
    this.attempted = line;
    this.#arrive(false);
  }

  /** Plays for the person whose turn it is, or says why not. */
  play(square: string): Refusal | null {
    const reason = this.#refusal(square);
    if (reason) this.refused = { square, reason };
    else {
      this.previous = this.notice = null;
      this.#move(square, "human");
    }
    return reason;
  }

  /** Plays for the engine. */
  reply(square: string) {
    this.#move(square, "engine");
  }

  /** Ends the game, after the last move that was played, as a loss for `side`. */
  concede(side: Side, reason: Forfeit["reason"]) {
    const { seats } = this.mode;
    if (!seats || !this.isUnderWay) return;
    const forfeit = { winner: opponentOf(side), reason };
    this.edit((game) => withForfeit(game, forfeit, seats), playedLine(this.game));
    this.previous = null;
    this.#listener.onForfeit(this.line, forfeit);
  }

  hint() {
    this.wantsHint = this.humansTurn && !this.mode.isRemote;
    this.refused = null;
  }

  notify(notice: Notice | null) {
    this.notice = notice;
  }

  onFailure(error: Error) {
    this.#listener.onFailure(error);
  }

  get #firstPly(): number {
    return this.mode.firstPly ?? 0;
  }

  get #engineToMove() {
    const { toMove } = this.line.current;
    const player = toMove && this.mode.seats?.[toMove];
    return player && isProgram(player) && !this.forfeit ? player : undefined;
  }

  #stopsAt(ply: number): boolean {
    const { human, isRemote } = this.mode;
    if (ply < this.#firstPly) return false;
    return human === "none" || isRemote || this.isHuman(this.line.at(ply).current.toMove);
  }

  #refusal(square: string): Refusal | null {
    if (this.mode.isFixed) return "viewOnly";
    if (this.isOver) return "over";
    if (!this.humansTurn) return "notYourTurn";
    return this.line.current.legal.includes(square) ? null : "illegal";
  }

  #hear({ purpose, line }: Task, { move, exact }: Search) {
    // A proof holds in the position that was searched, and after the move that was found.
    if (exact !== undefined) {
      const positions = [line, line.play(move)].map(({ current }) => current.position);
      this.proof = { positions, margin: line.current.toMove === "black" ? exact : -exact };
    }
    if (purpose === "move") this.reply(move);
  }

  #move(square: string, by: "human" | "engine") {
    const { cursor, game: before, mode } = this;
    const side = this.line.current.toMove;
    if (!cursor || !side) return;
    const line = this.line.play(square);
    const { path } = line;
    if (this.attempted) this.attempted = line;
    else {
      const game = mode.seats ? withMove(before, path, side, mode.seats) : addLine(before, path);
      if (game.id === before.id) this.edit(() => game, path);
      else this.cursor = Cursor.on(game, path);
    }
    if (line.over) this.previous = null;
    this.#arrive(false);
    mode.onMove?.(line);
    this.#listener.onMove(line, by);
  }

  #arrive(paused: boolean) {
    this.paused = paused;
    this.held = this.wantsHint = false;
    this.refused = null;
  }

  #task(): Task | null {
    const { line } = this;
    const settings = this.#engineToMove;
    if (settings && isEngine(settings) && this.isReplyDue)
      return { purpose: "move", line, settings };
    return this.humansTurn && this.wantsHint ? { purpose: "hint", line, settings: HINT } : null;
  }
}
