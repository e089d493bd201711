// The highest step at which the visitor has beaten each opponent.

import * as v from "valibot";
import { type BestWins, STYLES } from "../../model/player";
import { SavedValue } from "../../platform/web-storage";

const VERSION = 1;

export const BEST_WINS = v.record(v.string(), v.pipe(v.number(), v.integer()));

export const savedBestWins = () =>
  new SavedValue<BestWins>("outflank-best", VERSION, (data) => v.parse(BEST_WINS, data), {});

/** The higher of each, or nothing if none of `more` is a new best. */
export function higherWins(wins: BestWins, more: BestWins): BestWins | undefined {
  const higher = STYLES.filter((style) => (more[style] ?? 0) > (wins[style] ?? 0));
  if (higher.length === 0) return undefined;
  return { ...wins, ...Object.fromEntries(higher.map((style) => [style, more[style]])) };
}
