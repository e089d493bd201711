/**
 * One main worker and its pool. The page starts them all, so that it hears of a failure in any of
 * them and can stop them all: a trap in a pool worker would otherwise leave the search waiting.
 */
import type { Command, FromWorker, Reply, ToWorker } from "./protocol";
import EngineWorker from "./worker/main.ts?worker&inline";

/** A worker that the browser kills sends no event, so a long silence counts as a failure. */
const SILENT_SECONDS = 15;

interface Listener {
  onReady(): void;
  onReply(reply: Reply): void;
  /** The crew has stopped, and will say no more. */
  onFailure(reason: string): void;
}

export class Crew {
  #workers: Worker[] = [];
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;
  readonly #threads: number;
  readonly #listener: Listener;

  constructor(threads: number, listener: Listener) {
    this.#threads = threads;
    this.#listener = listener;
  }

  start(module: WebAssembly.Module): void {
    this.expectNews(true);
    this.#hire({ type: "lead", module, threads: this.#threads });
  }

  send(command: Command): void {
    this.#workers[0]?.postMessage(command);
  }

  /** Whether silence is a fault. It counts ticks, not time, so that a device may sleep. */
  expectNews(expected: boolean): void {
    if (expected === (this.#watchdog !== undefined)) return;
    clearInterval(this.#watchdog);
    this.#silentSeconds = 0;
    const tick = () => {
      if (++this.#silentSeconds > SILENT_SECONDS) this.#fail("a worker stopped answering");
    };
    this.#watchdog = expected ? setInterval(tick, 1000) : undefined;
  }

  stop(): void {
    this.expectNews(false);
    for (const worker of this.#workers.splice(0)) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    }
  }

  /** Returns whether the worker could be made. */
  #hire(orders: ToWorker): boolean {
    try {
      const worker = new EngineWorker({
        name: `outflank-${orders.type === "lead" ? "main" : "pool"}`,
      });
      this.#workers.push(worker);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data);
      worker.onmessageerror = () => this.#fail("a worker's message could not be read");
      worker.onerror = (event) => {
        event.preventDefault();
        this.#fail(event.message || "a worker could not start");
      };
      worker.postMessage(orders);
      return true;
    } catch (error) {
      this.#fail(String(error));
      return false;
    }
  }

  #hear(message: FromWorker): void {
    this.#silentSeconds = 0;
    if (message.type === "invite") {
      const orders = { type: "join", invitation: message.invitation } as const;
      while (this.#workers.length < this.#threads && this.#hire(orders));
    } else if (message.type === "ready") {
      this.expectNews(false);
      this.#listener.onReady();
    } else if (message.type === "crash") {
      this.#fail(message.reason);
    } else {
      this.#listener.onReply(message);
    }
  }

  #fail(reason: string): void {
    this.stop();
    this.#listener.onFailure(reason);
  }
}
