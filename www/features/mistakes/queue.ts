// The mistakes that wait to be tried again, and those that have been put right.

import * as v from "valibot";
import type { Moment } from "../../analysis/findings";
import { SavedValue } from "../../platform/web-storage";
import type { ReviewedGame } from "./history";

const VERSION = 1;

export const RETRIED = v.array(v.string());

export interface Queued {
  /** Of its game. */
  id: string;
  moment: Moment;
}

const saved = new SavedValue(
  "outflank-retried",
  VERSION,
  (data) => v.parse(v.object({ retried: RETRIED }), data),
  { retried: [] },
);

export const keyOf = ({ id, moment }: Queued) => `${id} ${moment.ply}${moment.square}`;

export const retried = () => saved.read().retried;

export function addRetried(keys: string[]) {
  const before = retried();
  const after = [...new Set([...before, ...keys])];
  if (after.length > before.length) saved.write({ retried: after });
}

/** Those of the latest game first. */
export function queueOf(history: ReviewedGame[]): Queued[] {
  const done = new Set(retried());
  return history
    .toReversed()
    .flatMap(({ id, mistakes }) => mistakes.map((moment) => ({ id, moment })))
    .filter((queued) => !done.has(keyOf(queued)));
}
