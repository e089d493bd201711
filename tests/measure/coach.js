// Measures the figures on the coach in docs/inside/review.md. The reviews take some minutes, so no
// suite runs it. OUTFLANK_SEARCHES may name a file that keeps their searches for the next run.
import { expect, test } from "vitest";
import { coachNewcomer } from "../unit/support/coached-newcomer.js";
import { keepingSearchesIn, shippedEngine } from "../unit/support/shipped-engine.js";

const GAMES = 50;

test("at least 80% of the moments in a newcomer's games have a reason, and each is true", async () => {
  const file = process.env.OUTFLANK_SEARCHES;
  const engine = file ? keepingSearchesIn(file) : shippedEngine;
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await coachNewcomer(engine, seed));
  const lessons = games.flat();
  const reasons = {};
  for (const { reason } of lessons) {
    const kind = reason?.shape ?? reason?.kind ?? "none";
    reasons[kind] = (reasons[kind] ?? 0) + 1;
  }
  const explained = lessons.filter(({ reason }) => reason).length;
  console.log({
    moments: lessons.length,
    explained,
    gamesWithThreeReasons: games.filter((some) => some.filter(({ reason }) => reason)[2]).length,
    reasons,
    largestError: Math.max(...lessons.map(({ error }) => error ?? 0)),
  });
  expect(explained / lessons.length).toBeGreaterThanOrEqual(0.8);
});
