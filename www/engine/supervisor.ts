/** Keeps a crew running: after a failure it starts another, on one thread if need be. */
import { Crew } from "./crew";
import type { Reply } from "./protocol";
import { engineModule } from "./support";
import type { Restart } from "./types";

/** Failures with no result between them, after which the work is given up. */
const MAX_FAILURES = 3;

interface Listener {
  onReply(reply: Reply): void;
  /** A crew is ready. It knows nothing of what its predecessors were asked. */
  onReady(restart?: Restart): void;
  onDefeat(error: unknown): void;
}

export class Supervisor {
  threads: number;
  /** The crew, while it is ready for work. */
  crew: Crew | undefined;
  #starting: Crew | undefined;
  #failures = 0;
  readonly #listener: Listener;

  constructor(threads: number, listener: Listener) {
    this.threads = threads;
    this.#listener = listener;
  }

  /** Starts a crew, unless there is one. `reason` is why the last one failed. */
  async start(reason?: string): Promise<void> {
    if (this.crew || this.#starting) return;
    const crew = new Crew(this.threads, {
      onReady: () => {
        [this.crew, this.#starting] = [crew, undefined];
        this.#listener.onReady(reason ? { reason, threads: this.threads } : undefined);
      },
      onReply: (reply) => {
        // Relearning the weights has no value, and is no proof that the work will succeed.
        if (reply.type === "result" && reply.value) this.#failures = 0;
        this.#listener.onReply(reply);
      },
      onFailure: (cause) => this.#recover(cause),
    });
    this.#starting = crew;
    try {
      const module = await engineModule(this.threads);
      if (this.#starting === crew) crew.start(module);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  stop(): void {
    (this.crew ?? this.#starting)?.stop();
    this.crew = this.#starting = undefined;
  }

  #recover(reason: string): void {
    // Threads that have worked get one more chance.
    if (++this.#failures > 1 || !this.crew) this.threads = 1;
    this.stop();
    if (this.#failures < MAX_FAILURES) void this.start(reason);
    else this.#giveUp(new Error(`The engine's workers keep failing (${reason}).`));
  }

  #giveUp(error: unknown): void {
    this.stop();
    this.#failures = 0;
    this.#listener.onDefeat(error);
  }
}
