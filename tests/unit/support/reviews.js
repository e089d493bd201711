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

/** The PGN of a game of 2021 in the corpus, counted from 1. */
export function tournamentPgn(number) {
  const file = join(process.env.OUTFLANK_CORPUS, "records/WTH_2021.pgn");
  return readFileSync(file, "utf8").split(/\n(?=\[Event)/)[number - 1];
}

export function tournamentGame(number) {
  const moves = tournamentPgn(number).replace(/^\[.*/gm, "");
  return Line.read(moves.match(/[a-h][1-8]/gi).join(""));
}
