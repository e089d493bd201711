// The discs that moves lost, added up.

import type { Value } from "../model/appraisal";
import type { Moment } from "./findings";
import { tenths } from "./value";

export interface Loss {
  discs: number;
  /** For each of the moves that were counted. */
  average: number;
}

export const PARTS = ["whole", "estimated", "proven"] as const;

function lossOf(lost: Value[]): Loss {
  const discs = tenths(lost.reduce((sum, { margin }) => sum + margin, 0));
  return { discs, average: lost.length && discs / lost.length };
}

export function lossesOf(moments: Moment[]): Record<(typeof PARTS)[number], Loss> {
  const all = moments.flatMap(({ lost }) => lost ?? []);
  return {
    estimated: lossOf(all.filter(({ exact }) => !exact)),
    proven: lossOf(all.filter(({ exact }) => exact)),
    whole: lossOf(all),
  };
}
