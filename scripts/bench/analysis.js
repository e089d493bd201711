// The analysis engine's sections of `npm run bench`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openBench } from "./page.js";
import { median, row } from "./table.js";

/** @typedef {import("./sections.js").Section} Section */

/**
 * FForum problems, each with the exact margins of its moves, the best first.
 * @param {number} first
 * @param {number} last
 */
function problems(first, last) {
  const corpus = process.env.OUTFLANK_CORPUS;
  if (!corpus) throw new Error("Set OUTFLANK_CORPUS to a folder with endgames/fforum-40-59.obf.");
  const lines = readFileSync(join(corpus, "endgames/fforum-40-59.obf"), "utf8").split("\n");
  return lines.slice(first - 40, last - 39).map((line, at) => ({
    number: first + at,
    position: line.split(";")[0],
    margins: new Map(
      [...line.toLowerCase().matchAll(/(\w\d):([+-]\d+)/g)].map((it) => [it[1], Number(it[2])]),
    ),
  }));
}

/**
 * The milliseconds that it takes to solve a problem.
 * @param {import("./page.js").Bench} bench
 * @param {number} threads
 * @param {ReturnType<typeof problems>[number]} problem
 */
async function timeToSolve({ call }, threads, { number, position, margins }) {
  const { score, ms } = await call(threads, "solve", { position });
  if (score !== Math.max(...margins.values())) throw new Error(`${number} is wrong.`);
  return ms;
}

/** @type {Section} */
export async function solver(bench, rounds) {
  const root = process.env.OUTFLANK_BASELINE;
  const baseline = root ? await openBench("chrome", root) : bench;
  const [name, threads] = root ? ["baseline", 2] : ["one thread", 1];
  console.log("\nSolving FForum 40 to 52 on two threads, in seconds");
  row("problem", "two threads", name, "ratio");
  /** @param {string | number} label @param {number} ours @param {number} theirs */
  const show = (label, ours, theirs) =>
    row(label, ...[ours / 1000, theirs / 1000, ours / theirs].map((it) => it.toFixed(2)));
  let [ours, theirs] = [0, 0];
  try {
    for (const problem of problems(40, 40)) {
      await timeToSolve(bench, 2, problem);
      await timeToSolve(baseline, threads, problem);
    }
    for (const problem of problems(40, 52)) {
      const times = [];
      for (let round = 0; round < rounds; round++) {
        const own = await timeToSolve(bench, 2, problem);
        times.push({ own, other: await timeToSolve(baseline, threads, problem) });
      }
      const [own, other] = [median(times.map((it) => it.own)), median(times.map((it) => it.other))];
      show(problem.number, own, other);
      [ours, theirs] = [ours + own, theirs + other];
    }
  } finally {
    if (baseline !== bench) await baseline.close();
  }
  show("all", ours, theirs);
}

/** @type {Section} */
export async function estimates({ call }, rounds) {
  const chosen = problems(45, 59);
  console.log("\nFForum 45 to 59 at 1 s on two threads");
  row("round", "best moves", "mean error", "missed");
  await call(2, "analyse", { position: chosen[0]?.position, ms: 1000 });
  for (let round = 1; round <= rounds; round++) {
    const missed = [];
    let error = 0;
    for (const { number, position, margins } of chosen) {
      const { move, score } = await call(2, "analyse", { position, ms: 1000 });
      const best = Math.max(...margins.values());
      if (margins.get(move) !== best) missed.push(number);
      error += Math.abs(score - best) / chosen.length;
    }
    row(round, chosen.length - missed.length, error.toFixed(2), missed.join(" "));
  }
}
