import { expect, test } from "vitest";
import { findingsOf } from "../../www/analysis/review";
import { exactly, roughly, weigh } from "../../www/analysis/value";

const solved = (margin) => ({ value: exactly(margin), line: ["a1"], moves: [] });
const guessed = (margin, ofB2 = margin) => ({
  value: roughly(margin),
  line: ["a1"],
  moves: [{ square: "b2", value: roughly(ofB2) }],
});

test.for([
  ["black", solved(10), solved(10), { discs: 0, grade: null, better: null }],
  ["black", solved(10), solved(8), { discs: 2, grade: null, better: "a1" }],
  ["black", solved(10), solved(2), { discs: 8, grade: "mistake" }],
  ["white", solved(-2), solved(0), { discs: 2, grade: "blunder" }],
  ["white", solved(0), solved(0), { discs: 0, loss: 0 }],
  ["black", guessed(0, -1), guessed(-3), { grade: null, better: null }],
  ["black", guessed(0, -5), guessed(-5), { grade: "mistake", better: "a1" }],
  ["white", guessed(-4, 5), guessed(6), { grade: "blunder" }],
  ["black", guessed(40, 30), guessed(30), { grade: null }],
  ["black", { ...guessed(4), afterBest: exactly(-2) }, solved(-2), { grade: null }],
  ["black", { ...guessed(4), afterBest: exactly(8) }, solved(-2), { grade: "blunder" }],
])("%s's move is judged (%#)", ([side, before, after, verdict]) => {
  expect(weigh(side, "b2", before, after)).toMatchObject(verdict);
});

test("the engine's own choice is never a mistake", () => {
  expect(weigh("black", "a1", guessed(20), guessed(-20)).grade).toBe(null);
});

test.for([
  [[0, 0, 0, 0], undefined],
  [[0, -2, -2, -8], 1],
  [[0, -2, 4, 4], 2],
  [[0, -2, 4, -6], 3],
  [[0, -2, 0, 0], 2],
  [[8, 8, 10, 10], undefined],
])("a game with the margins %j turned on move %s", ([margins, ply]) => {
  const plies = margins.map((_, index) => ({ move: "b2", toMove: index % 2 ? "white" : "black" }));
  expect(findingsOf({ plies }, margins.map(solved)).turn?.ply).toBe(ply);
});
