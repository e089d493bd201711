import type { SearchResult } from "../engine";
import { Line } from "../model/line";
import type { Style } from "../model/settings";
import { recordSpeed, speedIsMeasured } from "./pace";
import { Seat } from "./shared-engine";

const SPEED_TEST_MS = 150;

/** What a board wants from the engine. */
export interface Task {
  purpose: "move" | "hint";
  game: Line;
  playouts: number;
  style: Style;
}

/** A search's result, and how many threads ran it. */
export type Search = SearchResult & { threads: number };

/** How far a task has got. */
export interface Thought {
  readonly task: Task;
  search?: Search;
  done?: boolean;
  failure?: Error;
}

interface Listener {
  /** How long to hold back the answer to a task that starts now. */
  pause(task: Task): number;
  onUpdate(): void;
  onAnswer(task: Task, result: SearchResult): void;
  onFailure(error: Error): void;
  onRestart(threads: number): void;
}

/** Runs one board's searches, one at a time. An answer to a replaced task is never delivered. */
export class Thinker {
  thought: Thought | null = null;
  lastSearch: Search | null = null;
  readonly #listener: Listener;
  readonly #seat: Seat;
  #cancel = new AbortController();
  #finish = new AbortController();
  #speedTest: AbortController | null = null;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#seat = new Seat(listener.onRestart);
  }

  /** Works on `task` from now on. The same task again changes nothing. */
  pursue(task: Task | null) {
    if (task && this.thought && sameTask(task, this.thought.task)) return;
    this.#cancel.abort();
    this.thought = task && { task };
    if (this.thought) void this.#think(this.thought);
  }

  /** Settles for the best move so far. */
  finish() {
    this.#finish.abort();
  }

  /** Gives up this board's share of the engine, until the next task. */
  leave() {
    this.pursue(null);
    this.#speedTest?.abort();
    this.#seat.leave();
  }

  /** Times a short search, unless this device's speed is known or a search will show it. */
  async measureSpeed(style: Style) {
    const searching = this.thought && !this.thought.done;
    if (speedIsMeasured(style) || this.#speedTest || searching) return;
    this.#speedTest = new AbortController();
    const { signal } = this.#speedTest;
    try {
      const engine = await this.#seat.engine();
      const result = await engine.search({ ms: SPEED_TEST_MS, style, signal });
      recordSpeed(Line.read("").current.board, result);
      this.#listener.onUpdate();
    } catch {
      // The estimate stays a guess, and the next real search reports what is wrong.
    }
    this.#speedTest = null;
  }

  async #think(thought: Thought) {
    this.#cancel = new AbortController();
    this.#finish = new AbortController();
    const { signal } = this.#cancel;
    const paused = delay(this.#listener.pause(thought.task));
    let result: SearchResult;
    try {
      result = await this.#search(thought, signal, this.#finish.signal);
    } catch (error) {
      if (signal.aborted) return;
      thought.failure = error as Error;
      return this.#listener.onFailure(thought.failure);
    }
    await paused;
    if (!signal.aborted) this.#listener.onAnswer(thought.task, result);
  }

  async #search(thought: Thought, signal: AbortSignal, finish: AbortSignal) {
    // Attributes arrive one by one, and a task that lasts less than a tick must start nothing.
    await Promise.resolve();
    signal.throwIfAborted();
    const engine = await this.#seat.engine();
    signal.throwIfAborted();

    const { purpose, game, playouts, style } = thought.task;
    const { position, board, toMove } = game.current;
    const player = purpose === "move" ? this.#seat.player(`${toMove}`) : undefined;
    const note = (result: SearchResult) => {
      recordSpeed(board, result);
      thought.search = { ...result, threads: engine.threads };
      return thought.search;
    };
    const onProgress = (soFar: SearchResult) => {
      note(soFar);
      this.#listener.onUpdate();
    };
    const options = { position, playouts, style, player, signal, finish, onProgress };
    const result = await engine.search(options);
    signal.throwIfAborted();
    this.lastSearch = note(result);
    thought.done = true;
    this.#listener.onUpdate();
    return result;
  }
}

const sameTask = (a: Task, b: Task) =>
  a.purpose === b.purpose && a.game === b.game && a.playouts === b.playouts && a.style === b.style;

/** No timer is set for no wait, since hidden tabs run their timers late. */
const delay = (ms: number) => ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));
