// Values and verdicts put into words. An estimate never looks like a proof.

import type { Strings } from "../../strings";
import { study } from "../../strings/en/study";
import { seenBy, type Value } from "../value";

export const MARKS = { mistake: "?", blunder: "??" };

export const studyWords = (t: Strings) => t.study ?? study;

export const signed = (discs: number) => (discs < 0 ? `−${-discs}` : discs > 0 ? `+${discs}` : "0");

export const kindOf = ({ exact }: Value) => (exact ? "exact" : "estimate");

/** An estimate has a decimal for as long as there is room for one. */
const figureOf = ({ margin, exact }: Value) =>
  signed(exact || Math.abs(margin) >= 10 ? Math.round(margin) : Math.round(margin * 10) / 10);

/** Who stands better, given Black's value: "White wins by 6", or "Black +3.5". */
export function standing(value: Value, t: Strings): string {
  if (value.exact) return t.margin(value.margin);
  const leader = value.margin < 0 ? "white" : "black";
  return `${t.sides[leader]} ${figureOf(seenBy(leader, value))}`;
}

export function standingSentence(value: Value, t: Strings): string {
  const text = standing(value, t);
  return value.exact ? t.withBestPlay(text) : studyWords(t).estimated(text);
}

/** What a square says of the mover's own value, to the eye and to the ear. */
export function captionOf(value: Value, t: Strings) {
  const { short, kinds } = studyWords(t);
  const caption: [string, string] = [figureOf(value), short[kindOf(value)]];
  return { caption, spoken: `${figureOf(value)} ${kinds[kindOf(value)]}` };
}
