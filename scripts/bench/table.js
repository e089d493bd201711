// How the benchmarks sum up and print.

/** @param {number[]} values */
export const median = (values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {unknown[]} cells */
export const row = (...cells) => console.log(cells.map((cell) => `${cell}`.padStart(14)).join(""));
