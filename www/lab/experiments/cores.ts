import { compareRates, RATE, ROUNDS_FIELD, valuesAt } from "./measures";
import { PLAYOUTS_PER_LEAF, PROGRAM_FIELD, PROGRAMS, type ProgramName } from "./programs";
import type { Experiment, Sample } from "./types";

const CORE_COUNTS = [1, 2, 3, 4, 6, 8, 12];
const SAMPLE_MS = 150;

export const cores: Experiment<{ program: ProgramName; rounds: number }> = {
  id: "cores",
  title: "Do more cores run more playouts?",
  description:
    "One thread owns the tree and hands its leaves to the others. A hand-off takes time, and " +
    "several playouts from each leaf spread that cost. This times real searches of the opening.",
  fields: { program: PROGRAM_FIELD, rounds: ROUNDS_FIELD },
  defaults: { program: "paper", rounds: 5 },
  plan({ program, rounds }, most) {
    const counts = [...CORE_COUNTS.filter((count) => count < most), most];
    return {
      measure: RATE,
      axis: { name: "Cores", columns: counts, scale: "linear" },
      series: { name: "Playouts a leaf", values: PLAYOUTS_PER_LEAF },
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

function conclude(samples: Sample[], most: number) {
  const rates = (threads: number, perLeaf: number) => valuesAt(samples, threads, perLeaf);
  const leaves = compareRates(rates(most, 128), rates(most, 1));
  const ofLeaves = `128 playouts a leaf ran ${leaves.phrase} 1`;
  if (most === 1) return `One thread can show nothing about cores. On it, ${ofLeaves}.`;

  const scaling = compareRates(rates(most, 128), rates(1, 128));
  const ofCores = {
    faster: "so more cores do help",
    slower: "so more cores hurt: other programs may be using them",
    unclear: "so any gain from more cores is lost in the noise",
  };
  const ofHandOffs = {
    faster: "as in the paper, fewer and larger hand-offs are faster",
    slower: "unlike in the paper, larger hand-offs are slower here",
    unclear: "the rounds disagree on whether larger hand-offs help",
  };
  return (
    `At 128 playouts a leaf, ${most} cores ran ${scaling.phrase} one, ` +
    `${ofCores[scaling.difference]}. On ${most} cores, ${ofLeaves}: ` +
    `${ofHandOffs[leaves.difference]}.`
  );
}
