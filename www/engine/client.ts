/** The page's side of the engine: each call is a job, which outlives the workers that run it. */
import { Knowledge } from "./knowledge";
import { checkOptions, EXPLAIN_RULES, PLAYOUTS_RULES, SEARCH_RULES, SOLVE_RULES } from "./options";
import type { Reply, Task } from "./protocol";
import { Supervisor } from "./supervisor";
import type {
  Engine,
  ExplainOptions,
  Explanation,
  PlayoutsOptions,
  PlayoutsResult,
  Restart,
  SearchOptions,
  SearchResult,
  SolveOptions,
  SolveResult,
} from "./types";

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

export class Client implements Engine {
  readonly #supervisor: Supervisor;
  readonly #jobs = new Map<number, Job>();
  #nextId = 0;
  readonly #knowledge = new Knowledge((weights) => this.#run({ kind: "learn", weights }, {}));
  readonly #life = new AbortController();
  #firstStart: { resolve(): void; reject(error: unknown): void } | undefined;

  constructor(threads: number, onRestart?: (restart: Restart) => void) {
    this.#supervisor = new Supervisor(threads, {
      onReply: (reply) => this.#hear(reply),
      onReady: (restart) => {
        this.#firstStart?.resolve();
        const { weights } = this.#knowledge;
        if (weights) {
          this.#supervisor.crew?.send({
            type: "run",
            id: this.#nextId++,
            task: { kind: "learn", weights },
          });
        }
        for (const [id, job] of this.#jobs) this.#dispatch(id, job);
        if (restart) onRestart?.(restart);
      },
      onDefeat: (error) => {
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

  get threads(): number {
    return this.#supervisor.threads;
  }

  async search(given: SearchOptions = {}): Promise<SearchResult> {
    checkOptions("search", given, SEARCH_RULES);
    const { signal, finish, onProgress, ...options } = given;
    const needsWeights = options.style !== "classic" && !this.#knowledge.weights;
    const fallback =
      needsWeights && (await this.#knowledge.obtain(signal, finish, this.#life.signal));
    // The guided style's constant is in discs, and would make nonsense of a classic search.
    if (fallback) Object.assign(options, { style: "classic", exploration: undefined });
    const result = await this.#run({ kind: "search", options }, { signal, finish, onProgress });
    return fallback ? { ...result, fallback } : result;
  }

  async solve(given: SolveOptions = {}): Promise<SolveResult> {
    checkOptions("solve", given, SOLVE_RULES);
    const { signal, position } = given;
    // Without the weights it is slower, but as exact.
    if (!this.#knowledge.weights) await this.#knowledge.obtain(signal, this.#life.signal);
    return this.#run({ kind: "solve", position }, { signal });
  }

  async explain(given: ExplainOptions): Promise<Explanation> {
    checkOptions("explain", given, EXPLAIN_RULES);
    const { signal, ...options } = given;
    return this.#run({ kind: "explain", options }, { signal });
  }

  async playouts(given: PlayoutsOptions): Promise<PlayoutsResult> {
    checkOptions("playouts", given, PLAYOUTS_RULES);
    const { signal, ...options } = given;
    return this.#run({ kind: "playouts", options }, { signal });
  }

  forget(player: string): void {
    this.#supervisor.crew?.send({ type: "forget", player: String(player) });
  }

  destroy(): void {
    this.#life.abort(new DOMException("The engine was destroyed.", "AbortError"));
    this.#supervisor.stop();
    this.#rejectAll(this.#life.signal.reason);
  }

  #run<Result>(task: Task, controls: Controls<Result>): Promise<Result> {
    const { signal, finish } = controls;
    this.#life.signal.throwIfAborted();
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      const job: Job = { ...controls, task, resolve, reject, listeners: new AbortController() };
      const whilePending = { signal: job.listeners.signal };
      const tell = (type: "cancel" | "finish") => this.#supervisor.crew?.send({ type, id });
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
    const { crew } = this.#supervisor;
    crew?.send({ type: "run", id, task });
    if (finish?.aborted) crew?.send({ type: "finish", id });
    crew?.expectNews(true);
  }

  /** A reply to a job that was cancelled finds no job, so it is never delivered. */
  #hear(reply: Reply): void {
    if (reply.type === "refusal") this.#close(reply.id)?.reject(new Error(reply.message));
    else if (reply.type === "result") this.#close(reply.id)?.resolve(reply.value);
    else this.#jobs.get(reply.id)?.onProgress?.(reply.value);
  }

  #close(id: number): Job | undefined {
    const job = this.#jobs.get(id);
    job?.listeners.abort();
    this.#jobs.delete(id);
    this.#supervisor.crew?.expectNews(this.#jobs.size > 0);
    return job;
  }

  #rejectAll(error: unknown): void {
    for (const id of this.#jobs.keys()) this.#close(id)?.reject(error);
  }
}
