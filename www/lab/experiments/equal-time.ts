import { score, Z_OF_EIGHT } from "../statistics";
import { count, list } from "../words";
import { describeScore, GAMES_FIELD, MOVES_A_GAME, MS_FIELD, playMatches } from "./match";
import { valuesAt, WIN_RATE } from "./measures";
import {
  PLAYOUTS_PER_LEAF,
  PROGRAM_FIELD,
  PROGRAMS,
  type ProgramName,
  sequential,
} from "./programs";
import type { Experiment, Sample } from "./types";

export const equalTime: Experiment<{ program: ProgramName; ms: number; games: number }> = {
  id: "equal-time",
  title: "Does the speed win games?",
  description:
    "A SIMD program on all your cores meets the sequential one (scalar, one thread, one playout " +
    "a leaf), with the same time for each move. More playouts a leaf are faster, but grow a " +
    "smaller tree.",
  fields: {
    program: PROGRAM_FIELD,
    ms: MS_FIELD,
    games: GAMES_FIELD,
  },
  defaults: { program: "paper", ms: 10, games: 20 },
  plan: ({ program, ms, games }, threads) => ({
    measure: WIN_RATE,
    axis: { name: "Playouts a leaf", columns: PLAYOUTS_PER_LEAF, scale: "steps" },
    rounds: games / 2,
    seconds: (PLAYOUTS_PER_LEAF.length * games * MOVES_A_GAME * ms) / 1000,
    conclude: (samples) => conclude(samples, threads),
    async *run(bench) {
      const parallel = (playoutsPerLeaf: number) => ({
        threads,
        options: { ...PROGRAMS[program], playoutsPerLeaf, ms },
      });
      const opponent = { threads: 1, options: { ...sequential(program), ms } };
      for (const cold of [parallel(8), opponent]) await bench.warmUp(cold);
      const pairing = (size: number) => ({ column: size, challenger: parallel(size), opponent });
      yield* playMatches(bench, PLAYOUTS_PER_LEAF.map(pairing), games / 2);
    },
  }),
};

function conclude(samples: Sample[], threads: number) {
  const mean = (size: number) => score(valuesAt(samples, size)).value;
  const best = PLAYOUTS_PER_LEAF.reduce((a, b) => (mean(b) > mean(a) ? b : a));
  const strictly = (size: number) => score(valuesAt(samples, size), Z_OF_EIGHT);
  const stronger = PLAYOUTS_PER_LEAF.filter((size) => strictly(size).low > 0.5);
  const weaker = PLAYOUTS_PER_LEAF.filter((size) => strictly(size).high < 0.5);
  const at = (sizes: number[]) => `at ${list(sizes.map(String))} a leaf`;
  return [
    `On ${count(threads, "thread")}, the SIMD program’s best score was`,
    `${describeScore(valuesAt(samples, best))}, at ${count(best, "playout")} a leaf.`,
    stronger.length > 0
      ? `It is clearly stronger ${at(stronger)}: as in the paper, speed wins games.`
      : "Allowing for luck over eight tries, these games do not show it to be stronger.",
    ...(weaker.length > 0 ? [`It is clearly weaker ${at(weaker)}.`] : []),
    ...(stronger.length > 0 ? [] : ["More games would show a smaller edge, if there is one."]),
  ].join(" ");
}
