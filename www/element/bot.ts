// The page's own player, which `opponent` seats in the engine's place.

import { computed, effect } from "@preact/signals";
import type { Work } from "../model/engine-task";
import type { Line } from "../model/line";
import type { Session } from "../model/session";
import { reactive } from "../platform/signals";
import type { Strings } from "../strings";
import { pauseAfter } from "../ui/pace";
import { quote } from "./attributes";
import { stateOf } from "./state";
import type { Opponent } from "./types";

/** Asks for each move that is due. Whatever the answer is, only a legal and timely one is played. */
export class Bot implements Work {
  failure: Error | null = null;
  private seated: Opponent | null = null;
  private tries = 0;
  readonly #session: Session;
  readonly #strings: () => Strings;

  constructor(session: Session, strings: () => Strings) {
    this.#session = session;
    this.#strings = strings;
    reactive(this);
    const due = computed(() => session.running && session.isReplyDue && session.line);
    effect(() => {
      const [line, opponent] = [this.seated && due.value, this.seated, this.tries];
      const cancel = new AbortController();
      this.failure = null;
      if (line && opponent) void this.#ask(opponent, line, cancel.signal);
      return () => cancel.abort();
    });
  }

  get opponent() {
    return this.seated;
  }

  seat(opponent: Opponent | null) {
    this.seated = opponent;
    this.#session.bot = opponent && this;
  }

  retry() {
    this.tries++;
  }

  async #ask(opponent: Opponent, line: Line, signal: AbortSignal) {
    // The page's code runs once the change is whole, and not for one that lasts less than a tick.
    await undefined;
    if (signal.aborted) return;
    const paused = new Promise((resolve) => setTimeout(resolve, pauseAfter(line, false)));
    const session = this.#session;
    let answer: unknown;
    try {
      answer = await opponent({ state: stateOf(line), signal });
    } catch (cause) {
      if (!signal.aborted) this.#fail(this.#strings().bot.failed(textOf(cause)));
      return;
    }
    const { bot } = this.#strings();
    if (signal.aborted) {
      const isLate = opponent === this.seated && session.line.position !== line.position;
      if (isLate) session.onFailure(new Error(bot.late(quote(textOf(answer)))));
      return;
    }
    const square = typeof answer === "string" ? answer.trim().toLowerCase() : "";
    if (!line.current.legal.includes(square)) return this.#fail(bot.illegal(quote(textOf(answer))));
    await paused;
    if (!signal.aborted) session.reply(square);
  }

  #fail(message: string) {
    const failure = new Error(message);
    this.failure = failure;
    this.#session.onFailure(failure);
  }
}

const LONGEST_TEXT = 200;

/** Anything may be thrown or returned, and not every object can be made into a string. */
function textOf(value: unknown): string {
  const isReadable = value instanceof Error || typeof value !== "object" || !value;
  return (isReadable ? String(value) : "[object]").slice(0, LONGEST_TEXT);
}
