// Checks what the page says against a plain statement of the rules.
import { expect } from "vitest";
import { after, countOf, legalFor, search } from "../../unit/support/plain-engine.js";
import { OPENING_BOARD } from "./games.js";

/** Checks that a state is what its own transcript leads to from the opening. */
export function expectLegal(state) {
  const moves = state.transcript.match(/../g) ?? [];
  const { board, disc } = moves.reduce(after, { board: OPENING_BOARD, disc: "X" });
  const legal = legalFor(board, disc);
  const over = legal.length === 0;
  const [black, white] = ["X", "O"].map((side) => countOf(board, side));
  const bonus = over ? (64 - black - white) / 2 : 0;
  const lead = Math.sign(black - white);
  expect(state).toEqual({
    board,
    toMove: over ? null : { X: "black", O: "white" }[disc],
    legal,
    transcript: state.transcript,
    over,
    score: [black + bonus * (1 + lead), white + bonus * (1 - lead)],
  });
}

/** Each legal move's final margin for the mover, by trying everything: for a few empty squares. */
export function margins({ board, toMove }) {
  const disc = toMove === "black" ? "X" : "O";
  const marginOf = (square) => {
    const next = after({ board, disc }, square);
    const { margin } = search(next, Infinity);
    return [square, next.disc === disc ? margin : 0 - margin];
  };
  return Object.fromEntries(legalFor(board, disc).map(marginOf));
}
