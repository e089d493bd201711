import { expect, test } from "vitest";
import { beatenIn } from "../../www/features/ladder/beaten";
import { Line } from "../../www/model/line";
import { DEFAULTS, engineOf, nextLevel } from "../../www/model/settings";
import { WIPEOUT } from "../browser/support/games.js";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { newcomersMove, newcomersScore } from "./support/newcomer.js";

test("a newcomer scores between 35% and 60% against the default", async () => {
  const { score, margin } = await newcomersScore(engineOf(DEFAULTS), 600);
  expect(score - margin).toBeGreaterThan(0.35);
  expect(score + margin).toBeLessThan(0.6);
});

test("the newcomer takes a corner, shuns the squares beside one, and is greedy half the time", () => {
  const random = randomFrom(1);
  function choices(rows) {
    const line = Line.read(`${rows.replaceAll(" ", "").padEnd(64, "-")} X`);
    return Array.from({ length: 400 }, () => newcomersMove(line, random));
  }
  expect(new Set(choices("-OX----- -------- -------- XOOOO---"))).toEqual(new Set(["a1"]));
  const moves = choices("--OOOOX- -------- -------- XOOO---- -------- --XO----");
  expect(new Set(moves)).toEqual(new Set(["e4", "e6"]));
  expect(moves.filter((move) => move === "e4").length / 400).toBeCloseTo(0.75, 1);
});

test("a step is the next stop of the slider, from between two as well", () => {
  const steps = (changes) =>
    ["easier", "harder"].map((way) => nextLevel({ ...DEFAULTS, ...changes }, way));
  expect(steps({ playouts: 10 })).toEqual([{ playouts: 5 }, { playouts: 20 }]);
  expect(steps({ playouts: 300 })).toEqual([{ playouts: 200 }, { playouts: 500 }]);
  expect(steps({ playouts: 1 })).toEqual([undefined, { playouts: 2 }]);
  expect(steps({ style: "master", ms: 50_000 })).toEqual([{ ms: 20_000 }, undefined]);
});

/** Black wins this game, whose first four moves are played under one setting and the rest under another. */
function beatenAfter(first, later) {
  const session = sessionOn(cursorOn(), first);
  session.playAll(WIPEOUT.slice(0, 8));
  session.set(later);
  session.playAll(WIPEOUT.slice(8));
  return beatenIn(session.game);
}

test("a win counts at the weakest that the engine played", () => {
  expect(beatenAfter({ playouts: 5 }, { playouts: 500 })).toEqual({ kind: "guided", playouts: 5 });
  expect(beatenAfter({ style: "master" }, {})).toEqual({ kind: "master", ms: 1000 });
});

test.for([
  ["a loss", { human: "white" }, {}],
  ["playing both sides", { human: "both" }, {}],
  ["moving for the engine", { human: "both" }, { human: "black" }],
  ["changing to the winning side", { human: "white" }, { human: "black" }],
  ["changing the opponent", {}, { style: "classic" }],
])("%s beats nobody", ([, first, later]) => {
  expect(beatenAfter(first, later)).toBeUndefined();
});

test("finishing a position that was given beats nobody", () => {
  const { pick } = randomFrom(3);
  let line = Line.read("");
  while (!line.over) line = line.play(pick(line.current.legal));
  const session = sessionOn(cursorOn(line.at(50).position), { human: line.winner });
  session.playAll(line.squares.slice(50).join(""));
  expect([session.line.winner, beatenIn(session.game)]).toEqual([line.winner, undefined]);
});
