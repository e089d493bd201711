import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { engineAliases } from "./scripts/wasm.js";

export default defineConfig({
  resolve: { alias: engineAliases },
  test: {
    // A test in a browser spends half of its time waiting for frames and timers.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    pool: "threads",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/unit/*.test.js"] } },
      // Files that share a worker share its Playwright and its Chromium, which are slow to start.
      {
        extends: true,
        test: { name: "browser", include: ["tests/browser/*.test.js"], isolate: false },
      },
      // In turn, since `npm pack` builds anew the dist/ that the others serve.
      {
        extends: true,
        test: {
          name: "slow",
          include: ["tests/slow/*.test.js"],
          testTimeout: 1_800_000,
          fileParallelism: false,
        },
      },
      { extends: true, test: { name: "measure", include: ["tests/measure/*.js"], testTimeout: 0 } },
      { extends: true, test: { name: "fuzz", include: ["tests/fuzz/*.test.js"], testTimeout: 0 } },
    ],
  },
});
