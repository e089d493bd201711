import { EngineLease } from "../model/engine-lease";
import type { Session } from "../model/session";
import { Evaluator } from "./evaluator";

/** Puts the page's engine to one piece of work at a time. */
export class EngineWork {
  failure: Error | null = null;
  readonly #session: Session;
  readonly #lease = new EngineLease(() => {});
  #cancel = new AbortController();
  #topic: unknown = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Cancels what is under way and starts `work`, unless `topic` is the same as last time. */
  run(topic: unknown, work: (evaluator: Evaluator) => Promise<void>) {
    if (topic === this.#topic) return;
    this.stop();
    this.#topic = topic;
    this.#cancel = new AbortController();
    void this.#perform(work, this.#cancel.signal);
  }

  stop() {
    this.#cancel.abort();
    this.#topic = this.failure = null;
  }

  /** Also gives up this board's share of the engine. */
  leave() {
    this.stop();
    this.#lease.leave();
  }

  retry() {
    this.stop();
    this.#session.update();
  }

  async #perform(work: (evaluator: Evaluator) => Promise<void>, signal: AbortSignal) {
    try {
      const engine = await this.#lease.engine();
      signal.throwIfAborted();
      await work(new Evaluator(engine, signal));
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error as Error;
      // The work may have other searches in flight.
      this.#cancel.abort();
      return this.#session.engine.report(this.failure);
    }
    this.#session.update();
  }
}
