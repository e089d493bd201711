// Why one move was worse than another, in terms that a player can see on the board.

import { discAt, indexOf } from "../board/scene";
import { type Line, opponentOf } from "../model/line";
import { areasGivenAway, edgesGivenAway, givenAway, type Ownership, type Stake } from "./ownership";
import { CORNERS, groupOf, SQUARES, touch } from "./squares";

/** The moves that each side had: the opponent's in reply, and the mover's after that reply. */
export interface Mobility {
  own: string[];
  theirs: string[];
}

export type Reason =
  | { kind: "missedCorner"; corner: string }
  /** `via` are the moves between the one that was played and the opponent's into the corner. */
  | { kind: "gaveCorner"; corner: string; via: Step[] }
  | { kind: "lastInRegion"; region: string[] }
  | { kind: "mobility"; played: Mobility; better: Mobility }
  | ({ kind: "gaveSquares"; shape: Shape } & Stake);

export type Shape = "corner" | "edge" | "area";

export interface Step {
  square: string;
  /** Whether the side whose move is judged makes it. */
  own: boolean;
}

/** Two ways on from one position. Each stands there, and goes on with a move and the best play. */
export interface Choice {
  played: Line;
  better: Line;
}

/** A corner that falls later than this is hard to blame on one move. */
const CORNER_PLIES = 8;
/** After a move beside a corner, playouts say it more plainly than a line longer than this. */
const SHORT_PLIES = 4;
const LARGEST_REGION = 8;
/** How much better the mover's moves must compare with the opponent's: in number, and as a ratio. */
const MOBILITY_SWING = 4;
const MOBILITY_RATIO = 1.75;

export function stepsOf({ plies, ply, current, squares }: Line): Step[] {
  return squares
    .slice(ply)
    .map((square, index) => ({ square, own: plies[ply + index]?.toMove === current.toMove }));
}

const takes = (line: Line, own: boolean, squares: string[]) =>
  stepsOf(line).filter((step) => step.own === own && squares.includes(step.square));

const firstOf = (line: Line) => line.squares[line.ply] ?? "";

function missedCorner({ played, better }: Choice): Reason | undefined {
  const corner = firstOf(better);
  if (!CORNERS.includes(corner) || CORNERS.includes(firstOf(played))) return;
  if (takes(played, true, [corner]).length === 0) return { kind: "missedCorner", corner };
}

function gaveCorner({ played, better }: Choice, plies: number): Reason | undefined {
  const anyway = takes(better, false, CORNERS).map(({ square }) => square);
  if (takes(played, false, CORNERS).length <= anyway.length) return;
  const steps = stepsOf(played).slice(1, plies);
  const fall = steps.find(
    ({ square, own }) => !own && CORNERS.includes(square) && !anyway.includes(square),
  );
  return (
    fall && { kind: "gaveCorner", corner: fall.square, via: steps.slice(0, steps.indexOf(fall)) }
  );
}

function lastInRegion({ played, better }: Choice): Reason | undefined {
  const endsWith = (line: Line, region: string[], own: boolean) => {
    const steps = stepsOf(line).filter(({ square }) => region.includes(square));
    return steps.length === region.length && steps.at(-1)?.own === own;
  };
  const empty = SQUARES.filter((_, index) => played.current.board[index] === "-");
  const region = [played, better]
    .map((line) => groupOf(firstOf(line), empty))
    .filter(({ length }) => length > 1 && length <= LARGEST_REGION)
    .find((region) => endsWith(played, region, false) && endsWith(better, region, true));
  return region && { kind: "lastInRegion", region };
}

function mobilityOf({ plies, ply, current }: Line): Mobility | undefined {
  const [next, later] = [plies[ply + 1], plies[ply + 2]];
  if (next?.toMove === current.toMove) return { own: next.legal, theirs: [] };
  if (!next || !later?.toMove) return;
  return { own: later.toMove === current.toMove ? later.legal : [], theirs: next.legal };
}

function mobility(choice: Choice): Reason | undefined {
  const [played, better] = [mobilityOf(choice.played), mobilityOf(choice.better)];
  if (!played || !better) return;
  const lead = ({ own, theirs }: Mobility) => own.length - theirs.length;
  const ratio = ({ own, theirs }: Mobility) => (own.length + 1) / (theirs.length + 1);
  if (lead(played) >= 0 || lead(better) - lead(played) < MOBILITY_SWING) return;
  if (ratio(better) >= MOBILITY_RATIO * ratio(played)) return { kind: "mobility", played, better };
}

/** How many of some squares the mover's opponent holds at the end of a line. */
function opponentsOn(squares: string[], line: Line): number {
  const [{ board }, mover] = [line.at(line.length).current, line.current.toMove];
  return squares.filter((square) => mover && discAt(board, indexOf(square)) === opponentOf(mover))
    .length;
}

/** Playouts are not the best play. Where that is known to the end, it must lose the squares too. */
function gaveSquares(
  { played, better }: Choice,
  shape: Shape,
  stakes: Stake[],
): Reason | undefined {
  const isSolved = [played, better].every((line) => line.at(line.length).over);
  const stake = stakes.find(
    ({ squares }) => !isSolved || opponentsOn(squares, played) > opponentsOn(squares, better),
  );
  return stake && { kind: "gaveSquares", shape, ...stake };
}

/** The plainest reason that holds, if any does. */
export function reasonFor(choice: Choice, ownership: Ownership): Reason | undefined {
  const beside = CORNERS.filter((corner) => touch(corner, firstOf(choice.played)));
  const corners = beside.map((corner) => [corner]);
  return (
    missedCorner(choice) ??
    gaveCorner(choice, SHORT_PLIES) ??
    gaveSquares(choice, "corner", givenAway(ownership, corners)) ??
    gaveCorner(choice, CORNER_PLIES) ??
    lastInRegion(choice) ??
    mobility(choice) ??
    gaveSquares(choice, "edge", edgesGivenAway(ownership)) ??
    gaveSquares(choice, "area", areasGivenAway(ownership))
  );
}
