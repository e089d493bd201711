// Values and verdicts put into words. An estimate never looks like a proof.

import type { Strings } from "../../game/strings";
import { study } from "../../strings/en/study";
import type { Value } from "../value";

export const MARKS = { mistake: "?", blunder: "??" };

export const studyWords = (t: Strings) => t.study ?? study;

/** Short of certainty, which only a proof may claim. */
const chanceText = (chance: number, t: Strings) =>
  t.percent(Math.min(0.99, Math.max(0.01, chance)));

export const signed = (discs: number) => (discs < 0 ? `−${-discs}` : discs > 0 ? `+${discs}` : "0");

/** Who stands better, given Black's value: "White wins by 6", or "Black 62%". */
export function standing({ chance, exact }: Value, t: Strings): string {
  if (exact !== undefined) return t.margin(exact);
  const leader = t.sides[chance < 0.5 ? "white" : "black"];
  return `${leader} ${chanceText(Math.max(chance, 1 - chance), t)}`;
}

export function standingSentence(value: Value, t: Strings): string {
  const text = standing(value, t);
  return value.exact === undefined ? studyWords(t).estimated(text) : t.withBestPlay(text);
}

/** What a square says of the mover's own value, to the eye and to the ear. */
export function captionOf({ chance, exact }: Value, t: Strings) {
  const words = studyWords(t);
  const [figure, kind] =
    exact === undefined
      ? [chanceText(chance, t), "estimate" as const]
      : [signed(exact), "exact" as const];
  const caption: [string, string] = [figure, words.short[kind]];
  return { caption, spoken: `${figure} ${words.kinds[kind]}` };
}
