import type { Line } from "../model/line";

/** How long the last move of a line stays alone on the board, in milliseconds. */
export type Pause = (line: Line) => number;

/** Puts off what the board does next until the reader has seen the last move. */
export class MoveTimer {
  #line: Line | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly pause: Pause) {}

  /** Asking again for the same line does not start the wait afresh. With no `act` it is called off. */
  after(line: Line, act: (() => void) | null) {
    if (act && line === this.#line) return;
    clearTimeout(this.#timer);
    this.#line = act && line;
    if (act) this.#timer = setTimeout(act, this.pause(line));
  }
}
