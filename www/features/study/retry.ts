import type { Moment } from "../../analysis/findings";
import { searchAt } from "../../analysis/review";
import type { Line } from "../../model/line";
import type { Criteria, Puzzle } from "../puzzles/puzzle";

/** One side's errors in a line, being tried again in turn. */
export interface Retry {
  line: Line;
  moments: Moment[];
  moment: Moment;
  puzzle: Puzzle;
}

/** Judges an attempt by the very searches with which a review's `pass` marked the move. */
export function criteriaOf({ ply, square, best, grade }: Moment, pass: number): Criteria {
  return {
    wantsBest: grade === "mistake",
    appraise: (evaluator, game) => searchAt(evaluator, pass, game),
    accepts(game, verdict) {
      // What the review said stands, even if an older engine made it.
      const move = game.ply === ply && game.current.move;
      return move !== square && (move === best || !verdict.grade);
    },
  };
}
