/** Checks each call's options, and hands it to the engine that does such work. */
import { Jobs } from "./jobs";
import {
  ANALYSE_RULES,
  checkOptions,
  checkValue,
  EXPLAIN_RULES,
  PLAYOUTS_RULES,
  SEARCH_RULES,
  SOLVE_RULES,
  TEXT,
} from "./options";
import { analysis, playing } from "./programs";
import type { Threads } from "./protocol";
import { ONE_THREAD } from "./support";
import type {
  AnalyseOptions,
  Analysis,
  Engine,
  ExplainOptions,
  Explanation,
  PlayoutsOptions,
  PlayoutsResult,
  Restart,
  SearchOptions,
  SearchResult,
  SolveOptions,
  SolveResult,
} from "./types";

export class Client implements Engine {
  readonly #playing: Jobs;
  readonly #analysis: Jobs;

  constructor(threads: Threads, onRestart?: (restart: Restart) => void) {
    const restarted = (reason: string) => onRestart?.({ reason, threads: this.threads });
    this.#playing = new Jobs(playing, threads, restarted);
    // The deep search's threads share a table, so it has no use for workers that cannot.
    this.#analysis = new Jobs(analysis, threads.shared ? threads : ONE_THREAD, restarted);
  }

  ready(): Promise<void> {
    return this.#playing.ready();
  }

  get threads(): number {
    return this.#playing.threads.count;
  }

  get sharedMemory(): boolean {
    return this.#playing.threads.shared;
  }

  async search(given: SearchOptions = {}): Promise<SearchResult> {
    const { signal, finish, onProgress, ...options } = checkOptions("search", given, SEARCH_RULES);
    return this.#playing.run({ kind: "search", options }, { signal, finish, onProgress });
  }

  async analyse(given: AnalyseOptions = {}): Promise<Analysis> {
    const { signal, finish, onProgress, ...options } = checkOptions(
      "analyse",
      given,
      ANALYSE_RULES,
    );
    return this.#analysis.run({ kind: "analyse", options }, { signal, finish, onProgress });
  }

  async solve(given: SolveOptions = {}): Promise<SolveResult> {
    const { signal, ...options } = checkOptions("solve", given, SOLVE_RULES);
    return this.#analysis.run({ kind: "solve", options }, { signal });
  }

  async explain(given: ExplainOptions): Promise<Explanation> {
    const { signal, ...options } = checkOptions("explain", given, EXPLAIN_RULES);
    return this.#playing.run({ kind: "explain", options }, { signal });
  }

  async playouts(given: PlayoutsOptions): Promise<PlayoutsResult> {
    const { signal, ...options } = checkOptions("playouts", given, PLAYOUTS_RULES);
    return this.#playing.run({ kind: "playouts", options }, { signal });
  }

  forget(player: string): void {
    checkValue("player", player, TEXT);
    this.#playing.send({ type: "forget", player });
  }

  destroy(): void {
    this.#playing.destroy();
    this.#analysis.destroy();
  }
}
