import { type Line, opponentOf } from "../model/line";
import type { Evaluator } from "./evaluator";
import { byImportance, type Moment } from "./findings";
import { sharesOf } from "./ownership";
import { type Choice, type Reason, reasonFor } from "./reasons";
import { searchAt } from "./review";

/** The far end of a line that is only estimated is not worth much. */
const ESTIMATED_PLIES = 8;
const LESSONS = 3;
/** The reader waits while moves are tried for a reason. */
const MOST_TRIED = 8;

/** A move, and the one that was better. */
export type Mistake = Pick<Moment, "ply" | "side" | "square" | "best" | "cost" | "discs">;

/** A move set against a better one. */
export interface Lesson extends Choice {
  mistake: Mistake;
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

export async function lessonOf(
  evaluator: Evaluator,
  game: Line,
  mistake: Mistake,
): Promise<Lesson> {
  const { ply, side, square, best } = mistake;
  const before = game.at(ply - 1);
  const follow = (move: string) =>
    Promise.all([
      bestPlay(evaluator, before, move),
      sharesOf(evaluator, before.play(move), opponentOf(side)),
    ]);
  const [[played, had], [better, could]] = await Promise.all([follow(square), follow(best)]);
  const ownership = { played: had, better: could };
  return { mistake, played, better, reason: reasonFor({ played, better }, ownership) };
}

/**
 * Lessons on three costly moves, in the order of play. The costliest is always one, and a move
 * without a reason is another only if too few have one.
 */
export async function chooseLessons(evaluator: Evaluator, game: Line, moments: Moment[]) {
  const chosen: Lesson[] = [];
  const unexplained: Lesson[] = [];
  for (const moment of byImportance(moments).slice(0, MOST_TRIED)) {
    const lesson = await lessonOf(evaluator, game, moment);
    (lesson.reason || chosen.length === 0 ? chosen : unexplained).push(lesson);
    if (chosen.length === LESSONS) break;
  }
  return [...chosen, ...unexplained].slice(0, LESSONS).sort((a, b) => a.played.ply - b.played.ply);
}
