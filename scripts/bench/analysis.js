// The analysis engine's sections of `npm run bench`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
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

/** @type {Section} */
export async function solver({ call }, rounds) {
  const chosen = problems(40, 44);
  console.log("\nSolving FForum 40 to 44, and the scalar playouts that would take as long");
  /** @param {number} threads */
  const solveAll = async (threads, list = chosen) => {
    let ms = 0;
    for (const { number, position, margins } of list) {
      const solved = await call(threads, "solve", { position });
      if (solved.score !== Math.max(...margins.values())) throw new Error(`${number} is wrong.`);
      ms += solved.ms;
    }
    return ms;
  };
  const scalar = () => call(1, "playouts", { kernel: "scalar", count: 200_000 });
  for (const threads of [1, 2]) await solveAll(threads, chosen.slice(0, 1));
  await scalar();
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const [one, { playouts, ms }, two] = [await solveAll(1), await scalar(), await solveAll(2)];
    times.push({ one, two, rate: playouts / ms });
  }
  row("", "seconds", "playouts");
  for (const threads of /** @type {const} */ (["one", "two"])) {
    const seconds = median(times.map((it) => it[threads])) / 1000;
    row(threads, seconds.toFixed(2), Math.round(median(times.map((it) => it[threads] * it.rate))));
  }
  row("one / two", median(times.map(({ one, two }) => one / two)).toFixed(2));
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
