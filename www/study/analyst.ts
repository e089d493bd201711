import type { Session } from "../play/session";
import { Seat } from "../play/shared-engine";
import { Oracle } from "./oracle";

/** Puts the page's engine to one piece of work at a time. */
export class Analyst {
  failure: Error | null = null;
  readonly #session: Session;
  readonly #seat = new Seat(() => {});
  #cancel = new AbortController();
  #topic: unknown = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Cancels what is under way and starts `work`, unless `topic` is the same as last time. */
  pursue(topic: unknown, work: (oracle: Oracle) => Promise<void>) {
    if (topic === this.#topic) return;
    this.stop();
    this.#topic = topic;
    this.#cancel = new AbortController();
    void this.#run(work, this.#cancel.signal);
  }

  stop() {
    this.#cancel.abort();
    this.#topic = this.failure = null;
  }

  /** Also gives up this board's share of the engine. */
  leave() {
    this.stop();
    this.#seat.leave();
  }

  retry() {
    this.stop();
    this.#session.update();
  }

  async #run(work: (oracle: Oracle) => Promise<void>, signal: AbortSignal) {
    try {
      const engine = await this.#seat.engine();
      signal.throwIfAborted();
      await work(new Oracle(engine, signal, (result) => this.#session.bulletin.noteStyle(result)));
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error as Error;
    }
    this.#session.update();
  }
}
