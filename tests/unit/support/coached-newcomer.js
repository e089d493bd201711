// What the coach says of a newcomer's games, checked as it is said.
import { expect } from "vitest";
import { Evaluator } from "../../../www/analysis/evaluator";
import { chooseLessons } from "../../../www/analysis/lesson";
import { DEFAULTS, engineOf } from "../../../www/model/settings";
import { newcomersGame } from "./newcomer.js";
import { expectTrue } from "./reasons.js";
import { review } from "./reviews.js";

/** The lessons on a seed's game against the default opponent, or on the part of it that `cut` gives. */
export async function coachNewcomer(engine, seed, cut = (game) => game) {
  const evaluator = new Evaluator(engine, new AbortController().signal);
  const { game: whole, side } = await newcomersGame(engineOf(DEFAULTS), seed);
  const game = cut(whole);
  const own = (await review(evaluator, game)).filter((moment) => moment.side === side);
  const lessons = await chooseLessons(evaluator, game, own);
  const costs = own.map(({ cost }) => cost).filter((cost) => cost >= 2);
  expect(lessons.length).toBe(Math.min(3, costs.length));
  expect(Math.max(...lessons.map(({ mistake }) => mistake.cost))).toBe(Math.max(...costs));
  return lessons.map((lesson) => ({ ...lesson, error: lesson.reason && expectTrue(lesson) }));
}
