import type { Style } from "../engine";
import { analysisThreads } from "../engine/support";
import { chooseMove } from "./choose-move";
import { EngineLease } from "./engine-lease";
import { Line } from "./line";
import { budgetOf, type EngineSettings, samePlayer } from "./player";
import type { MoveResult, Search } from "./search";
import { recordSpeed, speedIsMeasured } from "./speed";

const SPEED_TEST_MS = 150;

/** What a board wants from the engine. */
export interface Task {
  purpose: "move" | "hint";
  line: Line;
  settings: EngineSettings;
}

/** A task, and how far it has got. */
export interface Job extends Task {
  search?: Search;
  done?: boolean;
  failure?: Error;
}

/** From 0 to 1. */
export function progressOf({ settings, search, done }: Job): number {
  const spent = (settings.kind === "master" ? search?.ms : search?.playouts) ?? 0;
  return done ? 1 : Math.min(1, spent / budgetOf(settings));
}

interface Listener {
  /** How long to hold back the answer to a task that starts now. */
  pause(task: Task): number;
  onUpdate(): void;
  onAnswer(task: Task, result: Search): void;
  onFailure(error: Error): void;
  onRestart(threads: number): void;
}

/** Runs one board's searches, one at a time. An answer to a replaced task is never delivered. */
export class EnginePlayer {
  job: Job | null = null;
  lastSearch: Search | null = null;
  readonly #listener: Listener;
  readonly #lease: EngineLease;
  #cancel = new AbortController();
  #finish = new AbortController();
  #speedTest: AbortController | null = null;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#lease = new EngineLease(listener.onRestart);
  }

  /** Works on `task` from now on. The same task again changes nothing. */
  ask(task: Task | null) {
    if (task && this.job && sameTask(task, this.job)) return;
    this.#cancel.abort();
    this.job = task && { ...task };
    if (this.job) void this.#run(this.job);
  }

  /** Settles for the best move so far. */
  finish() {
    this.#finish.abort();
  }

  /** Tells the board's host that other work of the engine has failed. */
  report(error: Error) {
    this.#listener.onFailure(error);
  }

  /** Gives up this board's share of the engine, until the next task. */
  leave() {
    this.ask(null);
    this.#speedTest?.abort();
    this.#lease.leave();
  }

  /** Times a short search, unless this device's speed is known or a search will show it. */
  async measureSpeed(style: Style) {
    const searching = this.job && !this.job.done;
    if (speedIsMeasured(style) || this.#speedTest || searching) return;
    this.#speedTest = new AbortController();
    const { signal } = this.#speedTest;
    try {
      const engine = await this.#lease.engine();
      recordSpeed(Line.read("").empties, await engine.search({ ms: SPEED_TEST_MS, style, signal }));
      this.#listener.onUpdate();
    } catch {
      // The estimate stays a guess, and the next real search reports what is wrong.
    }
    this.#speedTest = null;
  }

  async #run(job: Job) {
    this.#cancel = new AbortController();
    this.#finish = new AbortController();
    const { signal } = this.#cancel;
    const paused = delay(this.#listener.pause(job));
    let result: Search;
    try {
      result = await this.#search(job, signal, this.#finish.signal);
    } catch (error) {
      if (signal.aborted) return;
      job.failure = error as Error;
      return this.#listener.onFailure(job.failure);
    }
    await paused;
    if (!signal.aborted) this.#listener.onAnswer(job, result);
  }

  async #search(job: Job, signal: AbortSignal, finish: AbortSignal) {
    // Attributes arrive one by one, and a task that lasts less than a tick must start nothing.
    await Promise.resolve();
    signal.throwIfAborted();
    const engine = await this.#lease.engine();
    signal.throwIfAborted();

    const { line, settings } = job;
    const advice = job.purpose === "hint";
    const player = advice ? undefined : this.#lease.player(`${line.current.toMove}`);
    const withThreads = (result: MoveResult) => ({
      ...result,
      threads: result.style === "master" ? analysisThreads(engine) : engine.threads,
    });
    const onProgress = (soFar: MoveResult) => {
      job.search = withThreads(soFar);
      this.#listener.onUpdate();
    };
    const request = { line, settings, advice, player, signal, finish, onProgress };
    const result = withThreads(await chooseMove(engine, request));
    signal.throwIfAborted();
    this.lastSearch = job.search = result;
    job.done = true;
    this.#listener.onUpdate();
    return result;
  }
}

const sameTask = (a: Task, b: Task) =>
  a.purpose === b.purpose && a.line === b.line && samePlayer(a.settings, b.settings);

/** No timer is set for no wait, since hidden tabs run their timers late. */
const delay = (ms: number) => ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));
