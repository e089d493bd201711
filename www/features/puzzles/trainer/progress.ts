// A player's rating, and what became of each puzzle that they tried.

import * as v from "valibot";
import { SavedValue } from "../../../platform/web-storage";
import { positionOf } from "./id";

const VERSION = 1;

const WHOLE = v.pipe(v.number(), v.integer());
const ID = v.pipe(
  v.string(),
  v.check((id) => positionOf(id) !== null),
);

export const PROGRESS = v.object({
  rating: WHOLE,
  solved: v.array(v.string()),
  /** The oldest first, each with the day and the count of puzzles tried when it was last failed. */
  failed: v.array(v.object({ id: ID, day: WHOLE, tried: WHOLE })),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

export const NO_PROGRESS: Progress = { rating: 700, solved: [], failed: [] };

/** A failed puzzle comes back after this many new ones, or on another day. */
const PUZZLES_BETWEEN = 5;

export const triedCount = ({ solved, failed }: Progress) => solved.length + failed.length;

export function statusOf({ solved, failed }: Progress, id: string) {
  if (solved.includes(id)) return "solved";
  return failed.some((failure) => failure.id === id) ? "failed" : "new";
}

export const dueIds = (progress: Progress, today: number) =>
  progress.failed
    .filter(({ day, tried }) => day !== today || triedCount(progress) >= tried + PUZZLES_BETWEEN)
    .map(({ id }) => id);

/** Every puzzle that either has tried, solved if either solved it, and the rating that rests on more. */
export function mergedProgress(kept: Progress, other: Progress): Progress {
  const solved = new Set([...kept.solved, ...other.solved]);
  const known = new Set(kept.failed.map(({ id }) => id));
  const failed = [...kept.failed, ...other.failed.filter(({ id }) => !known.has(id))];
  return {
    rating: (triedCount(other) > triedCount(kept) ? other : kept).rating,
    solved: [...solved],
    failed: failed.filter(({ id }) => !solved.has(id)),
  };
}

export const savedProgress = () =>
  new SavedValue("outflank-puzzles", VERSION, (data) => v.parse(PROGRESS, data), NO_PROGRESS);
