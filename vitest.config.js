import { defineConfig } from "vitest/config";
import { engineAliases } from "./scripts/wasm.js";

export default defineConfig({
  resolve: { alias: { ...engineAliases } },
  test: {
    include: ["tests/**/*.test.{js,ts}"],
    // The engine takes every core, so browsers side by side would only starve each other.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
});
