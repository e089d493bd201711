// What `npm run bench` measures. Every ratio is the median of ratios taken within one round.
import { estimates, solver } from "./analysis.js";
import { treeShareMeter } from "./profile.js";
import { median, row } from "./table.js";

/** @typedef {(bench: import("./page.js").Bench, rounds: number) => Promise<void>} Section */

const GAME = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8";
/** The endgame has 24 empty squares, which is beyond the solver of a search of this size. */
const POSITIONS = Object.entries({
  opening: "",
  midgame: GAME.slice(0, 40),
  endgame: GAME.slice(0, 72),
});
const PLAYOUTS = 1_000_000;
/** Each style, with about how many playouts its scalar kernel runs in a tenth of a second. */
const STYLES = Object.entries({ classic: 50_000, guided: 10_000 });

/** The playouts a leaf that a search of that size has on one thread. */
const LEAF = new Map(Object.entries({ classic: 8, guided: 4 }));

/**
 * Runs the trials in turn, after a round that lets the browser compile them.
 * @param {number} rounds
 * @param {(() => Promise<number>)[]} trials
 */
async function interleave(rounds, trials) {
  /** @type {number[][]} */
  const results = [];
  for (let round = 0; round <= rounds; round++) {
    const values = [];
    for (const trial of trials) values.push(await trial());
    if (round > 0) results.push(values);
  }
  /** @type {(trial: number, base?: number) => number} */
  const middle = (trial, base) =>
    median(results.map((all) => Number(all[trial]) / (base === undefined ? 1 : Number(all[base]))));
  return {
    middle,
    rates: trials.map((_, trial) => `${Math.round(middle(trial))}k/s`),
    ratio: (/** @type {number} */ trial, /** @type {number} */ base) =>
      middle(trial, base).toFixed(2),
  };
}

/** @param {{ playouts: number, ms: number }} result */
const rate = ({ playouts, ms }) => playouts / ms;

/** @type {Section} */
async function kernels({ call }, rounds) {
  for (const [style, few] of STYLES) {
    console.log(`\nKernels: ${style} playouts on one thread`);
    row("", "scalar", "paired", "batch", "paired/scalar", "batch/scalar");
    for (const [name, position] of POSITIONS) {
      const trials = Object.entries({ scalar: few, paired: few, batch: 7 * few }).map(
        ([kernel, count]) =>
          () =>
            call(1, "playouts", { style, position, kernel, count }).then(rate),
      );
      const { rates, ratio } = await interleave(rounds, trials);
      row(name, ...rates, ratio(1, 0), ratio(2, 0));
    }
  }
}

/** @type {Section} */
async function search({ call, searchTwice }, rounds) {
  for (const [style, few] of STYLES) {
    console.log(`\nA ${style} search of a million playouts`);
    row(
      "",
      "bare batch",
      "1 thread",
      "2 threads",
      "1 thread/bare",
      "2 threads/1",
      "same leaf/1",
      "2 engines/1",
    );
    for (const [name, position] of POSITIONS) {
      const options = { style, position, playouts: PLAYOUTS };
      const { rates, ratio } = await interleave(rounds, [
        () => call(1, "playouts", { style, position, count: 20 * few }).then(rate),
        () => call(1, "search", options).then(rate),
        () => call(2, "search", options).then(rate),
        () => call(2, "search", { ...options, playoutsPerLeaf: LEAF.get(style) }).then(rate),
        () => searchTwice(options),
      ]);
      row(name, ...rates.slice(0, 3), ratio(1, 0), ratio(2, 1), ratio(3, 1), ratio(4, 1));
    }
  }
}

/** @type {Section} */
async function messages({ call, plain }, rounds) {
  for (const [style] of STYLES) {
    console.log(`\nA ${style} search of a million playouts, on a page without shared memory`);
    row("", "1 thread", "2 by message", "2 shared", "messages/1", "messages/shared");
    for (const [name, position] of POSITIONS) {
      const options = { style, position, playouts: PLAYOUTS };
      const { rates, ratio } = await interleave(rounds, [
        () => plain.call(1, "search", options).then(rate),
        () => plain.call(2, "search", options).then(rate),
        () => call(2, "search", options).then(rate),
      ]);
      row(name, ...rates, ratio(1, 0), ratio(1, 2));
    }
  }
}

/** @type {Section} */
async function slider({ timeSearches }, rounds) {
  // Above these, every batch is a full vector.
  const stops = [1, 10, 100, 1000, 10_000].flatMap((decade) => [decade, 2 * decade, 5 * decade]);
  for (const [style] of STYLES) {
    console.log(`\nMilliseconds for a ${style} search in the midgame, on one thread`);
    row("playouts", "default", "scalar", "scalar/default");
    for (const playouts of stops) {
      const options = { style, playouts, position: GAME.slice(0, 40) };
      const times = Math.ceil(5000 / (playouts + 50));
      const { middle, ratio } = await interleave(rounds, [
        () => timeSearches(times, options),
        () => timeSearches(times, { ...options, kernel: "scalar" }),
      ]);
      row(playouts, middle(0).toFixed(2), middle(1).toFixed(2), ratio(1, 0));
    }
  }
}

/** @type {Section} */
async function tree(bench) {
  const threadCounts = [1, 2, 4, 8, 16];
  for (const [style] of STYLES) {
    console.log(
      `\nThe tree's share of a ${style} search, and the cores it can feed (Chromium only)`,
    );
    row("shape for", ...threadCounts.map((threads) => `${threads} threads`));
    const share = await treeShareMeter(bench, style);
    await bench.bareSearch(1, { style, playouts: PLAYOUTS });
    for (const [name, position] of POSITIONS) {
      const cells = [];
      for (const threads of threadCounts) {
        const options = { style, position, playouts: PLAYOUTS };
        const part = await share(() => bench.bareSearch(threads, options));
        cells.push(`${(100 * part).toFixed(1)}%, ${(1 / part).toFixed(1)}`);
      }
      row(name, ...cells);
    }
  }
}

/** @type {Section} */
async function scaling({ bareSearch }) {
  console.log("\nOne classic search on one thread, as it grows");
  row("playouts", "seconds", "ns a playout", "memory, MB");
  await bareSearch(1, { style: "classic", playouts: 300_000 });
  for (const millions of [1, 3, 10, 30, 100]) {
    const { ms, bytes } = await bareSearch(1, { style: "classic", playouts: millions * 1e6 });
    row(`${millions} million`, (ms / 1000).toFixed(2), Math.round(ms / millions), bytes >> 20);
  }
}

/** @type {Section} */
async function stopping(bench, rounds) {
  console.log("\nThe longest wait for a long search to stop and answer");
  row("", "1 thread", "2 threads", "2 unshared");
  for (const style of ["classic", "guided", "master"]) {
    const cells = [];
    for (const { on, threads } of [
      { on: bench, threads: 1 },
      { on: bench, threads: 2 },
      { on: bench.plain, threads: 2 },
    ]) {
      const waits = [];
      for (let round = 0; round < rounds; round++) {
        const position = GAME.slice(0, 2 * Math.floor((36 * round) / rounds));
        waits.push(await on.timeToStop(threads, style, position));
      }
      cells.push(`${Math.round(Math.max(...waits))} ms`);
    }
    row(style, ...cells);
  }
}

export const SECTIONS = new Map(
  Object.entries({ kernels, search, messages, slider, tree, scaling, stopping, solver, estimates }),
);
