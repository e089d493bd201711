import { words } from "../words";
import { compareRates, RATE, ROUNDS_FIELD, valuesAt } from "./measures";
import { PLAYOUTS_PER_LEAF, PROGRAM_FIELD, PROGRAMS, type ProgramName } from "./programs";
import type { Experiment, Sample } from "./types";

const CORE_COUNTS = [1, 2, 3, 4, 6, 8, 12];
const SAMPLE_MS = 150;

export const cores: Experiment<{ program: ProgramName; rounds: number }> = {
  id: "cores",
  words: words.cores,
  fields: { program: PROGRAM_FIELD, rounds: ROUNDS_FIELD },
  defaults: { program: "paper", rounds: 5 },
  plan({ program, rounds }, most) {
    const counts = [...CORE_COUNTS.filter((count) => count < most), most];
    return {
      measure: RATE,
      axis: { name: words.cores.axis, columns: counts, scale: "linear" },
      series: { name: words.playoutsALeaf, values: PLAYOUTS_PER_LEAF },
      rounds,
      seconds: (rounds * counts.length * (PLAYOUTS_PER_LEAF.length + 3) * SAMPLE_MS) / 1000,
      conclude: (samples) => conclude(samples, most),
      async *run(bench) {
        for (let round = 0; round < rounds; round++) {
          for (const threads of counts) {
            const timed = { threads, options: PROGRAMS[program] };
            await bench.warmUp(timed);
            for (const playoutsPerLeaf of PLAYOUTS_PER_LEAF) {
              const { playouts, ms } = await bench.search(timed, {
                playoutsPerLeaf,
                ms: SAMPLE_MS,
              });
              yield { series: playoutsPerLeaf, column: threads, value: (1000 * playouts) / ms };
            }
            // Keeping an engine for every count would take dozens of workers, and their memory.
            bench.clear();
          }
        }
      },
    };
  },
};

/** Speaks of every line on the chart, since more cores may help at one size and hurt at another. */
function conclude(samples: Sample[], most: number) {
  const say = words.cores;
  const rates = (threads: number, size: number) => valuesAt(samples, threads, size);
  const leaves = compareRates(rates(most, 128), rates(most, 1));
  if (most === 1) return say.oneThread(leaves.ratio);

  const lines = PLAYOUTS_PER_LEAF.map((size) => ({
    size,
    ...compareRates(rates(most, size), rates(1, size)),
  }));
  const best = lines.reduce((a, b) => (b.median > a.median ? b : a));
  const findings = (["faster", "slower", "unclear"] as const).flatMap((difference) => {
    const sizes = lines.filter((line) => line.difference === difference).map(({ size }) => size);
    if (sizes.length === 0) return [];
    return sizes.length === lines.length
      ? say.always[difference]
      : say.sometimes[difference](sizes);
  });
  return words.paragraph(
    say.best(most, best.size, best.ratio),
    ...findings,
    say.leaves(most, leaves.ratio, say.ofLeaves[leaves.difference]),
  );
}
