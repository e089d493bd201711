import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { engineAliases } from "./scripts/wasm.js";

const SLOW = "tests/slow/**/*.test.js";

export default defineConfig({
  resolve: { alias: engineAliases },
  test: {
    // A test in a browser spends half of its time waiting for frames and timers.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["tests/**/*.test.{js,ts}"], exclude: [SLOW] },
      },
      { extends: true, test: { name: "slow", include: [SLOW], testTimeout: 1_800_000 } },
      { extends: true, test: { name: "measure", include: ["tests/measure/*.js"], testTimeout: 0 } },
    ],
  },
});
