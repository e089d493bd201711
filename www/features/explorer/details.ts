// What the explorer makes of the dates, results and names that files give.

import { fold } from "../../records/search";

export const OUTCOMES = ["black", "draw", "white", "unknown"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Who won, by a result such as `34-30`, `0-1`, `1/2-1/2`, SGF's `W+R` or GGF's `+64.00:r`. */
export function outcomeOf(result: string): Outcome {
  const byMargin = (margin: number) => (margin > 0 ? "black" : margin < 0 ? "white" : "draw");
  const [, black, white] = result.match(/^(\d\d?) ?[-–:] ?(\d\d?)$/) ?? [];
  if (black && white) return +black + +white > 0 ? byMargin(+black - +white) : "unknown";
  if (/^[BW]\+/.test(result)) return result.startsWith("B") ? "black" : "white";
  if (/^(1\/2-1\/2|½-½|draw)$/i.test(result)) return "draw";
  const [, margin] = result.match(/^([-+]\d+(?:\.\d+)?|\d+\.\d+)(?::\w*)?$/) ?? [];
  return margin ? byMargin(+margin) : "unknown";
}

/** 0 if the date has no year of four digits. */
export const yearOf = (date: string) =>
  Number(fold(date).match(/(?<!\d)(?:1[89]|2[01])\d\d(?=(?:\d{4})?(?!\d))/)?.[0] ?? 0);

/** A name without its case, accents or commas, and whichever part of it comes first. */
export const nameKey = (name: string) =>
  fold(name)
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(" ");
