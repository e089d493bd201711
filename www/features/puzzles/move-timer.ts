import { batch, effect, untracked } from "@preact/signals";
import type { Line } from "../../model/line";
import type { Session } from "../../model/session";
import type { Stop } from "../../platform/signals";

/** How long the last move of a line stays alone on the board, in milliseconds. */
export type Pause = (line: Line) => number;

/** Does what the board is to do `next`, if anything, once the reader has seen the last move. */
export const afterEachPause = (
  session: Session,
  pause: Pause,
  next: () => (() => void) | null,
): Stop =>
  effect(() => {
    const { line, running } = session;
    const act = running && next();
    if (!act) return undefined;
    const ms = untracked(() => pause(line));
    const timer = setTimeout(() => batch(act), ms);
    return () => clearTimeout(timer);
  });
