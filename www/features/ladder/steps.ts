// The rating of each step of the slider. `npm run ratings` measures the table.

import { budgetOf, type EngineSettings, type Style } from "../../model/player";
import { budgetKey, levelOf, STOPS } from "../../model/settings";
import MEASURED from "./ratings.json";

/** Past the last step that was measured, each gains this share of what the one below it gained. */
const DIMINISHING = 0.85;
/** The first such gain is reckoned from so many measured ones. */
const LAST_GAINS = 3;

function extended(style: Style): number[] {
  const ratings = [...MEASURED[style]];
  let top = ratings.at(-1) ?? 0;
  let gain = (top - (ratings.at(-1 - LAST_GAINS) ?? 0)) / LAST_GAINS;
  while (ratings.length < STOPS[budgetKey(style)].length) {
    gain *= DIMINISHING;
    top += gain;
    ratings.push(Math.round(top / 10) * 10);
  }
  return ratings;
}

/** From step 1 up. Random play is rated 0. */
export const RATINGS = {
  guided: extended("guided"),
  classic: extended("classic"),
  master: extended("master"),
};

export interface Step {
  style: Style;
  level: number;
  rating: number;
  isExtrapolated: boolean;
}

export function stepOf(opponent: EngineSettings): Step {
  const { kind: style } = opponent;
  const level = levelOf(style, budgetOf(opponent));
  const rating = RATINGS[style][level - 1] ?? 0;
  return { style, level, rating, isExtrapolated: level > MEASURED[style].length };
}

export const figureOf = ({ rating, isExtrapolated }: Step) =>
  `${isExtrapolated ? "≈" : ""}${rating}`;

/** The budget at which an opponent is nearest to a rating. */
export function evenBudget(style: Style, rating: number): number | undefined {
  const gaps = RATINGS[style].map((each) => Math.abs(each - rating));
  return STOPS[budgetKey(style)][gaps.indexOf(Math.min(...gaps))];
}
