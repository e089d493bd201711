/** A review goes through its line this many times, each deeper than the last. */
export const PASSES = 2;

/**
 * How far a pass, from 1, looks ahead. All of the empty squares solve the position, and up to three
 * fewer search selectively to the end. No budget is a time, so every machine finds the same.
 */
export function reviewDepth(pass: number, empties: number): number {
  const [solved, careful, selective, midgame] = pass === 1 ? [22, 24, 26, 14] : [24, 26, 28, 18];
  if (empties <= solved) return empties;
  if (empties <= careful) return empties - 1;
  return empties <= selective ? empties - 3 : midgame;
}
