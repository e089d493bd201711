// Rates the slider's steps by matches between them. docs/inside/strength.md gives the method.
// Usage: npm run ratings -- FOLDER [OPTIONS OF outflank match]
// The games are saved in FOLDER, so a run that is stopped goes on where it was.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { row } from "./bench/table.js";
import { fitRatings } from "./fit-ratings.js";
import { run } from "./run.js";
import { ROOT, runTool } from "./setup.js";

/** @typedef {{ style: string, budget: number }} Step */

const TABLE = "www/features/ladder/ratings.json";
const BUDGETS = [1, 10, 100, 1e3, 1e4].flatMap((it) => [it, 2 * it, 5 * it]).concat(1e5);
const GUIDED = BUDGETS.map((budget) => ({ style: "guided", budget }));
const CLASSIC = BUDGETS.map((budget) => ({ style: "classic", budget }));
const MASTER = [10, 20, 50, 100, 200].map((budget) => ({ style: "master", budget }));

/**
 * With one playout both styles play at random, so they are one player.
 * @param {Step} step
 */
const nameOf = ({ style, budget }) =>
  budget === 1
    ? "playouts=1"
    : `style=${style},${style === "master" ? "ms" : "playouts"}=${budget}`;

/**
 * Quick steps play more, since Classic's lie close together.
 * @param {Step} step
 */
function gamesFor({ style, budget }) {
  if (style === "master") return budget < 100 ? 200 : 100;
  return budget <= 500 ? 1000 : 200;
}

const [folder, ...options] = process.argv.slice(2);
if (!folder) throw new Error("Usage: npm run ratings -- FOLDER [OPTIONS OF outflank match]");
mkdirSync(folder, { recursive: true });
const tool = join(ROOT, "target/release/outflank");
await run("cargo", ["build", "--release", "--locked"], { cwd: ROOT });

/** @type {import("./fit-ratings.js").Match[]} */
const matches = [];

/**
 * @param {Step} step
 * @param {Step} other
 */
function play(step, other) {
  const [first, second, games] = [nameOf(step), nameOf(other), gamesFor(step)];
  const file = resolve(`${folder}`, `${first}-${second}.pgn`);
  const args = ["match", first, second, "--games", `${games}`, "--save", file, ...options];
  const summary = execFileSync(tool, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  console.log(summary);
  const [, won, drawn] = summary.match(/(\d+) won, (\d+) drawn/) ?? [];
  matches.push({ first, second, games, points: Number(won) + Number(drawn) / 2 });
}

for (const steps of [GUIDED, CLASSIC, MASTER]) {
  steps.reduce((below, step) => {
    play(step, below);
    return step;
  });
}
// A style gains more against itself than against another, so each step of Classic also plays the
// Guided that is nearest to it by the results so far.
for (const step of CLASSIC.slice(1)) {
  const rough = fitRatings(matches, "playouts=1");
  /** @param {Step} other */
  const gap = (other) =>
    Math.abs(Number(rough.get(nameOf(other))) - Number(rough.get(nameOf(step))));
  play(
    step,
    GUIDED.slice(1).reduce((nearest, other) => (gap(other) < gap(nearest) ? other : nearest)),
  );
}
play({ style: "master", budget: 10 }, { style: "guided", budget: 1e5 });

const ratings = fitRatings(matches, "playouts=1");
/** @param {Step[]} steps */
const rated = (steps) =>
  steps.map((step) => Math.round(Number(ratings.get(nameOf(step))) / 10) * 10);
const table = { guided: rated(GUIDED), classic: rated(CLASSIC), master: rated(MASTER) };
row("step", "guided", "classic", "master");
for (const [index, guided] of table.guided.entries()) {
  row(index + 1, guided, table.classic[index], table.master[index] ?? "");
}
writeFileSync(join(ROOT, TABLE), JSON.stringify(table));
await runTool("@biomejs/biome/bin/biome", ["format", "--write", TABLE]);
