/** The page's side of one engine: each call is a job, which outlives the workers that run it. */
import { Calls, type Controls } from "../platform/calls";
import type { Loader } from "./programs";
import type { Command, Reply, Task, Threads } from "./protocol";
import { Supervisor } from "./supervisor";

export class Jobs {
  readonly #supervisor: Supervisor;
  readonly #calls = new Calls<Task>({
    send: (id, task) => {
      this.send({ type: "run", id, task });
      this.#supervisor.pool?.expectReplies(true);
    },
    tell: (type, id) => this.send({ type, id }),
    onClose: (left) => this.#supervisor.pool?.expectReplies(left > 0),
  });
  #firstStart: { resolve(): void; reject(error: unknown): void } | undefined;

  /** Nothing is downloaded or started until `ready` or `run` is called. */
  constructor(loader: Loader, threads: Threads, onRestart: (reason: string) => void) {
    this.#supervisor = new Supervisor(loader, threads, {
      onReply: (reply) => this.#receive(reply),
      onReady: (reason) => {
        this.#firstStart?.resolve();
        for (const id of this.#calls.pending) this.#calls.send(id);
        if (reason) onRestart(reason);
      },
      onGiveUp: (error) => {
        this.#firstStart?.reject(error);
        this.#calls.rejectAll(error);
      },
    });
  }

  ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#firstStart = { resolve, reject };
      void this.#supervisor.start();
    });
  }

  get threads(): Threads {
    return this.#supervisor.threads;
  }

  /** Reaches the workers only if they are running. */
  send(command: Command): void {
    this.#supervisor.pool?.send(command);
  }

  destroy(): void {
    this.#supervisor.stop();
    this.#calls.end(new DOMException("The engine was destroyed.", "AbortError"));
  }

  run<Result>(task: Task, controls: Controls<Result>): Promise<Result> {
    const result = this.#calls.make<Result, Result>(task, controls);
    void this.#supervisor.start();
    return result;
  }

  #receive(reply: Reply): void {
    if (reply.type === "refusal") this.#calls.reject(reply.id, new Error(reply.message));
    else if (reply.type === "result") this.#calls.resolve(reply.id, reply.value);
    else this.#calls.report(reply.id, reply.value);
  }
}
