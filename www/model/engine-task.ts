import { computed, effect } from "@preact/signals";
import type { Engine } from "../engine";
import { reactive, type Stop, together, watch } from "../platform/signals";
import { EngineLease } from "./engine-lease";

/** What a task needs of its board. */
export interface TaskHost {
  readonly running: boolean;
  readonly isUnseen: boolean;
  onFailure(error: Error): void;
}

/** Work that may fail, and be tried again. */
export type Work = Pick<EngineTask, "failure" | "retry">;

interface Options<Topic> {
  lease?: EngineLease;
  /** Whether a person has asked for this. Other work waits while nobody can see the board. */
  isAwaited?(topic: Topic): boolean;
}

/** Keeps the page's engine at work on whatever a board wants. A new topic cancels the last. */
export class EngineTask<Topic = unknown> {
  failure: Error | null = null;
  readonly lease: EngineLease;
  private tries = 0;
  readonly #host: TaskHost;
  readonly #topic;
  readonly #work: (topic: never, engine: Engine, signal: AbortSignal) => Promise<void>;

  constructor(
    host: TaskHost,
    topic: () => Topic | null | undefined | false,
    work: (topic: Topic, engine: Engine, signal: AbortSignal) => Promise<void>,
    { lease = new EngineLease(), isAwaited }: Options<Topic> = {},
  ) {
    this.#host = host;
    this.lease = lease;
    this.#topic = computed<unknown>(() => {
      const wanted = host.running && topic();
      return wanted && (!host.isUnseen || isAwaited?.(wanted)) && wanted;
    });
    this.#work = work;
    reactive(this);
  }

  /** A board that is not running searches nothing, and holds no part of the engine. */
  activate(): Stop {
    const working = effect(() => {
      const [topic] = [this.#topic.value, this.tries];
      const cancel = new AbortController();
      this.failure = null;
      if (topic) void this.#perform(topic, cancel);
      return () => cancel.abort();
    });
    const leasing = watch(
      () => this.#host.running,
      (running) => running && (() => this.lease.leave()),
    );
    return together(working, leasing);
  }

  retry() {
    this.tries++;
  }

  async #perform(topic: unknown, cancel: AbortController) {
    const { signal } = cancel;
    try {
      // Attributes arrive one by one, and a task that lasts less than a tick must start nothing.
      await undefined;
      signal.throwIfAborted();
      const engine = await this.lease.engine();
      signal.throwIfAborted();
      await this.#work(topic as never, engine, signal);
    } catch (error) {
      if (signal.aborted) return;
      // The work may have other searches in flight.
      cancel.abort();
      this.failure = error as Error;
      this.#host.onFailure(this.failure);
    }
  }
}
