import type { Moment } from "../../analysis/findings";
import { searchAt } from "../../analysis/review";
import type { Line } from "../../model/line";
import type { Criteria, Puzzle } from "../puzzles/puzzle";

/** An error in a line, being tried again. */
export interface Retry {
  line: Line;
  moment: Moment;
  puzzle: Puzzle;
  series: Series;
}

/** Its place among the errors that are tried in turn, in one game or in many. */
export interface Series {
  /** From 1. */
  number: number;
  total: number;
  next?(): void;
  /** The reader has found a move that the review would not mark. */
  onFound?(): void;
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
