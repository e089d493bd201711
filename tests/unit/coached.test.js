// The moves that the coach has chosen stay as they are.
import { expect, onTestFinished, test, vi } from "vitest";
import { PASSES, reviewDepth } from "../../www/analysis/depths";
import { Study } from "../../www/features/study/study";
import { readBackupTag } from "../../www/library/backup-schema";
import { backupTag } from "../../www/library/backup-tag";
import { merged } from "../../www/library/merge";
import { Cursor } from "../../www/model/cursor";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { plainEngine } from "./support/plain-engine.js";
import { randomGame } from "./support/reasons.js";
import { reviewed } from "./support/versions.js";

const DEEPEST = reviewDepth(PASSES, 60);

/** The second pass waits until it is let go, and then finds that no move cost anything. */
let deeper;
async function analyse(options) {
  const found = await plainEngine().analyse(options);
  if (options.depth < DEEPEST) return found;
  await deeper;
  return { ...found, moves: [{ ...found.moves[0], margin: 0 }] };
}

vi.mock("../../www/engine", () => ({
  createEngine: async () => ({ threads: 1, analyse, playouts: async () => ({}), destroy() {} }),
}));

function studyOf(cursor) {
  const session = sessionOn(cursor, { mode: "study", showSearch: false }, { running: true });
  const study = new Study(session);
  session.lead(study);
  onTestFinished(() => session.lead(null));
  return { session, study, coach: study.coach };
}

/** A study whose first pass has ended. Answers are remembered, so each test needs its own seed. */
async function firstPass(seed) {
  let letGo;
  deeper = new Promise((resolve) => (letGo = resolve));
  const opened = studyOf(cursorOn(randomGame(randomFrom(seed)).at(28).position));
  opened.study.startReview();
  await expect.poll(() => opened.study.report?.passes).toBe(1);
  return { ...opened, letGo };
}

async function read(coach) {
  coach.open();
  await expect.poll(() => coach.lesson).toBeDefined();
  const { moments, moment, lesson } = coach;
  expect(moments).toHaveLength(3);
  return { moments, moment, reason: lesson.reason };
}

test("neither the second pass nor a reload changes them, and a corrected cost is told apart", async () => {
  const { session, study, coach, letGo } = await firstPass(4);
  const said = await read(coach);
  expect(coach.correctedCost).toBeUndefined();
  letGo();
  await expect.poll(() => study.report.passes).toBe(PASSES);
  expect([coach.isOpen, coach.moment, coach.correctedCost]).toEqual([true, said.moment, 0]);
  expect(await read(coach)).toEqual(said);

  const { start, children, result } = session.game;
  const tags = [backupTag({ game: session.game, changed: 1 })];
  const { game } = readBackupTag({ start, children, result, tags });
  expect(await read(studyOf(Cursor.on(game)).coach)).toEqual(said);
});

test("a review that was stored without them is coached as it stands", async () => {
  const { session, coach } = await firstPass(5);
  const stored = structuredClone(session.game);
  expect(Object.keys(stored.reviews[0])).toEqual(["line", "appraisals"]);
  const later = studyOf(Cursor.on(stored));
  expect(await read(later.coach)).toEqual(await read(coach));
  expect(later.session.game.reviews[0]).toMatchObject(stored.reviews[0]);
});

test("they outlast a deeper review from another tab", async () => {
  const { session, coach } = await firstPass(6);
  const base = session.game;
  await read(coach);
  const [here, there] = [session.game, reviewed(base, DEEPEST)];
  const wanted = [{ ...there.reviews[0], coached: here.reviews[0].coached }];
  expect(merged(here, there, base).reviews).toEqual(wanted);
  expect(merged(there, here, base).reviews).toEqual(wanted);
});

test("a step on the board while they are being chosen closes the coach", async () => {
  const { session, coach } = await firstPass(7);
  coach.open();
  expect(coach.isChoosing).toBe(true);
  session.goTo(5);
  expect([coach.isOpen, session.line.ply]).toEqual([false, 5]);
});
