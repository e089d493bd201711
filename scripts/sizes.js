// Prints what each built file weighs, and holds the downloads to their budgets.
import { gzipSync } from "node:zlib";

/** Gzipped bytes: an embedded default game with either build of the engine, and what analysis adds. */
export const BUDGET_BYTES = { single: 200_000, threads: 220_000, analysis: 1_500_000 };

/** @typedef {import("vite").Rolldown.RolldownOutput["output"][number]} File */

/** @param {File} file */
const gzipped = (file) => gzipSync(file.type === "chunk" ? file.code : file.source).length;

/** @param {File[]} files */
const total = (files) => files.reduce((sum, file) => sum + gzipped(file), 0);

/**
 * @param {number} bytes
 * @param {string} label
 */
const print = (bytes, label) =>
  console.log(`${(bytes / 1000).toFixed(1).padStart(8)} KB  ${label}`);

/** @param {File[]} files */
export function reportSizes(files) {
  /** @type {(name: string) => File[]} */
  const withImports = (name) =>
    files
      .filter(({ fileName }) => fileName === name)
      .flatMap((file) => [
        file,
        ...(file.type === "chunk" ? file.imports.flatMap(withImports) : []),
      ]);
  /** @type {(name: string, extension?: string) => number} */
  const asset = (name, extension = ".wasm") => {
    // A lazy chunk of the site may have the same name.
    const found = files.filter(
      ({ type, fileName }) =>
        type === "asset" && fileName.startsWith(`assets/${name}-`) && fileName.endsWith(extension),
    );
    if (found.length === 0) throw new Error(`The build has no asset "${name}${extension}".`);
    return total(found);
  };

  console.log("\nGzipped sizes:");
  for (const file of files.toSorted((a, b) => a.fileName.localeCompare(b.fileName))) {
    print(gzipped(file), file.fileName);
  }
  const page =
    total([...new Set(withImports("outflank.js"))]) + asset("rules") + asset("playing", ".js");
  const analysis =
    asset("analysis", ".js") +
    Math.max(asset("analysis"), asset("analysis_threads")) +
    asset("weights", ".bin") +
    asset("book", ".bin");
  /** @type {[string, number, number][]} */
  const downloads = [
    ["an embedded game", page + asset("single"), BUDGET_BYTES.single],
    ["an embedded game with shared memory", page + asset("threads"), BUDGET_BYTES.threads],
    ["the analysis engine", analysis, BUDGET_BYTES.analysis],
  ];
  for (const [what, bytes, budget] of downloads) {
    print(bytes, `${what} (budget ${budget / 1000} KB)`);
  }
  const over = downloads.find(([, bytes, budget]) => bytes > budget);
  if (!over) return;
  const message = `The download of ${over[0]} is over its budget.`;
  // Another Rust may make larger modules, which should keep nobody from playing.
  if (process.env.npm_lifecycle_event === "test") throw new Error(message);
  console.warn(message);
}
