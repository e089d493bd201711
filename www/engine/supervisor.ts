/** Keeps an engine's workers running: after a failure it starts others, on one thread if need be. */

import { failure } from "../platform/failure";
import type { Loader } from "./programs";
import type { Reply, Threads } from "./protocol";
import { ONE_THREAD } from "./support";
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
  threads: Threads;
  /** The pool, while it is ready for work. */
  pool: WorkerPool | undefined;
  #starting: WorkerPool | undefined;
  #failures = 0;
  readonly #wantedThreads: Threads;
  readonly #loader: Loader;
  readonly #listener: Listener;

  constructor(loader: Loader, threads: Threads, listener: Listener) {
    this.#loader = loader;
    this.threads = this.#wantedThreads = threads;
    this.#listener = listener;
  }

  /** Starts a pool, unless there is one. `reason` is why the last one failed. */
  async start(reason?: string): Promise<void> {
    if (this.pool || this.#starting) return;
    const pool = new WorkerPool({
      onReady: () => {
        [this.pool, this.#starting] = [pool, undefined];
        this.#listener.onReady(reason);
      },
      onReply: (reply) => {
        if (reply.type === "result") this.#failures = 0;
        this.#listener.onReply(reply);
      },
      onFailure: (cause, damaged) => (damaged ? this.#downloadAgain(cause) : this.#recover(cause)),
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

  #recover(reason: string): void {
    const started = this.pool !== undefined;
    this.stop();
    // Threads that have worked get one more chance.
    if (++this.#failures > 1 || !started) this.threads = ONE_THREAD;
    if (this.#failures < MAX_FAILURES) return void this.start(reason);
    // What never started may have arrived damaged.
    if (!started) this.#loader.discard();
    // WebKit starts no worker in a frame that is both sandboxed and isolated.
    const code = !started && globalThis.origin === "null" ? "sandboxed" : "workersFailed";
    this.#giveUp(failure({ code }, reason));
  }

  /** Only a worker can tell that the weights or the book are damaged. The first copy may be a cache's. */
  #downloadAgain(cause: string): void {
    this.stop();
    this.#loader.discard();
    if (++this.#failures === 1) return void this.start();
    const { part } = this.#loader;
    this.#giveUp(failure({ code: "notDownloaded", part, reason: { code: "damaged" } }, cause));
  }

  #giveUp(error: unknown): void {
    this.stop();
    this.#failures = 0;
    this.threads = this.#wantedThreads;
    this.#listener.onGiveUp(error);
  }
}
