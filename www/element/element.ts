import { untracked } from "@preact/signals";
import type { Search } from "../model/search";
import { stateOf } from "../rules/state";
import { ATTRIBUTES, type OutflankProperties } from "./attribute-names";
import { quote, readPosition } from "./attributes";
import { Controller } from "./controller";
import { emit } from "./events";
import { defineProperties, takeUpProperties } from "./properties";
import { focusBoard } from "./shadow";
import type { GameRecord, GameState, Opponent } from "./types";

// A server that renders pages has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & OutflankProperties;

/** `<outflank-game>`: a game of Reversi, to play against the engine or to step through. */
export class OutflankGame extends Base {
  static readonly observedAttributes: string[] = ATTRIBUTES;

  static {
    defineProperties(OutflankGame.prototype, (game) => game.#controller.session.settings);
  }

  readonly #controller = new Controller(this);

  /** @internal The site works its boards directly. Hosts have the element's own members. */
  static boardOf(element: OutflankGame): Controller {
    return element.#controller;
  }

  /** Resolves once `state` is valid. Rejects while an error is shown in the board's place. */
  get ready(): Promise<void> {
    return this.#controller.start().then(() => {
      const { problem } = this.#controller;
      if (problem) throw new Error(problem.message);
    });
  }

  /** The game as it stands. Until `ready`, an empty board. */
  get state(): GameState {
    const { line, forfeit } = this.#controller.session;
    return stateOf(line, !!forfeit);
  }

  /** The whole game, with any undone moves, and the place in it. */
  get record(): GameRecord {
    const { line, ply } = this.#controller.session.line;
    return { position: line, ply };
  }

  /** The engine's last result on this board, for a move or a hint. */
  get lastSearch(): Search | null {
    return this.#controller.session.engine.lastSearch;
  }

  /** The page's own player, which moves in the engine's place in play mode. Null is the engine. */
  get opponent(): Opponent | null {
    return this.#controller.bot.opponent;
  }

  set opponent(opponent: Opponent | null | undefined) {
    const { bot, t } = this.#controller;
    // An empty string is how Preact takes a property away.
    if (!opponent || typeof opponent === "function") bot.seat(opponent || null);
    else this.#refuse(t.bot.notFunction(typeof opponent));
  }

  /**
   * Plays a square for the person whose turn it is, and changes `state` at once.
   * If it cannot be played, fires `outflank-error` with the reason and returns false.
   */
  play(square: string): boolean {
    const { session, t } = this.#controller;
    if (typeof square !== "string") return this.#refuse(t.notText("square", typeof square));
    const name = quote(square.trim().toLowerCase());
    const refusal = this.#usable ? session.play(name) : "notReady";
    return !refusal || this.#refuse(t.refusals[refusal](name));
  }

  /** Steps back to a person's last turn, or by one move if nobody plays. False if there is none. */
  undo(): boolean {
    const { session } = this.#controller;
    return this.#usable && session.goTo(session.undoPly);
  }

  /** Steps forward again. False if there is nothing to redo. */
  redo(): boolean {
    const { session } = this.#controller;
    return this.#usable && session.goTo(session.redoPly);
  }

  /**
   * In play mode, starts a game from a position; the player can go back to the last one until they
   * move. For a bad position it fires `outflank-error` with the reason and returns false.
   */
  newGame(position = ""): boolean {
    const { session, t } = this.#controller;
    // A host may pass on what getAttribute gave it.
    position ??= "";
    if (typeof position !== "string") return this.#refuse(t.notText("position", typeof position));
    if (!this.#usable || !session.mode.seats) return false;
    try {
      session.newGame(readPosition(position, t));
      return true;
    } catch (error) {
      return this.#refuse((error as Error).message);
    }
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    focusBoard(this.shadowRoot, options ?? {});
  }

  connectedCallback(): void {
    takeUpProperties(this, OutflankGame.prototype);
    this.#controller.connect();
  }

  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  attributeChangedCallback(name: string): void {
    // An effect may have written the attribute, and must not come to depend on what this reads.
    untracked(() => this.#controller.onAttribute(name));
  }

  #refuse(message: string): false {
    emit(this, "outflank-error", { message });
    return false;
  }

  get #usable() {
    return !this.#controller.problem && this.#controller.session.cursor !== null;
  }
}
