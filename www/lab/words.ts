import { stringsFor } from "../strings";

/** The Lab is in English, whatever the game speaks. */
export const t = stringsFor("en");

export const threeDigits = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

export const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const count = (amount: number, noun: string) =>
  `${t.whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export function duration(seconds: number): string {
  if (seconds < 55) return count(Math.max(5, Math.round(seconds / 5) * 5), "second");
  if (seconds < 5400) return count(Math.round(seconds / 60), "minute");
  return count(Math.round(seconds / 3600), "hour");
}
