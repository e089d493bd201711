// What positions and moves are worth. Every value is Black's, whoever is to move.

import type { Side } from "../board/scene";

export interface Value {
  /** Black's expected score, from 0 to 1, a draw being a half. */
  chance: number;
  /** Black's final margin under best play, once it is proven. */
  exact?: number;
}

/** What the engine makes of a position. */
export interface Appraisal {
  value: Value;
  /** The best play, without passes. */
  line: string[];
  /** The moves that were weighed, the best first. */
  moves: { square: string; value: Value }[];
  /** What a second search, after the best move, found. It makes a fair rival for another move's. */
  afterBest?: Value;
}

/** What a move gave away. */
export interface Verdict {
  /** Of the mover's expected score. */
  loss: number;
  /** Of the mover's final margin, if the positions before and after are both solved. */
  discs?: number;
  grade: "mistake" | "blunder" | null;
  better: string | null;
}

const MISTAKE_LOSS = 0.18;
const BLUNDER_LOSS = 0.35;
const MISTAKE_DISCS = 6;

export const exactly = (exact: number): Value => ({ chance: (Math.sign(exact) + 1) / 2, exact });

/** Turns Black's value into a side's own, or back again. */
export function seenBy(side: Side | null, value: Value): Value {
  if (side !== "white") return value;
  return value.exact === undefined ? { chance: 1 - value.chance } : exactly(0 - value.exact);
}

/** Judges `side` playing `move`, from the appraisals of the positions on either side of it. */
export function weigh(side: Side, move: string, before: Appraisal, after: Appraisal): Verdict {
  const [had, kept] = [seenBy(side, before.value), seenBy(side, after.value)];
  const best = before.line[0] ?? move;
  if (had.exact !== undefined && kept.exact !== undefined) {
    const [loss, discs] = [had.chance - kept.chance, had.exact - kept.exact];
    const grade = loss > 0 ? "blunder" : discs >= MISTAKE_DISCS ? "mistake" : null;
    return { loss, discs, grade, better: discs > 0 ? best : null };
  }
  if (move === best) return { loss: 0, grade: null, better: null };

  const loss = Math.max(0, estimatedLoss(side, move, before, after));
  const grade = loss >= BLUNDER_LOSS ? "blunder" : loss >= MISTAKE_LOSS ? "mistake" : null;
  return { loss, grade, better: grade && best };
}

function estimatedLoss(side: Side, move: string, before: Appraisal, after: Appraisal): number {
  const own = (value: Value) => seenBy(side, value).chance;
  if (before.afterBest) return own(before.afterBest) - own(after.value);
  // Searches a move apart differ by noise, so the first one's opinion of the move counts for half.
  const foreseen = before.moves.find(({ square }) => square === move)?.value ?? after.value;
  return own(before.value) - (own(foreseen) + own(after.value)) / 2;
}
