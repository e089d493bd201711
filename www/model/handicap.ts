// A handicap: corners that one side holds from the start.

import { SIDES, type Side } from "./line";

/** As cells, in the order that they are given: a1, h8, h1 and a8. */
const CORNERS = [0, 63, 7, 56];
const OPENING = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

export interface Handicap {
  side: Side;
  corners: number;
}

/** The start of a game with a handicap. With no corners it is the opening. */
export function startWith({ side, corners }: Handicap): string {
  const given = CORNERS.slice(0, corners);
  const disc = side === "black" ? "X" : "O";
  return corners
    ? `${OPENING.replace(/./g, (cell, at) => (given.includes(at) ? disc : cell))} X`
    : "";
}

/** The handicap that a start gives, if it is one. */
export const handicapOf = (start: string): Handicap | undefined =>
  SIDES.flatMap((side) => CORNERS.map((_, index) => ({ side, corners: index + 1 }))).find(
    (handicap) => start && startWith(handicap) === start,
  );
