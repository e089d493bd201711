// What positions and moves are worth. Every value is Black's, whoever is to move.

import type { Appraisal, Value } from "../model/appraisal";
import type { Side } from "../model/line";

/** What a move gave away. */
export interface Verdict {
  /** Of the mover's advantage; once solved, of the result, a draw being half a win. */
  loss: number;
  /** Of the mover's final margin, if the positions before and after are both solved. */
  discs?: number;
  /** The same, or else an estimate of it. */
  cost: number;
  /** The cost again, with an estimate given to a tenth of a disc. A move that was dealt has none. */
  lost?: Value;
  grade: "mistake" | "blunder" | null;
  better: string | null;
}

/** The lead that counts as 73% of a won game. */
const DECISIVE_DISCS = 8;
const MISTAKE_LOSS = 0.11;
const BLUNDER_LOSS = 0.22;
const MISTAKE_DISCS = 6;
/** A selective search to the end may be two discs out, so it takes more to change the result. */
const BLUNDER_DISCS = 4;

export const exactly = (margin: number): Value => ({ margin, exact: true });
export const roughly = (margin: number): Value => ({ margin, exact: false });

export const tenths = (discs: number) => Math.round(discs * 10) / 10;

/**
 * A lead on a scale from 0 to 1, on which discs matter most in a level game. It is gentler than
 * the engine's win rate, since people lose leads that the engine would keep.
 */
export const advantage = ({ margin }: Value) => 1 / (1 + Math.exp(-margin / DECISIVE_DISCS));

/** Turns Black's value into a side's own, or back again. */
export const seenBy = (side: Side | null, value: Value): Value =>
  side === "white" ? { ...value, margin: 0 - value.margin } : value;

/** Judges `side` playing `move`, from the appraisals of the positions on either side of it. */
export function verdictOn(side: Side, move: string, before: Appraisal, after: Appraisal): Verdict {
  const best = before.line[0] ?? move;
  const kept = seenBy(side, after.value);
  if (before.value.exact && kept.exact) {
    const had = seenBy(side, before.value);
    const discs = had.margin - kept.margin;
    const loss = (Math.sign(had.margin) - Math.sign(kept.margin)) / 2;
    const better = discs > 0 ? best : null;
    return {
      loss,
      discs,
      cost: discs,
      lost: exactly(discs),
      grade: endgameGrade(had, kept),
      better,
    };
  }
  // Searches that start a move apart differ by noise, so only two that are alike are compared.
  const had = move !== best && before.afterBest ? seenBy(side, before.afterBest) : kept;
  const loss = Math.max(0, advantage(had) - advantage(kept));
  const cost = Math.max(0, Math.round(had.margin - kept.margin));
  const lost = roughly(Math.max(0, tenths(had.margin - kept.margin)));
  const grade = after.toEnd || kept.exact ? endgameGrade(had, kept) : midgameGrade(loss);
  return { loss, cost, lost, grade, better: grade && best };
}

function endgameGrade(had: Value, kept: Value): Verdict["grade"] {
  const [before, after] = [Math.round(had.margin), Math.round(kept.margin)];
  const isSure = (had.exact && kept.exact) || before - after >= BLUNDER_DISCS;
  if (isSure && Math.sign(before) > Math.sign(after)) return "blunder";
  return before - after >= MISTAKE_DISCS ? "mistake" : null;
}

const midgameGrade = (loss: number): Verdict["grade"] =>
  loss >= BLUNDER_LOSS ? "blunder" : loss >= MISTAKE_LOSS ? "mistake" : null;
