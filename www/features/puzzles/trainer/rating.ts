// What an attempt at a puzzle does to a player's progress.

import { expectedScore } from "../../ladder/rating";
import { entryOf } from "./collection";
import { type Progress, statusOf, triedCount } from "./progress";

const LEAST_RATING = 100;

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
  const expected = expectedScore(progress.rating, opponent);
  return Math.max(LEAST_RATING, Math.round(progress.rating + step * (Number(won) - expected)));
}
