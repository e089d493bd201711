import type { Value } from "../model/appraisal";
import { Line } from "../model/line";
import { OPENING_MOVES } from "../model/played";
import { attempt } from "../platform/web-storage";
import type { Evaluator } from "./evaluator";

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

/**
 * Random moves and one that levels the game; after many failures, the most level that was found.
 * They are then played from `start`, so that a handicap keeps its worth.
 */
export async function balancedOpening(evaluator: Evaluator, start: string): Promise<Line> {
  let best = { game: Line.read(start), tilt: Number.POSITIVE_INFINITY };
  for (let checks = 0; checks < MOST_CHECKS && best.tilt > TOLERANCE_DISCS; checks++) {
    const before = randomGame(OPENING_MOVES - 1);
    const { moves } = await evaluator.estimate(before, FIRST_LOOK_MS);
    const level = before.play(`${moves.sort((a, b) => tilt(a) - tilt(b))[0]?.square}`);
    const found = tilt(await evaluator.estimate(level, CHECK_MS));
    // A corner that is taken can make one of the moves illegal.
    const game = attempt(() => Line.read(`${start} ${level.transcript}`));
    if (game && found < best.tilt) best = { game, tilt: found };
  }
  return best.game;
}
