// Prints what each built file weighs, and holds an embedded game to its budget.
import { gzipSync } from "node:zlib";

export const BUDGET_BYTES = 150_000;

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
  const wasm = (/** @type {string} */ name) => {
    const found = files.filter(
      ({ fileName }) => fileName.startsWith(`assets/${name}-`) && fileName.endsWith(".wasm"),
    );
    if (found.length === 0) throw new Error(`The build has no wasm module "${name}".`);
    return total(found);
  };

  console.log("\nGzipped sizes:");
  for (const file of files.toSorted((a, b) => a.fileName.localeCompare(b.fileName))) {
    print(gzipped(file), file.fileName);
  }
  const element = total([...new Set(withImports("outflank.js"))]);
  const game = element + wasm("rules") + Math.max(wasm("single"), wasm("threads"));
  print(
    game,
    `an embedded game: element, rules and the larger engine (budget ${BUDGET_BYTES / 1000} KB)`,
  );
  if (game > BUDGET_BYTES) throw new Error("An embedded game is over its download budget.");
}
