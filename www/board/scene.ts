import type { Side } from "../model/line";

export type { Side };

/** A square that a search is looking at. */
export interface Candidate {
  square: string;
  /** Its playouts, from 0 to 1. The favourite reaches 1 as the search ends. */
  share: number;
  /** A figure to write on the square, and any word to go under it. */
  caption?: [string, string];
  /** A word to go over that, on a square that is outlined as well. */
  heading?: string;
  /** Or a figure at its foot, coloured by a score from 0 to 1. */
  rating?: { text: string; score: number };
  /** Either of those in words. */
  spoken?: string;
}

/** Something drawn on a square to explain a move. */
export interface Mark {
  square: string;
  /** A move that was wrong; a square that matters, filled or not; a move that a side could make; a move of a line, with its number. */
  shape: "cross" | "shade" | "outline" | "dot" | "disc";
  side?: Side;
  text?: string;
  /** What a screen reader says of it. */
  spoken: string;
}

/** A wash of one side's colour on a square, such as who ends up holding it. */
export interface Tint {
  square: string;
  side: Side;
  /** From 0, which leaves the felt as it is, to 1. */
  strength: number;
  /** What a screen reader says of it. */
  spoken?: string;
}

/** A square that an author points out, with a ring or a few letters. */
export interface Pointer {
  square: string;
  text?: string;
  /** In place of the theme's. */
  colour?: string;
}

/** Everything that the board shows. It knows no rules, and draws what it is given. */
export interface Scene {
  /** 64 of `X`, `O` and `-`, from a1, b1 to h8. */
  cells: string;
  /** The squares that take a disc, and whose disc that is. */
  playable: readonly string[];
  mover: Side | null;
  lastMove: string | null;
  /** A character or two to write on the last move. */
  badge?: string;
  hint: string | null;
  candidates: readonly Candidate[];
  marks?: readonly Mark[];
  pointers?: readonly Pointer[];
  /** Playable squares go without their dots. */
  isDotless?: boolean;
  tints?: readonly Tint[];
  /** Degrees clockwise, in quarter turns. Squares keep their names. */
  rotate?: number;
  /** The moves so far, if discs are to show their numbers. One that is empty shows none. */
  numbered?: readonly string[];
  /** The discs that a playable square would turn, if pointing at it is to show them. */
  flips?(square: string): readonly number[];
}

/** A scene of discs alone. */
export const plainScene = (cells: string): Scene => ({
  cells,
  playable: [],
  mover: null,
  lastMove: null,
  hint: null,
  candidates: [],
});

export const FILES = "abcdefgh";
export const RANKS = "12345678";

export const columnOf = (index: number) => index % 8;
export const rowOf = (index: number) => Math.floor(index / 8);
export const nameOf = (index: number) => `${FILES[columnOf(index)]}${RANKS[rowOf(index)]}`;

export const indexOf = (square: string) =>
  RANKS.indexOf(square.charAt(1)) * 8 + FILES.indexOf(square.charAt(0));

/** Where a square is seen once the board is turned. Turning by `-degrees` finds the square seen there. */
export function rotated(index: number, degrees = 0): number {
  if (degrees % 360 === 0) return index;
  return rotated(columnOf(index) * 8 + 7 - rowOf(index), degrees - 90);
}

export function discAt(cells: string, index: number): Side | null {
  if (cells[index] === "-") return null;
  return cells[index] === "X" ? "black" : "white";
}

export const changedSquares = (before: string, after: string) =>
  [...after].flatMap((cell, index) => (cell === before[index] ? [] : [index]));
