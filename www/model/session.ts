import { Cursor } from "./cursor";
import { EnginePlayer, type Task } from "./engine-player";
import { friendsSide, type Game, gameToPlay, isBlank, NO_GAME, type Seats, withMove } from "./game";
import { Line, opponentOf, type Side } from "./line";
import { PERSON } from "./player";
import type { Search } from "./search";
import { DEFAULTS, engineOf, type Settings, seatsOf } from "./settings";
import { addLine, type Path } from "./tree";

/** A hint should be good advice even when the opponent is set to be weak. */
const HINT = { kind: "master", ms: 500 } as const;

export type Refusal = "illegal" | "notYourTurn" | "over" | "viewOnly";

/** The game was changed elsewhere too: this version became a second game, or its last moves gave way. */
export type News = "forked" | "otherTab";

/** What the player is told besides the moves, until they have seen it. */
export type Notice =
  { restartedWith: number } | { notSaved: true } | { news: News } | { text: string };

/** Takes the opponent's place in a puzzle or a study. */
export interface Guide {
  /** Who may move on the board. */
  readonly human: Settings["human"];
  /** How far back the game may be taken. */
  readonly firstPly: number;
  /** Hears of every change before it is shown. */
  follow(running: boolean): void;
}

interface Listener {
  /** How long the last move of a line stays alone on the board before the engine answers it. */
  pause(line: Line): number;
  /** Anything that is shown may have changed. */
  onUpdate(): void;
  onMove(line: Line, by: "human" | "engine"): void;
  onFailure(error: Error): void;
}

/** A game on a board: whose turn it is, and what the engine should be doing. It draws nothing. */
export class Session {
  /** Null until a game is opened. */
  cursor: Cursor | null = null;
  /** The game that this one replaced, until the player moves. */
  previous: Cursor | null = null;
  settings = DEFAULTS;
  /** The engine waits to be told to go on. */
  paused = false;
  /** The engine waits for the player to finish choosing who plays. */
  held = false;
  /** The last square that could not be played, until the game moves on. */
  refused: { square: string; reason: Refusal } | null = null;
  notice: Notice | null = null;
  readonly engine: EnginePlayer;
  readonly #listener: Listener;
  #guide: Guide | null = null;
  #attempt: Line | null = null;
  #proof: { positions: string[]; margin: number } | null = null;
  #running = false;
  #wantsHint = false;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.engine = new EnginePlayer({
      pause: ({ line }) => listener.pause(line),
      onUpdate: listener.onUpdate,
      onAnswer: (task, result) => this.#hear(task, result),
      onFailure: (error) => {
        listener.onUpdate();
        listener.onFailure(error);
      },
      onRestart: (threads) => this.notify({ restartedWith: threads }),
    });
  }

  get game(): Game {
    return this.cursor?.ref.current ?? NO_GAME;
  }

  /** The place in the game, which an attempt at a puzzle does not change. */
  get place(): Line {
    return this.cursor?.line(this.#playing) ?? Line.none;
  }

  /** What is on the board. */
  get line(): Line {
    return this.#attempt ?? this.place;
  }

  /** Who may move on the board. */
  get human(): Settings["human"] {
    if (!this.#playing) return this.#guide?.human ?? "none";
    const friend = this.#friend;
    if (!friend) return this.settings.human;
    // What the friend has seen, and a game that has ended, can be looked at but not taken back.
    const { line, game } = this;
    const isSettled = line.ply < (game.sent ?? 0) || line.at(line.length).over;
    return isSettled ? "none" : opponentOf(friend);
  }

  isHuman(side: Side | null): boolean {
    return side !== null && (this.human === "both" || this.human === side);
  }

  get humansTurn(): boolean {
    return this.isHuman(this.line.current.toMove);
  }

  get enginesTurn(): boolean {
    return this.#playing && !this.#friend && !!this.line.current.toMove && !this.humansTurn;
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
    const proof = this.#proof;
    return proof?.positions.includes(this.line.current.position) ? proof.margin : undefined;
  }

  /** While it is not running, a session searches nothing and holds no part of the engine. */
  configure(settings: Settings, running: boolean) {
    // New players go on at once, unless the engine would play over moves that were undone.
    if (settings.human !== this.settings.human) this.paused &&= this.line.ply < this.line.length;
    this.settings = settings;
    this.#running = running;
    this.held &&= running;
    if (!running) this.engine.leave();
    this.update();
  }

  /** Puts a guide in charge, or with null lets it go. */
  lead(guide: Guide | null) {
    this.#guide?.follow(false);
    this.#guide = guide;
    if (guide) this.update();
    else this.#attempt = null;
  }

  /** Puts a game on the board, or with null takes it off. */
  open(cursor: Cursor | null, { paused = false, previous = null as Cursor | null } = {}) {
    this.cursor = cursor;
    this.previous = previous;
    this.#attempt = null;
    this.#show(paused);
  }

  /** Opens a game in place of this one, which the player can go back to. */
  replace(cursor: Cursor) {
    const { game, place } = this;
    const isWorthReturning = !isBlank(game) && !place.over && cursor.ref !== this.cursor?.ref;
    const previous = this.previous ?? (isWorthReturning ? this.cursor : null);
    const { ply, length } = cursor.line(this.#playing);
    this.open(cursor, {
      paused: ply < length,
      previous: previous?.ref === cursor.ref ? null : previous,
    });
  }

  /** Starts a game at the end of a line. */
  newGame(line: Line) {
    this.replace(new Cursor({ current: gameToPlay(line, seatsOf(this.settings)) }));
  }

  /** Changes the game and, if a path is given, the place in it. */
  edit(change: (game: Game) => Game, path?: Path) {
    if (!this.cursor) return;
    this.cursor.ref.current = change(this.game);
    if (!path) return this.update();
    this.cursor.path = path;
    this.#show(false);
  }

  /** Shows a line on which moves leave the game as it is; with null, the game again. */
  attempt(line: Line | null) {
    this.#attempt = line;
    this.#show(false);
  }

  /** Plays for the person whose turn it is, or says why not. */
  play(square: string): Refusal | null {
    const reason = this.#refusal(square);
    if (reason) {
      this.refused = { square, reason };
      this.update();
    } else {
      this.previous = null;
      if (this.notice && !("notSaved" in this.notice)) this.notice = null;
      this.#move(square, "human");
    }
    return reason;
  }

  /** Plays for the engine. */
  reply(square: string) {
    this.#move(square, "engine");
  }

  /** Steps to another place in the line, if there is one. */
  goTo(ply: number): boolean {
    const { line, cursor } = this;
    if (!cursor || ply < this.#firstPly || ply === line.ply) return false;
    if (this.#attempt) this.#attempt = line.at(ply);
    else cursor.path = line.at(ply).path;
    this.#show(ply < line.length);
    return true;
  }

  setPaused(paused: boolean) {
    this.paused = paused;
    this.update();
  }

  setHeld(held: boolean) {
    this.held = held;
    this.update();
  }

  hint() {
    this.#wantsHint = this.humansTurn && !this.#friend;
    this.refused = null;
    this.update();
  }

  retry() {
    this.engine.ask(null);
    this.update();
  }

  notify(notice: Notice | null) {
    this.notice = notice;
    this.update();
  }

  /** Sets the engine to what it should be doing, and has the session shown anew. */
  update() {
    this.engine.ask(this.#running ? this.#task() : null);
    this.#guide?.follow(this.#running);
    this.#listener.onUpdate();
  }

  get #playing(): boolean {
    return this.settings.mode === "play";
  }

  get #friend(): Side | undefined {
    return this.#playing ? friendsSide(this.game) : undefined;
  }

  get #seats(): Seats {
    const seats = seatsOf(this.settings);
    const friend = this.#friend;
    return friend
      ? { ...seats, [opponentOf(friend)]: PERSON, [friend]: { kind: "friend" } }
      : seats;
  }

  get #firstPly(): number {
    return this.#guide?.firstPly ?? 0;
  }

  #stopsAt(ply: number): boolean {
    if (ply < this.#firstPly) return false;
    return (
      this.human === "none" || !!this.#friend || this.isHuman(this.line.at(ply).current.toMove)
    );
  }

  #refusal(square: string): Refusal | null {
    if (["view", "diagram"].includes(this.settings.mode)) return "viewOnly";
    if (this.line.over) return "over";
    if (!this.humansTurn) return "notYourTurn";
    return this.line.current.legal.includes(square) ? null : "illegal";
  }

  #hear({ purpose, line }: Task, { move, exact }: Search) {
    // A proof holds in the position that was searched, and after the move that was found.
    if (exact !== undefined) {
      const positions = [line, line.play(move)].map(({ current }) => current.position);
      this.#proof = { positions, margin: line.current.toMove === "black" ? exact : -exact };
    }
    if (purpose === "move") this.reply(move);
    else this.update();
  }

  #move(square: string, by: "human" | "engine") {
    const side = this.line.current.toMove;
    if (!this.cursor || !side) return;
    const line = this.line.play(square);
    if (this.#attempt) this.#attempt = line;
    else {
      const game = this.#playing
        ? withMove(this.game, line.path, side, this.#seats)
        : addLine(this.game, line.path);
      if (game.id === this.game.id) this.cursor.ref.current = game;
      else this.cursor = new Cursor({ current: game });
      this.cursor.path = line.path;
    }
    if (line.over) this.previous = null;
    this.#show(false);
    this.#listener.onMove(line, by);
  }

  #show(paused: boolean) {
    this.paused = paused;
    this.held = false;
    this.refused = null;
    this.#wantsHint = false;
    this.update();
  }

  #task(): Task | null {
    const { line } = this;
    if (this.enginesTurn && !this.paused && !this.held) {
      return { purpose: "move", line, settings: engineOf(this.settings) };
    }
    return this.humansTurn && this.#wantsHint ? { purpose: "hint", line, settings: HINT } : null;
  }
}
