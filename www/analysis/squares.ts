// Groups of squares that the coach speaks of.

import { columnOf, indexOf, nameOf, rowOf } from "../board/scene";

export const SQUARES = Array.from({ length: 64 }, (_, index) => nameOf(index));
export const CORNERS = ["a1", "h1", "a8", "h8"];
export const EDGES = [columnOf, rowOf].flatMap((lineOf) =>
  [0, 7].map((line) => SQUARES.filter((_, index) => lineOf(index) === line)),
);

/** Side to side, or corner to corner. */
export const touch = (a: string, b: string) =>
  [columnOf, rowOf].every((lineOf) => Math.abs(lineOf(indexOf(a)) - lineOf(indexOf(b))) <= 1);

/** A square with those `among` some that touch it, and those that touch them. */
export function groupOf(square: string, among: string[]): string[] {
  const group = new Set([square]);
  for (const member of group) {
    for (const other of among) if (touch(member, other)) group.add(other);
  }
  return [...group];
}
