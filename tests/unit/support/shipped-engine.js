// The shipped engines on one thread, behind the calls that a review and the coach make.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import * as analysis from "../../../www/wasm/analysis/outflank.js";
import * as single from "../../../www/wasm/single/outflank.js";
import { shipped, startWasm } from "./shipped.js";

startWasm(analysis, "analysis");
startWasm(single, "single");
const analyser = new analysis.Analyser(
  shipped("engine/weights.bin"),
  shipped("engine/book.bin"),
  1,
);

function finish(steps) {
  while (!steps.run(1000));
  const report = steps.report();
  steps.free();
  return report;
}

export const shippedEngine = {
  threads: 1,
  analyse: async ({ position, ms, depth, moves, book = true, seed, nodes }) =>
    finish(analyser.analyse(position, ms, depth, moves === "all", book, seed, nodes)),
  playouts: async ({ position, count, kernel, seed, style, owners = false }) =>
    finish(new single.Playouts(position, count, kernel, seed, style, owners)),
};

/** The same engine, but it keeps its searches in a file and makes none of them twice. */
export function keepingSearchesIn(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  const kept = new Map(lines.map((line) => JSON.parse(line)));
  async function analyse(options) {
    const key = `${options.depth} ${options.nodes} ${options.position}`;
    if (!kept.has(key)) {
      kept.set(key, await shippedEngine.analyse(options));
      appendFileSync(file, `${JSON.stringify([key, kept.get(key)])}\n`);
    }
    return kept.get(key);
  }
  return { ...shippedEngine, analyse };
}
