// Values and verdicts put into words. An estimate never looks like a proof.

import type { Value } from "../model/appraisal";
import type { Strings } from "../strings";
import { figureOf } from "../ui/commentary";
import { seenBy } from "./value";

export const MARKS = { mistake: "?", blunder: "??" } as const;

/** Who stands better, given Black's value: "White wins by 6", or "Black +3.5". */
export function standing(value: Value, t: Strings): string {
  if (value.exact) return t.margin(value.margin);
  const leader = value.margin < 0 ? "white" : "black";
  return `${t.sides[leader]} ${figureOf(seenBy(leader, value))}`;
}

export function standingSentence(value: Value, t: Strings): string {
  const text = standing(value, t);
  return value.exact ? t.withBestPlay(text) : t.estimated(text);
}
