// A plain statement of the rules, apart from the product's, to check what the page says.
import { expect } from "vitest";
import { OPENING_BOARD } from "./games.js";

const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
const SQUARES = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
const other = (disc) => (disc === "X" ? "O" : "X");

function flips(cells, square, disc) {
  const index = SQUARES.indexOf(square);
  if (cells[index] !== "-") return [];
  return DIRECTIONS.flatMap(([dx, dy]) => {
    const run = [];
    let [x, y] = [(index % 8) + dx, Math.floor(index / 8) + dy];
    const here = () => x >= 0 && x < 8 && cells[y * 8 + x];
    for (; here() === other(disc); x += dx, y += dy) run.push(y * 8 + x);
    return here() === disc ? run : [];
  });
}

/** Checks that a state is what its own transcript leads to from the opening. */
export function expectLegal(state) {
  const cells = [...OPENING_BOARD];
  const legalFor = (disc) => SQUARES.filter((square) => flips(cells, square, disc).length > 0);
  let disc = "X";
  for (const square of state.transcript.match(/../g) ?? []) {
    expect(legalFor(disc)).toContain(square);
    for (const index of [...flips(cells, square, disc), SQUARES.indexOf(square)])
      cells[index] = disc;
    if (legalFor(other(disc)).length > 0) disc = other(disc);
  }
  const legal = legalFor(disc);
  const over = legal.length === 0;
  const [black, white] = ["X", "O"].map((side) => cells.filter((cell) => cell === side).length);
  const bonus = over ? (64 - black - white) / 2 : 0;
  const lead = Math.sign(black - white);
  expect(state).toEqual({
    board: cells.join(""),
    toMove: over ? null : { X: "black", O: "white" }[disc],
    legal,
    transcript: state.transcript,
    over,
    score: [black + bonus * (1 + lead), white + bonus * (1 - lead)],
  });
}

/** Each legal move's final margin for the mover, by trying everything: for a few empty squares. */
export function margins({ board, toMove }) {
  const movesOf = (cells, disc) =>
    SQUARES.flatMap((square, index) => {
      const turned = flips(cells, square, disc);
      if (turned.length === 0) return [];
      const next = cells.map((cell, at) => (at === index || turned.includes(at) ? disc : cell));
      return [[square, 0 - best(next, other(disc))]];
    });
  function best(cells, disc, passed) {
    const moves = movesOf(cells, disc);
    if (moves.length > 0) return Math.max(...moves.map(([, margin]) => margin));
    if (!passed) return 0 - best(cells, other(disc), true);
    const count = (cell) => cells.filter((each) => each === cell).length;
    const lead = count(disc) - count(other(disc));
    return lead + Math.sign(lead) * count("-");
  }
  return Object.fromEntries(movesOf([...board], toMove === "black" ? "X" : "O"));
}
