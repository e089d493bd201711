import type { SearchOptions } from "../../../engine";
import { t, words } from "../words";
import {
  compareScore,
  describeScore,
  GAMES_FIELD,
  MOVES_A_GAME,
  MS_FIELD,
  type Pairing,
  playMatches,
} from "./match";
import { valuesAt, WIN_RATE } from "./measures";
import type { Experiment, Sample } from "./types";

const EQUAL_PLAYOUTS = words.policy.equalPlayouts;
const EQUAL_TIME = words.policy.equalTime;

/** Playouts a second over a whole game between the two styles, only to guess at the wait. */
const TYPICAL_RATE = 300_000;

export const policy: Experiment<{ playouts: number; ms: number; games: number }> = {
  id: "policy",
  words: words.policy,
  fields: {
    playouts: { label: words.playoutsAMove, values: [100, 1000, 10_000], name: t.whole },
    ms: MS_FIELD,
    games: GAMES_FIELD,
  },
  defaults: { playouts: 1000, ms: 10, games: 20 },
  plan: ({ playouts, ms, games }) => ({
    measure: WIN_RATE,
    axis: { name: words.policy.axis, columns: [EQUAL_PLAYOUTS, EQUAL_TIME], scale: "bars" },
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
  const { scored, ofPlayouts, ofTime } = words.policy;
  const sentence = (column: string, budget: string, meanings: typeof ofTime) => {
    const pairs = valuesAt(samples, column);
    return scored(budget, describeScore(pairs), meanings[compareScore(pairs)]);
  };
  return words.paragraph(
    sentence(EQUAL_PLAYOUTS, t.playouts(playouts), ofPlayouts),
    sentence(EQUAL_TIME, words.ms(ms), ofTime),
  );
}
