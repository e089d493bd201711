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

/**
 * Where a search of a pass stops, if it has yet to reach its depth. A weak game leaves both sides many
 * moves, and some of its endings take twenty times as long to solve as a strong game's.
 */
export function reviewNodes(pass: number, empties: number): number | undefined {
  if (pass > 1) return undefined;
  return reviewDepth(pass, empties) === empties ? 20_000_000 : 3_000_000;
}
