/** Keeps an engine's workers running: after a failure it starts others, on one thread if need be. */

import type { Loader } from "./programs";
import type { Reply } from "./protocol";
import { WorkerPool } from "./worker-pool";

/** Failures with no result between them, after which the work is given up. */
const MAX_FAILURES = 3;

interface Listener {
  onReply(reply: Reply): void;
  /** A pool is ready, which knows nothing of earlier work. `reason` is why the last one failed. */
  onReady(reason?: string): void;
  onGiveUp(error: unknown): void;
}

export class Supervisor {
  threads: number;
  /** The pool, while it is ready for work. */
  pool: WorkerPool | undefined;
  #starting: WorkerPool | undefined;
  #failures = 0;
  readonly #loader: Loader;
  readonly #listener: Listener;

  constructor(loader: Loader, threads: number, listener: Listener) {
    this.#loader = loader;
    this.threads = threads;
    this.#listener = listener;
  }

  /** Starts a pool, unless there is one. `reason` is why the last one failed. */
  async start(reason?: string): Promise<void> {
    if (this.pool || this.#starting) return;
    const pool = new WorkerPool(this.threads, {
      onReady: () => {
        [this.pool, this.#starting] = [pool, undefined];
        this.#listener.onReady(reason);
      },
      onReply: (reply) => {
        if (reply.type === "result") this.#failures = 0;
        this.#listener.onReply(reply);
      },
      onFailure: (cause, fatal) => this.#recover(cause, fatal),
    });
    this.#starting = pool;
    try {
      const program = await this.#loader.load(this.threads);
      if (this.#starting === pool) pool.start(program);
    } catch (error) {
      if (this.#starting === pool) this.#giveUp(error);
    }
  }

  stop(): void {
    (this.pool ?? this.#starting)?.stop();
    this.pool = this.#starting = undefined;
  }

  #recover(reason: string, fatal: boolean): void {
    // Threads that have worked get one more chance.
    if (++this.#failures > 1 || !this.pool) this.threads = 1;
    const started = this.pool !== undefined;
    this.stop();
    if (!fatal && this.#failures < MAX_FAILURES) return void this.start(reason);
    // What never started may have arrived damaged.
    if (!started) this.#loader.discard();
    const trouble = fatal ? "The engine could not start" : "The engine's workers keep failing";
    this.#giveUp(new Error(`${trouble} (${reason}).`));
  }

  #giveUp(error: unknown): void {
    this.stop();
    this.#failures = 0;
    this.#listener.onGiveUp(error);
  }
}
