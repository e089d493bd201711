import type { Value } from "../model/appraisal";
import { Line } from "../model/line";
import type { Evaluator } from "./evaluator";

const MOVES = 8;
const FIRST_LOOK_MS = 40;
const CHECK_MS = 200;
const MOST_CHECKS = 12;
const TOLERANCE_DISCS = 1;

const tilt = ({ value }: { value: Value }) => Math.abs(value.margin);

function randomGame(moves: number): Line {
  let game = Line.read("");
  while (game.ply < moves) {
    const { legal } = game.current;
    game = game.play(`${legal[Math.floor(Math.random() * legal.length)]}`);
  }
  return game;
}

/** Random moves and one that levels the game; after many failures, the most level that was found. */
export async function balancedOpening(evaluator: Evaluator): Promise<Line> {
  let best = { game: Line.read(""), tilt: Number.POSITIVE_INFINITY };
  for (let checks = 0; checks < MOST_CHECKS && best.tilt > TOLERANCE_DISCS; checks++) {
    const start = randomGame(MOVES - 1);
    const { moves } = await evaluator.estimate(start, FIRST_LOOK_MS);
    const game = start.play(`${moves.sort((a, b) => tilt(a) - tilt(b))[0]?.square}`);
    const found = tilt(await evaluator.estimate(game, CHECK_MS));
    if (found < best.tilt) best = { game, tilt: found };
  }
  return best.game;
}
