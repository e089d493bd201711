// What positions and moves are worth. Every value is Black's, whoever is to move.

import type { Appraisal, Value } from "../model/appraisal";
import type { Side } from "../model/line";

/** What a move gave away. */
export interface Verdict {
  /** Of the mover's advantage; once solved, of the result, a draw being half a win. */
  loss: number;
  /** Of the mover's final margin, if the positions before and after are both solved. */
  discs?: number;
  grade: "mistake" | "blunder" | null;
  better: string | null;
}

/** The lead that counts as 73% of a won game. */
const DECISIVE_DISCS = 8;
const MISTAKE_LOSS = 0.11;
const BLUNDER_LOSS = 0.22;
const MISTAKE_DISCS = 6;

export const exactly = (margin: number): Value => ({ margin, exact: true });
export const roughly = (margin: number): Value => ({ margin, exact: false });

/**
 * A lead on a scale from 0 to 1, on which discs matter most in a level game. It is gentler than
 * the engine's win rate, since people lose leads that the engine would keep.
 */
export const advantage = ({ margin }: Value) => 1 / (1 + Math.exp(-margin / DECISIVE_DISCS));

/** Turns Black's value into a side's own, or back again. */
export const seenBy = (side: Side | null, value: Value): Value =>
  side === "white" ? { ...value, margin: 0 - value.margin } : value;

/** Judges `side` playing `move`, from the appraisals of the positions on either side of it. */
export function weigh(side: Side, move: string, before: Appraisal, after: Appraisal): Verdict {
  const [had, kept] = [seenBy(side, before.value), seenBy(side, after.value)];
  const best = before.line[0] ?? move;
  if (had.exact && kept.exact) {
    const discs = had.margin - kept.margin;
    const loss = (Math.sign(had.margin) - Math.sign(kept.margin)) / 2;
    const grade = loss > 0 ? "blunder" : discs >= MISTAKE_DISCS ? "mistake" : null;
    return { loss, discs, grade, better: discs > 0 ? best : null };
  }
  const loss = move === best ? 0 : Math.max(0, estimatedLoss(side, move, before, after));
  const grade = loss >= BLUNDER_LOSS ? "blunder" : loss >= MISTAKE_LOSS ? "mistake" : null;
  return { loss, grade, better: grade && best };
}

function estimatedLoss(side: Side, move: string, before: Appraisal, after: Appraisal): number {
  const own = (value: Value) => advantage(seenBy(side, value));
  if (before.afterBest) return own(before.afterBest) - own(after.value);
  // Searches a move apart differ by noise, so the first one's opinion of the move counts for half.
  const foreseen = before.moves.find(({ square }) => square === move)?.value ?? after.value;
  return own(before.value) - (own(foreseen) + own(after.value)) / 2;
}
