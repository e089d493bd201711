import type { SearchOptions } from "../../engine";
import { score } from "../statistics";
import { t } from "../words";
import {
  describeScore,
  GAMES_FIELD,
  MOVES_A_GAME,
  MS_FIELD,
  type Pairing,
  playMatches,
} from "./match";
import { valuesAt, WIN_RATE } from "./measures";
import type { Experiment, Sample } from "./types";

const EQUAL_PLAYOUTS = "Equal playouts";
const EQUAL_TIME = "Equal time";

/** Playouts a second over a whole game between the two styles, only to guess at the wait. */
const TYPICAL_RATE = 300_000;

export const policy: Experiment<{ playouts: number; ms: number; games: number }> = {
  id: "policy",
  title: "Do guided playouts beat uniform ones?",
  description:
    "Uniform playouts pick any legal move. Guided ones follow a small learned policy, which makes " +
    "each slower but more like a real game. The guided search meets the classic one on one " +
    "thread; it also lets the policy suggest moves in its tree, and solves endgames.",
  fields: {
    playouts: { label: "Playouts a move", values: [100, 1000, 10_000], name: t.whole },
    ms: MS_FIELD,
    games: GAMES_FIELD,
  },
  defaults: { playouts: 1000, ms: 10, games: 20 },
  plan: ({ playouts, ms, games }) => ({
    measure: WIN_RATE,
    axis: { name: "Guided against uniform", columns: [EQUAL_PLAYOUTS, EQUAL_TIME], scale: "bars" },
    rounds: games / 2,
    seconds: games * MOVES_A_GAME * (playouts / TYPICAL_RATE + ms / 1000),
    conclude: (samples) => conclude(samples, playouts, ms),
    async *run(bench) {
      for (const style of ["guided", "classic"] as const) {
        await bench.warmUp({ threads: 1, options: { style } });
      }
      const pairings = [pairing(EQUAL_PLAYOUTS, { playouts }), pairing(EQUAL_TIME, { ms })];
      yield* playMatches(bench, pairings, games / 2);
    },
  }),
};

const pairing = (column: string, budget: SearchOptions): Pairing => ({
  column,
  challenger: { threads: 1, options: { ...budget, style: "guided" } },
  opponent: { threads: 1, options: { ...budget, style: "classic" } },
});

function conclude(samples: Sample[], playouts: number, ms: number) {
  const sentence = (column: string, budget: string, ifBetter: string, ifWorse: string) => {
    const pairs = valuesAt(samples, column);
    const { low, high } = score(pairs);
    const meaning = low > 0.5 ? ifBetter : high < 0.5 ? ifWorse : "luck could explain that";
    return `With ${budget} a move each, guided scored ${describeScore(pairs)}: ${meaning}.`;
  };
  return [
    sentence(
      EQUAL_PLAYOUTS,
      t.playouts(playouts),
      "it makes more of each playout",
      "it makes less of each playout",
    ),
    sentence(
      EQUAL_TIME,
      `${ms} ms`,
      "the policy is worth the time that it takes",
      "here the policy is not worth the time that it takes",
    ),
  ].join(" ");
}
