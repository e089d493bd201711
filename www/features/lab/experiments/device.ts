// How many playouts a second this device's cores give a search, in each style.

import type { Style } from "../../../engine";
import { threeDigits, words } from "../words";
import { RATE, valuesAt } from "./measures";
import type { Plan } from "./types";

const STYLES: Style[] = ["classic", "guided"];
const ROUNDS = 5;
const SAMPLE_MS = 300;

export const devicePlan = (threads: number): Plan => ({
  measure: RATE,
  axis: { name: words.program, columns: STYLES, scale: "bars" },
  rounds: ROUNDS,
  seconds: ((ROUNDS + 1) * STYLES.length * SAMPLE_MS) / 1000,
  async *run(bench) {
    for (const style of STYLES) await bench.warmUp({ threads, options: { style } });
    for (let round = 0; round < ROUNDS; round++) {
      for (const style of STYLES) {
        const { playouts, ms } = await bench.search(
          { threads, options: { style } },
          { ms: SAMPLE_MS },
        );
        yield { column: style, value: (1000 * playouts) / ms };
      }
    }
  },
  conclude(samples) {
    const rate = (style: Style) => threeDigits(RATE.estimate(valuesAt(samples, style)).value);
    return words.device.result(rate("classic"), rate("guided"), threads);
  },
});
