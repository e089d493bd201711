// What follows from a review's appraisals.

import type { Appraisal, Value } from "../model/appraisal";
import type { Line, Side } from "../model/line";
import { type Verdict, verdictOn } from "./value";

/** An estimated lead of less than this is a level game. */
const LEVEL_DISCS = 3;
/** An estimated loss of less than this may be noise. */
const LEAST_COST = 2;

const NO_VERDICT: Verdict = { loss: 0, cost: 0, grade: null, better: null };

/** The verdict on the move that led to `ply`. */
export interface Moment extends Verdict {
  ply: number;
  side: Side;
  square: string;
  /** The engine's choice, however little better it is. */
  best: string;
}

export interface Findings {
  /** One for each move. */
  moments: Moment[];
  /** The move on which the game turned, if it did. */
  turn: Moment | undefined;
}

/** The first `dealt` moves were nobody's choice, so none of them is a mistake. */
export function findingsOf(game: Line, appraisals: Appraisal[], dealt = 0): Findings {
  const moments = appraisals.flatMap((after, ply) => {
    const before = appraisals[ply - 1];
    const side = game.plies[ply - 1]?.toMove;
    const square = game.plies[ply]?.move;
    if (!before || !side || !square) return [];
    if (ply <= dealt) return [{ ply, side, square, best: square, ...NO_VERDICT }];
    const best = before.line[0] ?? square;
    return [{ ply, side, square, best, ...verdictOn(side, square, before, after) }];
  });
  return { moments, turn: turnOf(moments, appraisals) };
}

/** 1 if Black is winning, -1 if White is, and 0 for a draw or a level game. */
const leaderOf = ({ margin, exact }: Value) =>
  exact || Math.abs(margin) >= LEVEL_DISCS ? Math.sign(margin) : 0;

/** The last marked move that changed who was winning, if the game then stayed that way. */
function turnOf(moments: Moment[], appraisals: Appraisal[]): Moment | undefined {
  const turn = moments.findLast(({ grade, ply }) => {
    const [before, after] = [appraisals[ply - 1], appraisals[ply]];
    if (!grade || !before || !after) return false;
    return leaderOf(before.afterBest ?? before.value) !== leaderOf(after.value);
  });
  const since = turn ? appraisals.slice(turn.ply).map(({ value }) => value) : [];
  const [first, last] = [since[0], since.at(-1)];
  if (!first || !last) return undefined;
  const result = leaderOf(last);
  // An estimate may dip to level on the way, but it must not cross over.
  const stays = (value: Value) => leaderOf(value) === result || !(value.exact || leaderOf(value));
  const isDecided = last.exact || result !== 0;
  return isDecided && leaderOf(first) === result && since.every(stays) ? turn : undefined;
}

/**
 * The costly moves: the one that lost most discs, then the blunders, and then the rest by discs,
 * which go on counting in a game that is long lost.
 */
export function byImportance(moments: Moment[]): Moment[] {
  const isBlunder = ({ grade }: Moment) => Number(grade === "blunder");
  const [costliest, ...rest] = moments.filter(isCostly).sort((a, b) => b.cost - a.cost);
  return costliest ? [costliest, ...rest.sort((a, b) => isBlunder(b) - isBlunder(a))] : [];
}

export const isCostly = ({ cost }: Moment) => cost >= LEAST_COST;
