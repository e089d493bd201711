/** Runs jobs in turn, a slice each, and reads messages in between: that is how they are cancelled. */
import type { Engine } from "../../wasm/single/outflank.js";
import type { Command, Task } from "../protocol";
import { post } from "./post";
import { begin, type Wasm, type Work } from "./work";

const SLICE_MS = 10;
const PROGRESS_MS = 50;

interface Job extends Work {
  reportedAt: number;
}

export class Queue {
  readonly #wasm: Wasm;
  readonly #engine: Engine;
  /** In the order of their turns. */
  readonly #jobs = new Map<number, Job>();
  /** Yields without the 4 ms that a timer would add, or a hidden tab's throttling. */
  readonly #wake = new MessageChannel();
  #waking = false;

  constructor(wasm: Wasm, engine: Engine) {
    this.#wasm = wasm;
    this.#engine = engine;
    this.#wake.port1.onmessage = () => {
      this.#waking = false;
      this.#takeTurn();
      this.#scheduleTurn();
    };
  }

  obey(command: Command): void {
    if (command.type === "forget") this.#engine.forget(command.player);
    else if (command.type === "run") this.#add(command.id, command.task);
    else if (command.type === "cancel") this.#remove(command.id)?.steps.free();
    else this.#finish(command.id);
  }

  #remove(id: number): Job | undefined {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    return job;
  }

  #finish(id: number): void {
    const job = this.#remove(id);
    if (!job) return;
    // However soon it is told to finish, a search needs one step to have a move.
    job.steps.run(0);
    post({ type: "result", id, value: job.conclude() });
  }

  #add(id: number, task: Task): void {
    try {
      const work = begin(task, this.#wasm, this.#engine);
      this.#jobs.set(id, { ...work, reportedAt: performance.now() });
      this.#scheduleTurn();
    } catch (error) {
      // The engine refuses with a plain Error. Anything else is a trap, and the memory is suspect.
      if (!(error instanceof Error) || error.name !== "Error") throw error;
      post({ type: "refusal", id, message: error.message });
    }
  }

  #scheduleTurn(): void {
    if (this.#waking || this.#jobs.size === 0) return;
    this.#waking = true;
    this.#wake.port2.postMessage(null);
  }

  #takeTurn(): void {
    const [next] = this.#jobs;
    if (!next) return;
    const [id, job] = next;
    this.#jobs.delete(id);
    if (job.steps.run(SLICE_MS)) {
      post({ type: "result", id, value: job.conclude() });
      return;
    }
    this.#jobs.set(id, job);
    if (performance.now() - job.reportedAt >= PROGRESS_MS) {
      job.reportedAt = performance.now();
      post({ type: "progress", id, value: job.steps.report() });
    }
  }
}
