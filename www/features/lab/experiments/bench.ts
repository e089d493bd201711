import { createEngine, type Engine, type SearchOptions } from "../../../engine";
import { words } from "../words";

/** Long enough for a browser to replace its first, quick compilation with the optimised one. */
const WARM_UP_MS = 300;

/** A way to search, and the threads to do it on. */
export interface Program {
  threads: number;
  options: SearchOptions;
}

/** The engines of one run, one for each thread count. Aborting the run destroys them. */
export class Bench {
  readonly #engines = new Map<number, Engine>();

  constructor(private readonly run: AbortController) {
    run.signal.addEventListener("abort", () => this.clear());
  }

  async engine(threads: number): Promise<Engine> {
    const engine = this.#engines.get(threads) ?? (await this.#start(threads));
    this.#engines.set(threads, engine);
    // An engine that was still starting has missed the abort.
    if (this.run.signal.aborted) this.clear();
    this.run.signal.throwIfAborted();
    if (engine.threads < threads) {
      throw new Error(words.fewerThreads(engine.threads, threads));
    }
    return engine;
  }

  async search({ threads, options }: Program, more: SearchOptions) {
    const engine = await this.engine(threads);
    return engine.search({ style: "classic", ...options, ...more });
  }

  async warmUp(program: Program) {
    await this.search(program, { ms: WARM_UP_MS });
  }

  forget(player: string) {
    for (const engine of this.#engines.values()) engine.forget(player);
  }

  clear() {
    for (const engine of this.#engines.values()) engine.destroy();
    this.#engines.clear();
  }

  /** A restarted engine is cold and may have fewer threads, which would falsify what follows. */
  #start(threads: number) {
    return createEngine({
      threads,
      onRestart: ({ reason }) => this.run.abort(new Error(words.engineStopped, { cause: reason })),
    });
  }
}
