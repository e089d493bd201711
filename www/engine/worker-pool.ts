/**
 * One main worker and its pool. The page starts them all, so that it hears of a failure in any of
 * them and can stop them all: a trap in a pool worker would otherwise leave the search waiting.
 */
import type { Thread } from "../platform/host";
import type { Command, FromWorker, Reply, Start, ToWorker } from "./protocol";

/** A worker that the browser kills sends no event, so a long silence counts as a failure. */
const SILENT_SECONDS = 15;

/** One of the two engines, downloaded and ready to start. */
export interface Program {
  spawn(role: "main" | "pool"): Thread;
  start: Start;
}

interface Listener {
  onReady(): void;
  onReply(reply: Reply): void;
  /** The workers have stopped. If a file is `damaged`, a restart with the same files would fail too. */
  onFailure(reason: string, damaged: boolean): void;
}

export class WorkerPool {
  /** The main worker first. */
  readonly #workers = new Set<Thread>();
  /** Those that the main worker has asked for, by its numbers for them. */
  readonly #asked = new Map<number, Thread | undefined>();
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;
  readonly #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  start(program: Program): void {
    this.expectReplies(true);
    this.#spawn(program, program.start);
  }

  send(command: Command): void {
    const [main] = this.#workers;
    main?.postMessage(command);
  }

  /**
   * Whether silence is a fault. It counts ticks, not time, so that a device may sleep. In Node, its
   * timer is what keeps the process from ending before the answer.
   */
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
    for (const worker of this.#workers) this.#terminate(worker);
  }

  #terminate(worker: Thread): void {
    this.#workers.delete(worker);
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker.terminate();
  }

  /** Returns the worker, if it could be made. */
  #spawn(program: Program, first: ToWorker, transfer: Transferable[] = []): Thread | undefined {
    try {
      const worker = program.spawn(first === program.start ? "main" : "pool");
      this.#workers.add(worker);
      worker.onmessage = ({ data }) => this.#receive(program, data);
      worker.onmessageerror = () => this.#fail("a worker's message could not be read");
      worker.onerror = (event) => {
        event.preventDefault();
        this.#fail(event.message || "a worker could not start");
      };
      worker.postMessage(first, transfer);
      return worker;
    } catch (error) {
      this.#fail(String(error));
      return undefined;
    }
  }

  #receive(program: Program, message: FromWorker): void {
    const { module, threads } = program.start;
    this.#silentSeconds = 0;
    if (message.type === "invite") {
      const join = { type: "join", invitation: message.invitation } as const;
      while (this.#workers.size < threads.count && this.#spawn(program, join));
    } else if (message.type === "start-worker") {
      const { id, port } = message;
      this.#asked.set(id, this.#spawn(program, { type: "serve", module, port }, [port]));
    } else if (message.type === "stop-worker") {
      const worker = this.#asked.get(message.id);
      this.#asked.delete(message.id);
      if (worker) this.#terminate(worker);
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
