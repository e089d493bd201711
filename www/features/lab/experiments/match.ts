// Matches between two programs, and what their scores allow one to say.

import type { Side } from "../../../board/scene";
import type { Line } from "../../../model/line";
import { score } from "../statistics";
import { t, words } from "../words";
import type { Bench, Program } from "./bench";
import { randomGame } from "./positions";
import type { Column, Field, Sample } from "./types";

/** Enough to vary the games, and too few to decide them. */
const OPENING_MOVES = 4;

export const MOVES_A_GAME = 60 - OPENING_MOVES;

export const GAMES_FIELD: Field<number> = {
  label: words.games,
  values: [6, 20, 40, 100, 400],
  name: String,
};

export const MS_FIELD: Field<number> = {
  label: words.timeAMove,
  values: [10, 30, 100],
  name: words.ms,
};

/** The match at one point of a chart, which shows the challenger's score. */
export interface Pairing {
  column: Column;
  challenger: Program;
  opponent: Program;
}

/** In each round every pairing plays twice from one opening, with the colours swapped. */
export async function* playMatches(
  bench: Bench,
  pairings: Pairing[],
  rounds: number,
): AsyncGenerator<Sample> {
  for (let round = 0; round < rounds; round++) {
    const opening = randomGame(OPENING_MOVES);
    for (const { column, challenger, opponent } of pairings) {
      const asBlack = await playGame(bench, opening, { black: challenger, white: opponent });
      const asWhite = 1 - (await playGame(bench, opening, { black: opponent, white: challenger }));
      yield { column, value: (asBlack + asWhite) / 2 };
    }
  }
}

/** Returns Black's score. */
async function playGame(bench: Bench, opening: Line, programs: Record<Side, Program>) {
  let game = opening;
  for (let side = game.current.toMove; side; side = game.current.toMove) {
    // Unlike the transcript, this has any forced pass already made.
    const { position } = game.current;
    const { move } = await bench.search(programs[side], { position, player: side });
    game = game.play(move);
  }
  for (const side of Object.keys(programs)) bench.forget(side);
  return game.winner ? Number(game.winner === "black") : 0.5;
}

export function describeScore(pairs: number[]) {
  const { value, low, high } = score(pairs);
  return words.interval(t.percent(value), t.percent(low), t.percent(high));
}

/** Whether a score's whole interval is on one side of a half. */
export function compareScore(pairs: number[]) {
  const { low, high } = score(pairs);
  return low > 0.5 ? "better" : high < 0.5 ? "worse" : "unclear";
}
