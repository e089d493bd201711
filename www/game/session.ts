import type { Side } from "../board/scene";
import type { SearchResult } from "../engine";
import { Game } from "./game";
import { pauseAfter } from "./pace";
import { DEFAULTS, type Settings } from "./settings";
import { type Task, Thinker } from "./thinker";

/** A hint should be good advice even when the opponent is set to be weak. */
const LEAST_HINT_PLAYOUTS = 200_000;

export type Refusal = "illegal" | "notYourTurn" | "over" | "viewOnly";

interface Listener {
  /** Anything that is shown may have changed. */
  onUpdate(): void;
  onMove(game: Game, by: "human" | "engine"): void;
  onFailure(error: Error): void;
}

/** A game being played: whose turn it is, and what the engine should be doing. It draws nothing. */
export class Session {
  game = Game.none;
  settings = DEFAULTS;
  /** The engine is to move, but waits to be told to go on. */
  paused = false;
  /** The game that "new game" replaced, until the player moves in the new one. */
  abandoned: Game | null = null;
  /** The last square that could not be played, until the game moves on. */
  refused: { square: string; reason: Refusal } | null = null;
  /** What has befallen the engine, until the player has seen it. */
  news: { restartedWith: number } | { fallback: string } | null = null;
  readonly thinker: Thinker;
  readonly #listener: Listener;
  #running = false;
  #wantsHint = false;
  #fellBack = false;
  /** Black's final margin under best play, in the positions for which a search has proven it. */
  #proof: { positions: string[]; margin: number } | null = null;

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
        this.news = { restartedWith: threads };
        listener.onUpdate();
      },
    });
  }

  isHuman(side: Side | null): boolean {
    const { human, mode } = this.settings;
    return mode === "play" && side !== null && (human === "both" || human === side);
  }

  get humansTurn(): boolean {
    return this.isHuman(this.game.current.toMove);
  }

  get enginesTurn(): boolean {
    return this.settings.mode === "play" && !!this.game.current.toMove && !this.humansTurn;
  }

  /** Black's final margin under best play from here, if the engine has just proven it. */
  get provenMargin(): number | undefined {
    const proof = this.#proof;
    return proof?.positions.includes(this.game.current.position) ? proof.margin : undefined;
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
    this.#update();
  }

  load(game: Game) {
    this.abandoned = null;
    this.#show(game, false);
  }

  /** Goes back to a game that was left. The engine does not play over moves that were undone. */
  resume(game: Game) {
    this.abandoned = null;
    this.#show(game, game.ply < game.length);
  }

  newGame(game: Game) {
    const worthKeeping = !this.game.over && this.game.line !== game.line;
    this.abandoned ??= worthKeeping ? this.game : null;
    this.#show(game, false);
  }

  /** Plays for the person whose turn it is, or says why not. */
  play(square: string): Refusal | null {
    const reason = this.#refusal(square);
    if (reason) {
      this.refused = { square, reason };
      this.#update();
    } else {
      this.abandoned = this.news = null;
      this.#move(square, "human");
    }
    return reason;
  }

  /** Steps to another place in the line, if there is one. */
  goTo(ply: number): boolean {
    if (ply < 0 || ply === this.game.ply) return false;
    this.#show(this.game.at(ply), ply < this.game.length);
    return true;
  }

  setPaused(paused: boolean) {
    this.paused = paused;
    this.#update();
  }

  hint() {
    this.#wantsHint = this.humansTurn;
    this.refused = null;
    this.#update();
  }

  retry() {
    this.thinker.pursue(null);
    this.#update();
  }

  dismissNews() {
    this.news = null;
    this.#update();
  }

  #stopsAt(ply: number): boolean {
    const { human, mode } = this.settings;
    return mode === "view" || human === "none" || this.isHuman(this.game.at(ply).current.toMove);
  }

  #refusal(square: string): Refusal | null {
    if (this.settings.mode === "view") return "viewOnly";
    if (this.game.over) return "over";
    if (!this.humansTurn) return "notYourTurn";
    return this.game.current.legal.includes(square) ? null : "illegal";
  }

  #hear({ purpose, game }: Task, { move, exact, fallback }: SearchResult) {
    if (fallback && !this.#fellBack) this.news = { fallback };
    this.#fellBack = !!fallback;
    if (exact !== undefined) {
      const positions = [game, game.play(move)].map(({ current }) => current.position);
      this.#proof = { positions, margin: game.current.toMove === "black" ? exact : -exact };
    }
    if (purpose === "move") this.#move(move, "engine");
    else this.#update();
  }

  #move(square: string, by: "human" | "engine") {
    const game = this.game.play(square);
    if (game.over) this.abandoned = null;
    this.#show(game, false);
    this.#listener.onMove(game, by);
  }

  #show(game: Game, paused: boolean) {
    this.game = game;
    this.paused = paused;
    this.refused = null;
    this.#wantsHint = false;
    this.#update();
  }

  #update() {
    this.thinker.pursue(this.#running ? this.#task() : null);
    this.#listener.onUpdate();
  }

  #task(): Task | null {
    const { game } = this;
    const { playouts, style } = this.settings;
    if (this.enginesTurn && !this.paused) return { purpose: "move", game, playouts, style };
    if (!this.humansTurn || !this.#wantsHint) return null;
    return { purpose: "hint", game, playouts: Math.max(playouts, LEAST_HINT_PLAYOUTS), style };
  }
}
