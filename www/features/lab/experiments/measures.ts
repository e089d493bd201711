import { ratios, score, spread } from "../statistics";
import { t, threeDigits, words } from "../words";
import type { Column, Field, Measure, Sample } from "./types";

export const RATE: Measure = {
  ...words.rate,
  estimate: spread,
  tally: (rounds) => rounds.length,
  format: threeDigits,
  ticks(highest) {
    const top = highest || 1e6;
    const decade = 10 ** Math.floor(Math.log10(top / 5));
    const step = decade * ([1, 2, 5].find((factor) => 5 * factor * decade >= top) ?? 10);
    return Array.from({ length: Math.ceil(top / step) + 1 }, (_, index) => index * step);
  },
};

export const WIN_RATE: Measure = {
  ...words.winRate,
  estimate: score,
  tally: (pairs) => 2 * pairs.length,
  format: t.percent,
  ticks: () => [0, 0.25, 0.5, 0.75, 1],
  par: 0.5,
};

export const ROUNDS_FIELD: Field<number> = {
  label: words.rounds,
  values: [3, 5, 9, 25],
  name: String,
};

export const valuesAt = (samples: Sample[], column: Column, series?: number) =>
  samples
    .filter((sample) => sample.column === column && sample.series === series)
    .map(({ value }) => value);

/** Compares two rates. One is faster only if it was so in every round. */
export function compareRates(rates: number[], baseline: number[]) {
  const { value, low, high } = spread(ratios(rates, baseline));
  const ratio: [string, string, string] = [value.toFixed(2), low.toFixed(2), high.toFixed(2)];
  const difference = low > 1 ? "faster" : high < 1 ? "slower" : "unclear";
  return { difference, median: value, ratio } as const;
}
