/** Runs jobs in turn, a slice each, and reads messages in between: that is how they are cancelled. */
import type { JobCommand } from "../protocol";
import { isRefusal, post } from "./messages";
import type { Work } from "./work";

const SLICE_MS = 10;
const PROGRESS_MS = 50;

interface Job extends Work {
  reportedAt: number;
}

export class Queue<Task> {
  readonly #begin: (task: Task) => Work;
  /** In the order of their turns. */
  readonly #jobs = new Map<number, Job>();
  /** Yields without the 4 ms that a timer would add, or a hidden tab's throttling. */
  readonly #wake = new MessageChannel();
  #waking = false;
  /** A job that has stopped before the end of its slice, to have its messages read. */
  #paused: { job: Job; at: number; sliceEnd: number } | undefined;

  constructor(begin: (task: Task) => Work) {
    this.#begin = begin;
    this.#wake.port1.onmessage = () => {
      this.#waking = false;
      this.#takeTurn();
      this.#scheduleTurn();
    };
  }

  handle(command: JobCommand<Task>): void {
    if (command.type === "run") this.#add(command.id, command.task);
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
      const work = this.#begin(task);
      this.#jobs.set(id, { ...work, reportedAt: performance.now() });
      this.#scheduleTurn();
    } catch (error) {
      if (!isRefusal(error)) throw error;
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
    const began = performance.now();
    const paused = this.#paused?.job === job ? this.#paused : undefined;
    if (paused) job.steps.charge?.(began - paused.at);
    const sliceEnd = paused?.sliceEnd ?? began + SLICE_MS;
    if (job.steps.run(sliceEnd - began)) {
      this.#jobs.delete(id);
      post({ type: "result", id, value: job.conclude() });
      return;
    }
    const now = performance.now();
    this.#paused = now < sliceEnd ? { job, at: now, sliceEnd } : undefined;
    if (this.#paused) return;
    this.#jobs.delete(id);
    this.#jobs.set(id, job);
    if (now - job.reportedAt >= PROGRESS_MS) {
      job.reportedAt = now;
      post({ type: "progress", id, value: job.steps.report() });
    }
  }
}
