/**
 * One main worker and its pool. The page starts them all, so that it hears of a failure in any of
 * them and can stop them all: a trap in a pool worker would otherwise leave the search waiting.
 */
import type { Command, FromWorker, Reply, ToWorker } from "./protocol";

/** A worker that the browser kills sends no event, so a long silence counts as a failure. */
const SILENT_SECONDS = 15;

/** One of the two engines, downloaded and ready to start. */
export interface Program {
  spawn(role: "main" | "pool"): Worker;
  /** The main worker's first message. */
  start: ToWorker;
}

interface Listener {
  onReady(): void;
  onReply(reply: Reply): void;
  /** The workers have stopped. If a file is `damaged`, a restart with the same files would fail too. */
  onFailure(reason: string, damaged: boolean): void;
}

export class WorkerPool {
  #workers: Worker[] = [];
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;
  readonly #threads: number;
  readonly #listener: Listener;

  constructor(threads: number, listener: Listener) {
    this.#threads = threads;
    this.#listener = listener;
  }

  start(program: Program): void {
    this.expectReplies(true);
    this.#spawn(program, program.start);
  }

  send(command: Command): void {
    this.#workers[0]?.postMessage(command);
  }

  /** Whether silence is a fault. It counts ticks, not time, so that a device may sleep. */
  expectReplies(expected: boolean): void {
    if (expected === (this.#watchdog !== undefined)) return;
    clearInterval(this.#watchdog);
    this.#silentSeconds = 0;
    const tick = () => {
      if (++this.#silentSeconds > SILENT_SECONDS) this.#fail("a worker stopped answering");
    };
    this.#watchdog = expected ? setInterval(tick, 1000) : undefined;
  }

  stop(): void {
    this.expectReplies(false);
    for (const worker of this.#workers.splice(0)) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    }
  }

  /** Returns whether the worker could be made. */
  #spawn(program: Program, first: ToWorker): boolean {
    try {
      const worker = program.spawn(first === program.start ? "main" : "pool");
      this.#workers.push(worker);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(program, data);
      worker.onmessageerror = () => this.#fail("a worker's message could not be read");
      worker.onerror = (event) => {
        event.preventDefault();
        this.#fail(event.message || "a worker could not start");
      };
      worker.postMessage(first);
      return true;
    } catch (error) {
      this.#fail(String(error));
      return false;
    }
  }

  #receive(program: Program, message: FromWorker): void {
    this.#silentSeconds = 0;
    if (message.type === "invite") {
      const join = { type: "join", invitation: message.invitation } as const;
      while (this.#workers.length < this.#threads && this.#spawn(program, join));
    } else if (message.type === "ready") {
      this.expectReplies(false);
      this.#listener.onReady();
    } else if (message.type === "crash") {
      this.#fail(message.reason, message.damaged);
    } else {
      this.#listener.onReply(message);
    }
  }

  #fail(reason: string, damaged = false): void {
    this.stop();
    this.#listener.onFailure(reason, damaged);
  }
}
