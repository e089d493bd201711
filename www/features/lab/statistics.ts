/** A figure, and the bounds of what noise may have done to it. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The normal quantile for a 95% interval. */
const Z = 1.96;

/** The same for 95% over eight intervals at once (Bonferroni), as when picking from a chart. */
export const Z_OF_EIGHT = 2.734;

/** A pair of games can score any of these. */
const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1];

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The median, the least and the greatest of one or more values. */
export function spread(values: number[]): Estimate {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return {
    value: sum(middle) / middle.length,
    low: Math.min(...values),
    high: Math.max(...values),
  };
}

/** Divides round by round, which cancels a drift in the machine's speed. */
export const ratios = (rates: number[], baseline: number[]) =>
  baseline.flatMap((base, round) => rates.slice(round, round + 1).map((rate) => rate / base));

/**
 * The mean score of one or more pairs of games, with Wilson's interval for the number of coin
 * tosses that would have the variance seen. The two games from an opening are not independent, so
 * the unit is the pair. One made-up pair keeps a run of equal results from being certainty.
 */
export function score(pairs: number[], z = Z): Estimate {
  const total = (values: number[], power: number) => sum(values.map((value) => value ** power));
  const moment = (power: number) =>
    (total(pairs, power) + total(PAIR_SCORES, power) / PAIR_SCORES.length) / (pairs.length + 1);
  const [mean, variance] = [moment(1), moment(2) - moment(1) ** 2];
  const value = sum(pairs) / pairs.length;
  const width = (z * z * variance) / (pairs.length * mean * (1 - mean));
  const margin = Math.sqrt(width * value * (1 - value) + (width * width) / 4);
  const end = (offset: number) => (value + width / 2 + offset) / (1 + width);
  return { value, low: Math.max(0, end(-margin)), high: Math.min(1, end(margin)) };
}
