/** The page's side of one engine: each call is a job, which outlives the workers that run it. */
import type { Loader } from "./programs";
import type { Command, Reply, Task, Threads } from "./protocol";
import { Supervisor } from "./supervisor";

interface Controls<Result> {
  signal?: AbortSignal;
  finish?: AbortSignal;
  onProgress?(result: Result): void;
}

interface Job extends Controls<unknown> {
  task: Task;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Removes the job's listeners from the caller's signals. */
  listeners: AbortController;
}

export class Jobs {
  readonly #supervisor: Supervisor;
  readonly #jobs = new Map<number, Job>();
  #nextId = 0;
  #destroyed: DOMException | undefined;
  #firstStart: { resolve(): void; reject(error: unknown): void } | undefined;

  /** Nothing is downloaded or started until `ready` or `run` is called. */
  constructor(loader: Loader, threads: Threads, onRestart: (reason: string) => void) {
    this.#supervisor = new Supervisor(loader, threads, {
      onReply: (reply) => this.#receive(reply),
      onReady: (reason) => {
        this.#firstStart?.resolve();
        for (const [id, job] of this.#jobs) this.#dispatch(id, job);
        if (reason) onRestart(reason);
      },
      onGiveUp: (error) => {
        this.#firstStart?.reject(error);
        this.#rejectAll(error);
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
    this.#destroyed = new DOMException("The engine was destroyed.", "AbortError");
    this.#supervisor.stop();
    this.#rejectAll(this.#destroyed);
  }

  run<Result>(task: Task, controls: Controls<Result>): Promise<Result> {
    const { signal, finish } = controls;
    if (this.#destroyed) throw this.#destroyed;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      const job: Job = { ...controls, task, resolve, reject, listeners: new AbortController() };
      const whilePending = { signal: job.listeners.signal };
      const tell = (type: "cancel" | "finish") => this.send({ type, id });
      const cancel = () => {
        tell("cancel");
        this.#close(id)?.reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel, whilePending);
      finish?.addEventListener("abort", () => tell("finish"), whilePending);
      this.#jobs.set(id, job);
      this.#dispatch(id, job);
      void this.#supervisor.start();
    });
  }

  #dispatch(id: number, { task, finish }: Job): void {
    const { pool } = this.#supervisor;
    pool?.send({ type: "run", id, task });
    if (finish?.aborted) pool?.send({ type: "finish", id });
    pool?.expectReplies(true);
  }

  /** A reply to a job that was cancelled finds no job, so it is never delivered. */
  #receive(reply: Reply): void {
    if (reply.type === "refusal") this.#close(reply.id)?.reject(new Error(reply.message));
    else if (reply.type === "result") this.#close(reply.id)?.resolve(reply.value);
    else this.#jobs.get(reply.id)?.onProgress?.(reply.value);
  }

  #close(id: number): Job | undefined {
    const job = this.#jobs.get(id);
    job?.listeners.abort();
    this.#jobs.delete(id);
    this.#supervisor.pool?.expectReplies(this.#jobs.size > 0);
    return job;
  }

  #rejectAll(error: unknown): void {
    for (const id of this.#jobs.keys()) this.#close(id)?.reject(error);
  }
}
