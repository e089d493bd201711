import type { Line } from "../model/line";
import type { Evaluator } from "./evaluator";
import { type Choice, type Reason, reasonFor } from "./reasons";
import { searchAt } from "./review";

/** The far end of a line that is only estimated is not worth much. */
const ESTIMATED_PLIES = 8;

/** A move set against a better one. */
export interface Lesson extends Choice {
  reason: Reason | undefined;
}

/** A move and the best play after it: to the end of the game, if that is solved. */
async function bestPlay(evaluator: Evaluator, game: Line, move: string): Promise<Line> {
  let end = game.play(move);
  const { value } = await searchAt(evaluator, 1, end);
  const last = game.ply + (value.exact ? game.empties : ESTIMATED_PLIES);
  // The engine gives only the start of its line.
  while (!end.over && end.ply < last) {
    const { line } = await searchAt(evaluator, 1, end);
    end = end.play(line.slice(0, last - end.ply).join(""));
  }
  return end.at(game.ply);
}

/** `game` stands before the move. */
export async function lessonOf(
  evaluator: Evaluator,
  game: Line,
  { square, best }: { square: string; best: string },
): Promise<Lesson> {
  const [played, better] = await Promise.all([
    bestPlay(evaluator, game, square),
    bestPlay(evaluator, game, best),
  ]);
  return { played, better, reason: reasonFor({ played, better }) };
}
