import { computed } from "@preact/signals";
import type { Engine, Style } from "../engine";
import { analysisThreads } from "../engine/support";
import { reactive, watch } from "../platform/signals";
import { chooseMove } from "./choose-move";
import { EngineLease } from "./engine-lease";
import { EngineTask, type TaskHost } from "./engine-task";
import { Line } from "./line";
import { budgetOf, type EngineSettings, samePlayer } from "./player";
import type { MoveResult, Search } from "./search";
import { recordSpeed, speedIsMeasured } from "./speed";

const SPEED_TEST_MS = 150;
/** Enough to fill a wall. */
const SAMPLES = 60;
/** Drawing takes time from a search on every core, so only every other report is drawn. */
const REDRAW_MS = 90;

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
  /** It was told to settle for the best move so far. */
  isHurried?: boolean;
  failure?: Error | null;
}

/** From 0 to 1. */
export function progressOf({ settings, search, done }: Job): number {
  const spent = (settings.kind === "master" ? search?.ms : search?.playouts) ?? 0;
  return done ? 1 : Math.min(1, spent / budgetOf(settings));
}

interface Board {
  task(): Task | null;
  showsPlayouts(): boolean;
  /** How long to hold back the answer to a line that has just come on to the board. */
  pause(line: Line): number;
  onAnswer(task: Task, result: Search): void;
  onRestart(threads: number): void;
}

/** Finds a board's moves and hints, one at a time. An answer to a replaced task is never delivered. */
export class EnginePlayer {
  lastSearch: Search | null = null;
  /** The last search that was for a move, and ran to its end. */
  lastMove: Job | null = null;
  readonly work: EngineTask<Task>;
  private progress: (Pick<Job, "search" | "done"> & { task: Task }) | null = null;
  private hurried: Task | null = null;
  readonly #host: TaskHost;
  readonly #board: Board;
  #latest: (Task & { since: number }) | null = null;
  readonly #task = computed(() => {
    const task = this.#host.running ? this.#board.task() : null;
    const isSame = task && this.#latest && sameTask(task, this.#latest);
    if (!isSame) this.#latest = task && { ...task, since: performance.now() };
    return this.#latest;
  });
  #finish = new AbortController();
  #speedTest: AbortController | null = null;

  constructor(host: TaskHost, board: Board) {
    this.#host = host;
    this.#board = board;
    this.work = new EngineTask(
      host,
      () => this.#task.value,
      (task, engine, signal) => this.#answer(task, task.since, engine, signal),
      { lease: new EngineLease(board.onRestart), isAwaited: () => true },
    );
    reactive(this);
    this.work.activate();
    watch(
      () => host.running,
      () => this.#speedTest?.abort(),
    );
  }

  get job(): Job | null {
    const { progress, work } = this;
    const task = this.#task.value;
    const state = { isHurried: this.hurried === task, failure: work.failure };
    return task && { ...task, ...(progress?.task === task && progress), ...state };
  }

  /** Settles for the best move so far. */
  finish() {
    this.hurried = this.#task.value;
    this.#finish.abort();
  }

  /** Times a short search, unless this device's speed is known or a search will show it. */
  async measureSpeed(style: Style) {
    const searching = this.job && !this.job.done;
    if (speedIsMeasured(style) || this.#speedTest || searching) return;
    this.#speedTest = new AbortController();
    const { signal } = this.#speedTest;
    try {
      const engine = await this.work.lease.engine();
      const result = await engine.search({ ms: SPEED_TEST_MS, style, signal });
      recordSpeed(Line.read("").empties, result, 1);
    } catch {
      // The estimate stays a guess, and the next real search reports what is wrong.
    }
    this.#speedTest = null;
  }

  async #answer(task: Task, since: number, engine: Engine, signal: AbortSignal) {
    const { line, settings } = task;
    const paused = delay(since + this.#board.pause(line) - performance.now());
    const advice = task.purpose === "hint";
    const player = advice ? undefined : this.work.lease.player(`${line.current.toMove}`);
    const show = (result: MoveResult, done = false) => {
      const threads = result.style === "master" ? analysisThreads(engine) : engine.threads;
      const search = { ...result, threads };
      this.progress = { task, search, done };
      return search;
    };
    const onProgress = (soFar: MoveResult) => {
      const shown = this.progress?.search;
      if (!shown || soFar.ms - shown.ms >= REDRAW_MS) show(soFar);
    };
    this.progress = null;
    this.#finish = new AbortController();
    const finish = this.#finish.signal;
    const samples = this.#board.showsPlayouts() ? SAMPLES : 0;
    const request = { line, settings, advice, player, samples, signal, finish, onProgress };
    const result = await chooseMove(engine, request);
    signal.throwIfAborted();
    const search = show(result, true);
    this.lastSearch = search;
    if (!advice) this.lastMove = { ...task, search, done: true };
    await paused;
    if (!signal.aborted) this.#board.onAnswer(task, search);
  }
}

const sameTask = (a: Task, b: Task) =>
  a.purpose === b.purpose && a.line === b.line && samePlayer(a.settings, b.settings);

/** No timer is set for no wait, since hidden tabs run their timers late. */
const delay = (ms: number) => ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));
