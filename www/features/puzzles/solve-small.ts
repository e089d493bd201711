// The playing engine proves endgames too, and is a small part of the analysis engine's download.

import type { Evaluator } from "../../analysis/evaluator";
import { exactly, seenBy } from "../../analysis/value";
import type { Appraisal } from "../../model/appraisal";
import type { Line } from "../../model/line";

export const SMALL_EMPTIES = 14;

/** The budget only has to pay for the proof: the search ends as soon as it has one. */
const PLAYOUTS = 1_000_000;

export async function solveSmall(evaluator: Evaluator, game: Line): Promise<Appraisal> {
  const { engine, signal } = evaluator;
  const { position, toMove, legal } = game.current;
  const [first] = legal;
  // A finished game needs no engine.
  if (!first) return evaluator.solve(game);
  // The search of a forced move is cut short, proven or not.
  if (legal.length === 1) {
    const { value } = await solveSmall(evaluator, game.play(first));
    return { value, line: [first], moves: [] };
  }
  const { move, exact } = await engine.search({ position, playouts: PLAYOUTS, signal });
  signal.throwIfAborted();
  if (exact === undefined) return evaluator.solve(game);
  return { value: seenBy(toMove, exactly(exact)), line: [move], moves: [] };
}
