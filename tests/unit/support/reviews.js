// Games to review, and what a review finds in them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findingsOf } from "../../../www/analysis/findings";
import { Reviewer } from "../../../www/analysis/review";
import { Line } from "../../../www/model/line";

export async function review(evaluator, game, pass = 1) {
  const { appraisals } = await new Reviewer(game, pass).run(evaluator, () => {});
  return findingsOf(game, appraisals).moments;
}

/** The end of a game, from the board before one of its moves. */
export function fromMove(game, ply) {
  return Line.read(`${game.at(ply - 1).current.position} ${game.squares.slice(ply - 1).join("")}`);
}

/** A game of 2021 in the corpus, counted from 1. */
export function tournamentGame(number) {
  const file = join(process.env.OUTFLANK_CORPUS, "records/WTH_2021.pgn");
  const game = readFileSync(file, "utf8").split(/\n(?=\[Event)/)[number - 1];
  return Line.read(
    game
      .replace(/^\[.*/gm, "")
      .match(/[a-h][1-8]/gi)
      .join(""),
  );
}
