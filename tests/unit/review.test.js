// The review and the coach, with the shipped analysis engine.
import { expect, test } from "vitest";
import { PASSES } from "../../www/analysis/depths";
import { Evaluator } from "../../www/analysis/evaluator";
import { chooseLessons } from "../../www/analysis/lesson";
import { Line } from "../../www/model/line";
import { randomFrom } from "./support/boards.js";
import { expectTrue, randomGame } from "./support/reasons.js";
import { fromMove, review, tournamentGame } from "./support/reviews.js";
import { shippedEngine } from "./support/shipped-engine.js";

const evaluator = new Evaluator(shippedEngine, new AbortController().signal);

test.skipIf(!process.env.OUTFLANK_CORPUS).for([
  [6, 40, "h4"],
  [41, 42, "b8"],
])("no pass marks the best move of 2021's game %i, move %i, %s", async ([number, ply, square]) => {
  const game = fromMove(tournamentGame(number), ply);
  const [first] = await review(evaluator, game);
  expect(first).toMatchObject({ square, grade: null, better: null });
  const [last] = await review(evaluator, game, PASSES);
  expect(last).toMatchObject({ square, discs: 0, grade: null });
});

test("the coach's reasons are true of the engine's own lines", async () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const whole = randomGame(randomFrom(seed));
    const middle = fromMove(whole, 12 + seed);
    const games = [fromMove(whole, whole.length - 12), Line.read(middle.at(3).position)];
    for (const game of games) {
      for (const lesson of await chooseLessons(evaluator, game, await review(evaluator, game))) {
        const moment = lesson.mistake;
        if (lesson.reason) expectTrue(lesson);
        kinds.add(lesson.reason?.kind);
        if (moment.discs === undefined) continue;
        // Solved lines end just as far apart as the coach says.
        const [played, better] = [lesson.played, lesson.better].map(
          (line) => line.plies.at(-1).score[0],
        );
        expect(2 * (better - played) * (moment.side === "black" ? 1 : -1)).toBe(moment.discs);
      }
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["gaveCorner", "lastInRegion", "gaveSquares"]));
});
