import { describe, expect, test } from "vitest";
import { PASSES, reviewDepth } from "../../www/analysis/depths";
import { Evaluator } from "../../www/analysis/evaluator";
import { findingsOf } from "../../www/analysis/findings";
import { passesOf, Reviewer } from "../../www/analysis/review";
import { exactly, roughly, verdictOn } from "../../www/analysis/value";
import { criteriaOf } from "../../www/features/study/retry";
import { Study } from "../../www/features/study/study";
import { Line } from "../../www/model/line";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { plainEngine } from "./support/plain-engine.js";
import { randomGame } from "./support/reasons.js";
import { reviewed } from "./support/versions.js";

const solved = (margin) => ({ value: exactly(margin), line: ["a1"], moves: [] });
const guessed = (margin, afterBest = margin) => ({
  value: roughly(margin),
  line: ["a1"],
  moves: [],
  afterBest: roughly(afterBest),
});
const selective = (margin) => ({ ...guessed(margin), toEnd: true });

test.for([
  ["black", solved(10), solved(10), { discs: 0, grade: null, better: null }],
  ["black", solved(10), solved(8), { discs: 2, grade: null, better: "a1" }],
  ["black", solved(10), solved(2), { discs: 8, grade: "mistake" }],
  ["white", solved(-2), solved(0), { discs: 2, grade: "blunder" }],
  ["white", solved(0), solved(0), { discs: 0, loss: 0 }],
  ["black", guessed(6, -1), guessed(-3), { grade: null, better: null, cost: 2 }],
  ["black", guessed(0), guessed(-5), { grade: "mistake", better: "a1" }],
  ["white", guessed(-4), guessed(6), { grade: "blunder" }],
  ["black", guessed(40), guessed(30), { grade: null, cost: 10 }],
  ["black", { ...guessed(20), afterBest: undefined }, guessed(-20), { grade: null, cost: 0 }],
  ["black", { ...guessed(4), afterBest: exactly(-2) }, solved(-2), { grade: null }],
  ["black", { ...guessed(4), afterBest: exactly(0) }, solved(-2), { grade: "blunder" }],
  ["black", selective(-30), selective(-36), { grade: "mistake" }],
  ["black", selective(6), selective(2), { grade: null }],
  ["black", selective(0), selective(-2), { grade: null }],
  ["black", selective(2), selective(-2), { grade: "blunder" }],
])("%s's move is judged (%#)", ([side, before, after, verdict]) => {
  expect(verdictOn(side, "b2", before, after)).toMatchObject(verdict);
});

test("the engine's own choice is never a mistake", () => {
  expect(verdictOn("black", "a1", guessed(20), guessed(-20)).grade).toBe(null);
});

test.for([
  [[0, 0, 0, 0], solved, undefined],
  [[0, -2, -2, -8], solved, 1],
  [[0, -2, 4, 4], solved, 2],
  [[0, -2, 4, -6], solved, 3],
  [[0, -2, 0, 0], solved, 2],
  [[8, 8, 10, 10], solved, undefined],
  [[0, -9, -9, -20], guessed, 1],
  [[0, -9, -2, -2, -4], guessed, undefined],
  [[0, -2, -2, -4, -4, -6], guessed, undefined],
  [[0, -2, -2, -4, -4, -30], guessed, undefined],
  [[0, -4, -2, -2, 0, 0, 2, 2, 4], guessed, undefined],
  [[0, -4, -2, -4], guessed, 1],
  [[0, -9, 0, 0], guessed, undefined],
])("a game with the margins %j turned where expected (%#)", ([margins, appraise, ply]) => {
  const plies = margins.map((_, index) => ({ move: "b2", toMove: index % 2 ? "white" : "black" }));
  const appraisals = margins.map((margin) => appraise(margin));
  expect(findingsOf({ plies }, appraisals).turn?.ply).toBe(ply);
});

test.for([
  ["d6", null, false],
  ["f6", "mistake", true],
  ["f4", "mistake", false],
  ["f4", null, true],
])(
  "a retry of d6, where f6 was better, judges %s as the review does (%#)",
  ([move, grade, kept]) => {
    const criteria = criteriaOf({ ply: 2, square: "d6", best: "f6", grade: "blunder" }, 1);
    expect(criteria.accepts(Line.read(`f5${move}`), { grade })).toBe(kept);
  },
);

describe("a review", () => {
  /** Answers after delays that follow from the seed, and notes what it was asked. */
  function unevenEngine(seed, threads) {
    const [plain, random] = [plainEngine(), randomFrom(seed)];
    const engine = { threads, sharedMemory: threads > 1, asked: [], busy: 0, busiest: 0 };
    engine.analyse = async ({ signal, ...options }) => {
      engine.asked.push(options);
      engine.busiest = Math.max(engine.busiest, ++engine.busy);
      for (let turns = random.below(200); turns > 0; turns--) await null;
      engine.busy--;
      signal.throwIfAborted();
      return plain.analyse(options);
    };
    return engine;
  }
  const run = (reviewer, engine, { signal } = new AbortController(), onProgress = () => {}) =>
    reviewer.run(new Evaluator(engine, signal), onProgress);

  test.for([1, 2, 3])(
    "is the same on any machine, even if it is interrupted (%i)",
    async (seed) => {
      const game = randomGame(randomFrom(seed));
      const [slow, fast] = [unevenEngine(seed, 1), unevenEngine(seed + 10, 8)];
      const review = await run(new Reviewer(game, 1), slow);
      const [reviewer, cancel] = [new Reviewer(game, 1), new AbortController()];
      const interrupt = () => reviewer.progress > 0.4 && cancel.abort();
      await expect(run(reviewer, fast, cancel, interrupt)).rejects.toThrow();
      expect(fast.busiest).toBe(9);
      expect(await run(reviewer, fast)).toEqual(review);
      expect(slow.asked.filter((options) => "ms" in options || options.book)).toEqual([]);
      expect(JSON.parse(JSON.stringify(review))).toStrictEqual(review);
    },
  );

  test.for([1, 2])(
    "marks a move only when it and the better were searched alike (pass %i)",
    async (pass) => {
      const game = randomGame(randomFrom(pass));
      const engine = unevenEngine(pass, 2);
      const { appraisals } = await run(new Reviewer(game, pass), engine);
      const depthOf = ({ current }) =>
        engine.asked.find(({ position }) => position === current.position)?.depth;
      const estimated = findingsOf(game, appraisals).moments.filter(
        ({ grade, discs }) => grade && discs === undefined,
      );
      expect(estimated.length).toBeGreaterThan(2);
      for (const { ply, better } of estimated) {
        const depth = reviewDepth(pass, game.at(ply).empties);
        const [before, { value, afterBest }] = [game.at(ply - 1), appraisals[ply - 1]];
        expect(depthOf(game.at(ply))).toBe(depth);
        // A proof that was cut short has searched the better move to the end.
        if (depthOf(before) === before.empties) expect(afterBest).toEqual(value);
        else expect(depthOf(before.play(better))).toBe(depth);
      }
      expect(passesOf(game, appraisals)).toBe(pass);
    },
  );

  test("goes deeper with each pass, and solves from 24 empty squares in the last", () => {
    for (let empties = 1; empties <= 60; empties++) {
      const [first, last] = [reviewDepth(1, empties), reviewDepth(PASSES, empties)];
      expect([first <= last, last <= empties]).toEqual([true, true]);
      if (empties <= 24) expect(last).toBe(empties);
    }
  });
});

test("a review that is asked for covers the moves played since the last one began", () => {
  const session = sessionOn(cursorOn("f5d6"), { mode: "study" });
  const study = new Study(session);
  session.lead(study);
  study.startReview();
  session.playAll("c3d3");
  session.set({ review: true });
  expect(study.reviewer.game.transcript).toBe("f5d6c3d3");
});

test("a review that was cut short after its first pass goes on with the second", () => {
  const session = sessionOn(cursorOn("f5d6"), { mode: "study" });
  session.edit((game) => reviewed(game, reviewDepth(1, 60)));
  const study = new Study(session);
  study.startReview();
  expect([study.report.passes, study.reviewer.pass]).toEqual([1, 2]);
});
