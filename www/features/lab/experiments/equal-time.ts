import { score, Z_OF_EIGHT } from "../statistics";
import { words } from "../words";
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
  words: words.equalTime,
  fields: {
    program: PROGRAM_FIELD,
    ms: MS_FIELD,
    games: GAMES_FIELD,
  },
  defaults: { program: "paper", ms: 10, games: 20 },
  plan: ({ program, ms, games }, threads) => ({
    measure: WIN_RATE,
    axis: { name: words.playoutsALeaf, columns: PLAYOUTS_PER_LEAF, scale: "steps" },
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
  const say = words.equalTime;
  return words.paragraph(
    say.best(threads, describeScore(valuesAt(samples, best)), best),
    stronger.length > 0 ? say.stronger(stronger) : say.notStronger,
    weaker.length > 0 ? say.weaker(weaker) : "",
    stronger.length > 0 ? "" : say.playMore,
  );
}
