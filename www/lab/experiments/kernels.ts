import type { Engine, Kernel } from "../../engine";
import { compareRates, RATE, ROUNDS_FIELD, valuesAt } from "./measures";
import { randomGame } from "./positions";
import type { Experiment, Sample } from "./types";

const KERNELS: Kernel[] = ["scalar", "paired", "batch"];
const SAMPLE_MS = 200;

export const kernels: Experiment<{ moves: number; rounds: number }> = {
  id: "kernels",
  title: "Does SIMD speed up a playout?",
  description:
    "Three kernels play random games on one thread. Scalar uses no SIMD. Paired is the paper’s: " +
    "it looks along two directions at once. Batch is Outflank’s: it plays 128 games at once.",
  fields: {
    moves: {
      label: "Position",
      values: [0, 20, 40],
      name: (moves) => (moves ? `After ${moves} moves` : "The opening"),
    },
    rounds: ROUNDS_FIELD,
  },
  defaults: { moves: 0, rounds: 9 },
  plan: ({ moves, rounds }) => ({
    measure: RATE,
    axis: { name: "Kernel", columns: KERNELS, scale: "bars" },
    rounds,
    seconds: ((rounds + 3) * KERNELS.length * SAMPLE_MS) / 1000,
    conclude,
    async *run(bench) {
      const engine = await bench.engine(1);
      const { position } = randomGame(moves).current;
      const jobs = [];
      for (const kernel of KERNELS) jobs.push(await warmUp(engine, kernel, position));
      for (let round = 0; round < rounds; round++) {
        for (const job of jobs) {
          const { ms } = await engine.playouts(job);
          yield { column: job.kernel, value: (1000 * job.count) / ms };
        }
      }
    },
  }),
};

/** Runs ever longer jobs, and returns one that should last as long as a sample. */
async function warmUp(engine: Engine, kernel: Kernel, position: string) {
  for (let count = 1024; ; count *= 2) {
    const { ms } = await engine.playouts({ kernel, position, count });
    if (ms >= SAMPLE_MS) return { kernel, position, count: Math.ceil((count * SAMPLE_MS) / ms) };
  }
}

function conclude(samples: Sample[]) {
  const againstScalar = (kernel: Kernel) =>
    compareRates(valuesAt(samples, kernel), valuesAt(samples, "scalar"));
  const [paired, batch] = [againstScalar("paired"), againstScalar("batch")];
  const ofPaper = {
    faster: "so the paper’s use of SIMD pays here too",
    slower: "so the paper’s use of SIMD does not pay here",
    unclear: "so any gain from the paper’s use of SIMD is lost in the noise",
  };
  const ofBatch = {
    faster: "giving each game a lane of its own does pay",
    slower: "giving each game a lane of its own does not pay here",
    unclear: "the rounds disagree on which is faster",
  };
  return (
    `Paired ran ${paired.phrase} scalar, ${ofPaper[paired.difference]}. ` +
    `Batch ran ${batch.phrase} scalar: ${ofBatch[batch.difference]}.`
  );
}
