import type { Side } from "../board/scene";
import type { SearchResult } from "../engine";
import { Line } from "../model/line";
import { DEFAULTS, type Settings } from "../model/settings";
import { Bulletin } from "./bulletin";
import type { Guide } from "./mode";
import { pauseAfter } from "./pace";
import { type Task, Thinker } from "./thinker";

/** A hint should be good advice even when the opponent is set to be weak. */
const LEAST_HINT_PLAYOUTS = 200_000;

export type Refusal = "illegal" | "notYourTurn" | "over" | "viewOnly";

interface Listener {
  /** Anything that is shown may have changed. */
  onUpdate(): void;
  onMove(game: Line, by: "human" | "engine"): void;
  onFailure(error: Error): void;
}

/** A game being played: whose turn it is, and what the engine should be doing. It draws nothing. */
export class Session {
  game = Line.none;
  settings = DEFAULTS;
  /** The engine is to move, but waits to be told to go on. */
  paused = false;
  /** The game that "new game" replaced, until the player moves in the new one. */
  abandoned: { game: Line; human: Settings["human"] } | null = null;
  /** The last square that could not be played, until the game moves on. */
  refused: { square: string; reason: Refusal } | null = null;
  readonly bulletin = new Bulletin();
  readonly thinker: Thinker;
  readonly #listener: Listener;
  #guide: Guide | null = null;
  #running = false;
  #wantsHint = false;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.thinker = new Thinker({
      pause: ({ game }) => pauseAfter(game, this.settings.showSearch),
      onUpdate: listener.onUpdate,
      onAnswer: (task, result) => this.#hear(task, result),
      onFailure: (error) => {
        listener.onUpdate();
        listener.onFailure(error);
      },
      onRestart: (threads) => {
        this.bulletin.news = { restartedWith: threads };
        listener.onUpdate();
      },
    });
  }

  /** Who may move on the board. */
  get human(): Settings["human"] {
    return this.settings.mode === "play" ? this.settings.human : (this.#guide?.human ?? "none");
  }

  isHuman(side: Side | null): boolean {
    return side !== null && (this.human === "both" || this.human === side);
  }

  get humansTurn(): boolean {
    return this.isHuman(this.game.current.toMove);
  }

  get enginesTurn(): boolean {
    return this.settings.mode === "play" && !!this.game.current.toMove && !this.humansTurn;
  }

  /** Where undo leads, or -1: back past the engine's replies and any passes. */
  get undoPly(): number {
    return this.game.plies.findLastIndex((_, ply) => ply < this.game.ply && this.#stopsAt(ply));
  }

  /** Where redo leads, or -1. */
  get redoPly(): number {
    const { plies, ply: here, length } = this.game;
    return plies.findIndex((_, ply) => ply > here && (ply === length || this.#stopsAt(ply)));
  }

  /** While it is not running, a session searches nothing and holds no part of the engine. */
  configure(settings: Settings, running: boolean) {
    if (settings.human !== this.settings.human) this.paused = false;
    this.settings = settings;
    this.#running = running;
    if (!running) this.thinker.leave();
    this.update();
  }

  /** Puts a guide in charge, or with null lets it go. */
  lead(guide: Guide | null) {
    this.#guide?.follow(false);
    this.#guide = guide;
    if (guide) this.update();
  }

  load(game: Line) {
    this.abandoned = null;
    this.#show(game, false);
  }

  /** Goes back to a game that was left. The engine does not play over moves that were undone. */
  resume(game: Line) {
    this.abandoned = null;
    this.#show(game, game.ply < game.length);
  }

  newGame(game: Line) {
    const worthKeeping = !this.game.over && this.game.line !== game.line;
    this.abandoned ??= worthKeeping ? { game: this.game, human: this.settings.human } : null;
    this.#show(game, false);
  }

  /** Plays for the person whose turn it is, or says why not. */
  play(square: string): Refusal | null {
    const reason = this.#refusal(square);
    if (reason) {
      this.refused = { square, reason };
      this.update();
    } else {
      this.abandoned = this.bulletin.news = null;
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
    if (ply < this.#firstPly || ply === this.game.ply) return false;
    this.#show(this.game.at(ply), ply < this.game.length);
    return true;
  }

  setPaused(paused: boolean) {
    this.paused = paused;
    this.update();
  }

  hint() {
    this.#wantsHint = this.humansTurn;
    this.refused = null;
    this.update();
  }

  retry() {
    this.thinker.pursue(null);
    this.update();
  }

  dismissNews() {
    this.bulletin.news = null;
    this.update();
  }

  /** Sets the engine to what it should be doing, and has the session shown anew. */
  update() {
    this.thinker.pursue(this.#running ? this.#task() : null);
    this.#guide?.follow(this.#running);
    this.#listener.onUpdate();
  }

  get #firstPly(): number {
    return this.#guide?.firstPly ?? 0;
  }

  #stopsAt(ply: number): boolean {
    if (ply < this.#firstPly) return false;
    return this.human === "none" || this.isHuman(this.game.at(ply).current.toMove);
  }

  #refusal(square: string): Refusal | null {
    if (this.settings.mode === "view") return "viewOnly";
    if (this.game.over) return "over";
    if (!this.humansTurn) return "notYourTurn";
    return this.game.current.legal.includes(square) ? null : "illegal";
  }

  #hear({ purpose, game }: Task, result: SearchResult) {
    this.bulletin.noteStyle(result);
    this.bulletin.noteProof(game, result);
    if (purpose === "move") this.reply(result.move);
    else this.update();
  }

  #move(square: string, by: "human" | "engine") {
    const game = this.game.play(square);
    if (game.over) this.abandoned = null;
    this.#show(game, false);
    this.#listener.onMove(game, by);
  }

  #show(game: Line, paused: boolean) {
    this.game = game;
    this.paused = paused;
    this.refused = null;
    this.#wantsHint = false;
    this.update();
  }

  #task(): Task | null {
    const { game } = this;
    const { playouts, style } = this.settings;
    if (this.enginesTurn && !this.paused) return { purpose: "move", game, playouts, style };
    if (!this.humansTurn || !this.#wantsHint) return null;
    return { purpose: "hint", game, playouts: Math.max(playouts, LEAST_HINT_PLAYOUTS), style };
  }
}
