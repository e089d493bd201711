// The Lab speaks one language for as long as it is open, so its words are constants.

import { pageStrings } from "../../../ui/page-language";
import { lab as english } from "./en";
import { lab as japanese } from "./ja";

export const t = await pageStrings();
export const words = t.lang === "ja" ? japanese : english;

export const threeDigits = new Intl.NumberFormat(t.lang, {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

export function duration(seconds: number): string {
  if (seconds < 55) return words.about(Math.max(5, Math.round(seconds / 5) * 5), "second");
  if (seconds < 5400) return words.about(Math.round(seconds / 60), "minute");
  return words.about(Math.round(seconds / 3600), "hour");
}
