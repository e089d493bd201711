// Why one move was worse than another, in terms that a player can see on the board.

import { columnOf, indexOf, nameOf, rowOf } from "../board/scene";
import type { Line } from "../model/line";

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
  | { kind: "xSquare"; corner: string }
  | { kind: "mobility"; played: Mobility; better: Mobility };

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

/** Each corner, by the square diagonally beside it. */
const X_SQUARES = new Map(Object.entries({ b2: "a1", g2: "h1", b7: "a8", g7: "h8" }));
const CORNERS = [...X_SQUARES.values()];
/** A corner that falls later than this is hard to blame on one move. */
const CORNER_PLIES = 8;
/** One that falls later than this is better explained by the X-square, if one was played. */
const X_SQUARE_PLIES = 4;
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

function gaveCorner({ played, better }: Choice): Reason | undefined {
  const anyway = takes(better, false, CORNERS).map(({ square }) => square);
  if (takes(played, false, CORNERS).length <= anyway.length) return;
  const steps = stepsOf(played).slice(
    1,
    xSquare({ played, better }) ? X_SQUARE_PLIES : CORNER_PLIES,
  );
  const fall = steps.find(
    ({ square, own }) => !own && CORNERS.includes(square) && !anyway.includes(square),
  );
  return (
    fall && { kind: "gaveCorner", corner: fall.square, via: steps.slice(0, steps.indexOf(fall)) }
  );
}

/** The empty squares that touch one, side to side or corner to corner, and those that touch them. */
function regionOf(board: string, square: string): string[] {
  const region = new Set([indexOf(square)]);
  for (const at of region) {
    for (const [index, cell] of [...board].entries()) {
      const [across, down] = [columnOf(index) - columnOf(at), rowOf(index) - rowOf(at)];
      if (cell === "-" && Math.abs(across) <= 1 && Math.abs(down) <= 1) region.add(index);
    }
  }
  return [...region].map(nameOf);
}

function lastInRegion({ played, better }: Choice): Reason | undefined {
  const endsWith = (line: Line, region: string[], own: boolean) => {
    const steps = stepsOf(line).filter(({ square }) => region.includes(square));
    return steps.length === region.length && steps.at(-1)?.own === own;
  };
  const region = [played, better]
    .map((line) => regionOf(line.current.board, firstOf(line)))
    .filter(({ length }) => length > 1 && length <= LARGEST_REGION)
    .find((region) => endsWith(played, region, false) && endsWith(better, region, true));
  return region && { kind: "lastInRegion", region };
}

function xSquare({ played, better }: Choice): Reason | undefined {
  const [corner, other] = [played, better].map((line) => {
    const corner = X_SQUARES.get(firstOf(line));
    return corner && line.current.board[indexOf(corner)] === "-" ? corner : undefined;
  });
  if (!corner || other || takes(played, true, [corner]).length > 0) return;
  return { kind: "xSquare", corner };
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

/** The plainest reason that holds, if any does. */
export const reasonFor = (choice: Choice): Reason | undefined =>
  missedCorner(choice) ??
  gaveCorner(choice) ??
  lastInRegion(choice) ??
  xSquare(choice) ??
  mobility(choice);
