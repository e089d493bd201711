import type { Engine, Kernel } from "../../../engine";
import { words } from "../words";
import { compareRates, RATE, ROUNDS_FIELD, valuesAt } from "./measures";
import { randomGame } from "./positions";
import type { Experiment, Sample } from "./types";

const KERNELS: Kernel[] = ["scalar", "paired", "batch"];
const SAMPLE_MS = 200;

export const kernels: Experiment<{ moves: number; rounds: number }> = {
  id: "kernels",
  words: words.kernels,
  fields: {
    moves: { label: words.kernels.position, values: [0, 20, 40], name: words.kernels.after },
    rounds: ROUNDS_FIELD,
  },
  defaults: { moves: 0, rounds: 9 },
  plan: ({ moves, rounds }) => ({
    measure: RATE,
    axis: { name: words.kernels.axis, columns: KERNELS, scale: "bars" },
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
  const say = words.kernels;
  return words.paragraph(
    say.paired(paired.ratio, say.ofPaired[paired.difference]),
    say.batch(batch.ratio, say.ofBatch[batch.difference]),
  );
}
