// Who ends up holding each square in playouts, and which squares a move gives away.

import { indexOf } from "../board/scene";
import type { Line, Side } from "../model/line";
import { sharesIn } from "../model/shares";
import type { Evaluator } from "./evaluator";
import { EDGES, groupOf, SQUARES } from "./squares";

/** Enough for a share to come out within about a point under any seed. */
const PLAYOUTS = 8192;
/** Fixed, so that a reason is the same at every reading. */
const SEED = 1;
/** How much more often the opponent must end up with squares, if a move is to have given them away. */
const LEAST_SWING = 0.15;
/** Squares that are won back elsewhere explain nothing, so at least this many must be lost in all. */
const LEAST_LOSS = 1;
const SMALLEST_AREA = 3;

/** For each square from a1 to h8, the share of playouts that end with the mover's opponent on it. */
export type Ownership = Record<"played" | "better", number[]>;

/** Some squares, and how much of them the opponent ends up with on average after each move. */
export interface Stake {
  squares: string[];
  /** Those of them that were each given away. */
  lost: string[];
  played: number;
  better: number;
}

/** For each square, the share of playouts that end with a side's disc on it. */
export async function sharesOf({ engine, signal }: Evaluator, game: Line, side: Side) {
  const { position } = game.current;
  const asked = { position, style: "guided", count: PLAYOUTS, seed: SEED, owners: true } as const;
  return sharesIn(await engine.playouts({ ...asked, signal }), side);
}

const shareOn = (shares: number[], square: string) => shares[indexOf(square)] ?? 0;

function stakeOf(ownership: Ownership, squares: string[]): Stake {
  const swingOn = (square: string) =>
    shareOn(ownership.played, square) - shareOn(ownership.better, square);
  const mean = (shares: number[]) =>
    squares.reduce((sum, square) => sum + shareOn(shares, square), 0) / squares.length;
  const lost = squares.filter((square) => swingOn(square) >= LEAST_SWING);
  return { squares, lost, played: mean(ownership.played), better: mean(ownership.better) };
}

const swingOf = ({ played, better }: Stake) => played - better;
const lossOf = (stake: Stake) => swingOf(stake) * stake.squares.length;

/** Those groups of squares that the move gave away, the largest loss first. */
export function givenAway(ownership: Ownership, groups: string[][]): Stake[] {
  if (lossOf(stakeOf(ownership, SQUARES)) < LEAST_LOSS) return [];
  return groups
    .map((squares) => stakeOf(ownership, squares))
    .filter((stake) => swingOf(stake) >= LEAST_SWING)
    .sort((a, b) => lossOf(b) - lossOf(a));
}

export const edgesGivenAway = (ownership: Ownership) => givenAway(ownership, EDGES);

/** An area is a group of touching squares, each of which was given away. */
export function areasGivenAway(ownership: Ownership): Stake[] {
  const { lost } = stakeOf(ownership, SQUARES);
  const areas = lost.map((square) => groupOf(square, lost));
  return givenAway(
    ownership,
    areas.filter(({ length }) => length >= SMALLEST_AREA),
  );
}
