import { changedSquares, columnOf, discAt, indexOf, rowOf, type Side } from "./scene";

const PLACE_MS = 140;
const TURN_MS = 300;
const SPREAD_MS_PER_SQUARE = 55;

/** One disc appearing, turning over or leaving. Times are in milliseconds. */
export interface Turn {
  index: number;
  from: Side | null;
  to: Side | null;
  start: number;
  end: number;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The turns from one board to the next: outwards from a new disc on `move`, else all at once. */
export function ripple(before: string, after: string, move: string | null, now = 0): Turn[] {
  const origin = move && !discAt(before, indexOf(move)) ? indexOf(move) : null;
  return changedSquares(before, after).map((index) => {
    const [from, to] = [discAt(before, index), discAt(after, index)];
    const start = now + (origin === null ? 0 : distance(origin, index) * SPREAD_MS_PER_SQUARE);
    return { index, from, to, start, end: start + (from && to ? TURN_MS : PLACE_MS) };
  });
}

const distance = (a: number, b: number) =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
