import { COLLECTION, dailyId, entryOf, type Level } from "./collection";
import { dueIds, type Progress, statusOf } from "./progress";

export type Series = "rated" | "daily" | "failed" | Level;

/** A puzzle is drawn from this many of the nearest in rating. */
const NEAREST = 20;
/** So that about two in three are solved. */
const EASIER_BY = 100;

/** The puzzle that follows the one with the id `last`. `random` is from 0 up to 1. */
export function choose(
  series: Series,
  progress: Progress,
  { last, day, random }: { last: string; day: number; random: number },
): string {
  if (series === "daily") return dailyId(day);
  const failed = progress.failed.map(({ id }) => id);
  const nextFailed = failed[(failed.indexOf(last) + 1) % failed.length];
  if (series === "failed" && nextFailed) return nextFailed;

  const fits = (id: string) =>
    id !== last && (typeof series !== "number" || entryOf(id)?.level === series);
  const draw = (ids: string[]) => ids[Math.floor(random * ids.length)];
  const distance = (rating: number) => Math.abs(progress.rating - EASIER_BY - rating);
  const all = COLLECTION.toSorted((a, b) => distance(a.rating) - distance(b.rating))
    .map(({ id }) => id)
    .filter(fits);
  const fresh = all.filter((id) => statusOf(progress, id) === "new");
  // One that is skipped is still due, so it must not come again at once, and again.
  const due = dueIds(progress, day);
  const returning = due.includes(last) ? undefined : due.find(fits);
  return returning ?? draw(fresh.slice(0, NEAREST)) ?? failed.find(fits) ?? draw(all) ?? last;
}
