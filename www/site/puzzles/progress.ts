// A player's rating, and what became of each puzzle that they tried.

import { entryOf } from "./collection";
import { positionOf } from "./id";

export const VERSION = 1;

export interface Progress {
  rating: number;
  solved: string[];
  /** The oldest first, each with the day and the count of puzzles tried when it was last failed. */
  failed: { id: string; day: number; tried: number }[];
}

export const NO_PROGRESS: Progress = { rating: 700, solved: [], failed: [] };

const LEAST_RATING = 100;
/** A failed puzzle comes back after this many new ones, or on another day. */
const PUZZLES_BETWEEN = 5;

export const triedCount = ({ solved, failed }: Progress) => solved.length + failed.length;

export function statusOf({ solved, failed }: Progress, id: string) {
  if (solved.includes(id)) return "solved";
  return failed.some((failure) => failure.id === id) ? "failed" : "new";
}

/** Only the first attempt at a puzzle is rated. */
export function withAttempt(progress: Progress, id: string, won: boolean, day: number): Progress {
  const entry = statusOf(progress, id) === "new" && entryOf(id);
  const rating = entry ? ratingAfter(progress, entry.rating, won) : progress.rating;
  const solved = progress.solved.filter((other) => other !== id);
  const failed = progress.failed.filter((other) => other.id !== id);
  if (won) solved.push(id);
  else failed.push({ id, day, tried: solved.length + failed.length + 1 });
  return { rating, solved, failed };
}

/** Elo's rule, with large steps at first so that a newcomer soon finds their level. */
function ratingAfter(progress: Progress, opponent: number, won: boolean): number {
  const step = Math.max(32, 240 / (1 + triedCount(progress) / 6));
  const expected = 1 / (1 + 10 ** ((opponent - progress.rating) / 400));
  return Math.max(LEAST_RATING, Math.round(progress.rating + step * (Number(won) - expected)));
}

export const dueIds = (progress: Progress, today: number) =>
  progress.failed
    .filter(({ day, tried }) => day !== today || triedCount(progress) >= tried + PUZZLES_BETWEEN)
    .map(({ id }) => id);

/** Undefined for what is damaged, or from a later version. */
export function readProgress(data: unknown): Progress | undefined {
  const { version, rating, solved, failed } = data as Progress & { version: unknown };
  const isId = (id: unknown) => typeof id === "string" && positionOf(id) !== null;
  const isSound =
    version === VERSION &&
    Number.isInteger(rating) &&
    Array.isArray(solved) &&
    solved.every((id) => typeof id === "string") &&
    Array.isArray(failed) &&
    failed.every((one) => isId(one?.id) && [one.day, one.tried].every(Number.isInteger));
  return isSound ? { rating, solved, failed } : undefined;
}
