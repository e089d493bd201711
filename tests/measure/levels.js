// Measures the table in docs/inside/strength.md, and holds the slider's words to it. It takes many
// minutes, so no suite runs it.
import { expect, test } from "vitest";
import { STOPS, strengthOf } from "../../www/model/settings";
import { newcomersScore } from "../unit/support/newcomer.js";

const GAMES = 1000;

/** The newcomer's score against a step with each word. */
const SCORES = {
  random: [0.9, 1],
  beginner: [0.6, 0.95],
  casual: [0.35, 0.6],
  steady: [0.12, 0.35],
  tough: [0, 0.12],
};

const stepsTo = (kind, most) =>
  STOPS.playouts.filter((playouts) => playouts <= most).map((playouts) => ({ kind, playouts }));

test.for([...stepsTo("guided", 100), ...stepsTo("classic", 1000)])(
  "the word for $kind with $playouts playouts fits a newcomer's score",
  async (settings) => {
    const result = await newcomersScore(settings, GAMES);
    const percents = Object.entries(result).map(
      ([name, part]) => `${name} ${(100 * part).toFixed(1)}`,
    );
    console.log(settings.kind, settings.playouts, percents.join(", "));
    const [least, most] = SCORES[strengthOf(settings.kind, settings.playouts)];
    expect(result.score).toBeGreaterThanOrEqual(least);
    expect(result.score).toBeLessThanOrEqual(most);
  },
);
