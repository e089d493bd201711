// The player's rating: the median of a belief about their strength, which each result updates by
// Bayes' rule. Unlike Elo's fixed steps, one win far up the ladder places a strong player at once.

/** A belief has a weight for every so many points, from 0 up. */
const SPACING = 50;
const CELLS = 120;
/** Most visitors are near the default step. Above it, this many points make a player e times rarer. */
const RARITY = 250;

const PRIOR = Array.from(
  { length: CELLS },
  (_, cell) => (cell + 2) * Math.exp((-cell * SPACING) / RARITY),
);

export const expectedScore = (rating: number, opponent: number) =>
  1 / (1 + 10 ** ((opponent - rating) / 400));

/** A player's strength may change between games, so the belief spreads a little. */
const drifted = (belief: number[]) =>
  belief.map((own, cell) => ((belief[cell - 1] ?? own) + 2 * own + (belief[cell + 1] ?? own)) / 4);

function updated(belief: number[], opponent: number, score: number): number[] {
  const weights = belief.map((weight, cell) => {
    const expected = expectedScore(cell * SPACING, opponent);
    return weight * expected ** score * (1 - expected) ** (1 - score);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function median(belief: number[]): number {
  let [cell, missing] = [0, 0.5];
  for (const weight of belief) {
    if (weight >= missing)
      return Math.max(0, Math.round((cell - 0.5 + missing / weight) * SPACING));
    missing -= weight;
    cell++;
  }
  return cell * SPACING;
}

/** The rating after each game. A score is 1 for a win, a half for a draw and 0 for a loss. */
export function ratingsAfter(games: { opponent: number; score: number }[]): number[] {
  let belief = PRIOR;
  let last: number | undefined;
  return games.map(({ opponent, score }) => {
    belief = updated(drifted(belief), opponent, score);
    const rating = median(belief);
    // Drift alone must not make a win cost a point, or a loss gain one.
    const isBackwards = last !== undefined && (rating - last) * (score - 0.5) < 0;
    last = isBackwards ? (last ?? rating) : rating;
    return last;
  });
}
