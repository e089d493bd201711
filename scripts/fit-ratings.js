/**
 * @typedef {object} Match
 * @property {string} first
 * @property {string} second
 * @property {number} games
 * @property {number} points The first player's, with a draw as a half.
 */

const ROUNDS = 2000;

/**
 * The Elo ratings under which the results are likeliest, with `zero` rated 0.
 * @param {Match[]} matches
 * @param {string} zero
 */
export function fitRatings(matches, zero) {
  const ratings = new Map(matches.flatMap((it) => [it.first, it.second]).map((name) => [name, 0]));
  /** @param {string} name */
  const of = (name) => ratings.get(name) ?? 0;
  // Newton's method, for one player at a time.
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ratings.keys()) {
      let [surplus, variance] = [0, 0];
      for (const { first, second, games, points } of matches) {
        const sign = Number(name === first) - Number(name === second);
        if (!sign) continue;
        const expected = 1 / (1 + 10 ** ((of(second) - of(first)) / 400));
        // One made-up draw keeps a clean sweep from being an endless gap.
        surplus += sign * (points + 0.5 - (games + 1) * expected);
        variance += (games + 1) * expected * (1 - expected);
      }
      const change = ((400 / Math.LN10) * surplus) / variance;
      ratings.set(name, of(name) + Math.max(-100, Math.min(100, change)));
    }
  }
  return new Map([...ratings].map(([name, rating]) => [name, rating - of(zero)]));
}
