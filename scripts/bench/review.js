// Times a review's first pass in Chromium, and holds its marks to the solver. docs/inside/review.md
// has the figures.
// Usage: npm run build && OUTFLANK_CORPUS=FOLDER node scripts/bench/review.js [GAMES] [FILE]
// With a FILE of PGN, it times those games instead, and checks no marks.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createServer } from "vite";
import { launchChromium } from "../browser.js";
import { ROOT } from "../setup.js";

/** @typedef {typeof import("./review-page.js")} ReviewPage */

const [FEWEST_EMPTIES, MOST_EMPTIES] = [19, 24];
const LARGE_LOSS = 6;
/** Black's margin in each position that has been solved, so that no run solves it again. */
const SOLUTIONS = join(ROOT, "target/review-solutions.json");

const count = Number(process.argv[2] ?? 50);
if (!Number.isInteger(count) || count < 1) throw new Error("GAMES must be 1 or more.");
const corpus = process.env.OUTFLANK_CORPUS;
const given = process.argv[3];
const file = given ?? (corpus && join(corpus, "records/WTH_2021.pgn"));
if (!file) throw new Error("Set OUTFLANK_CORPUS to a folder with records/WTH_2021.pgn.");
const games = readFileSync(file, "utf8")
  .split(/\n(?=\[Event)/)
  .slice(0, count)
  .map((pgn) => (pgn.replace(/^\[.*/gm, "").match(/[a-h][1-8]/gi) ?? []).join(""));

/** @type {Record<string, number>} */
const solutions = existsSync(SOLUTIONS) ? JSON.parse(readFileSync(SOLUTIONS, "utf8")) : {};
mkdirSync(dirname(SOLUTIONS), { recursive: true });

const server = await createServer({
  root: ROOT,
  logLevel: "warn",
  server: { host: "127.0.0.1", hmr: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const browser = await launchChromium();
const page = await browser.newPage();

/**
 * @template {keyof ReviewPage} Name
 * @param {Name} name
 * @param {string} position
 * @returns {Promise<Awaited<ReturnType<ReviewPage[Name]>>>}
 */
const call = (name, position) =>
  page.evaluate(
    `import("/scripts/bench/review-page.js").then((page) => page.${name}("${position}"))`,
  );

/** @param {string} position @param {string} side */
async function marginOf(position, side) {
  if (!(position in solutions)) {
    solutions[position] = await call("solve", position);
    writeFileSync(SOLUTIONS, JSON.stringify(solutions));
  }
  return (side === "black" ? 1 : -1) * Number(solutions[position]);
}

/**
 * What the solver says of a move. A mark is false if the solver would not make it, or if the move
 * that it calls better is not.
 * @param {Awaited<ReturnType<ReviewPage["firstPass"]>>["moves"][number]} move
 */
async function check({ side, grade, before, after, afterBetter }) {
  const [had, kept] = [await marginOf(before, side), await marginOf(after, side)];
  const [loss, changesResult] = [had - kept, Math.sign(had) !== Math.sign(kept)];
  const isLarge = loss >= LARGE_LOSS;
  const isTrue =
    !!afterBetter && (isLarge || changesResult) && (await marginOf(afterBetter, side)) > kept;
  return { loss, changesResult, isLarge, marked: !!grade, isFalse: !!grade && !isTrue };
}

/** @type {Awaited<ReturnType<typeof check>>[]} */
const checked = [];
const times = [];
try {
  await server.listen();
  // Any file will do as a page, since it comes with the headers that threads need.
  await page.goto(`${server.resolvedUrls?.local[0]}package.json`);
  for (const [index, game] of games.entries()) {
    const { seconds, threads, moves } = await call("firstPass", game);
    times.push(seconds);
    console.log(`game ${index + 1}: first pass ${seconds.toFixed(1)} s on ${threads} threads`);
    for (const move of given ? [] : moves) {
      if (move.empties < FEWEST_EMPTIES || move.empties > MOST_EMPTIES || move.isForced) continue;
      const truth = await check(move);
      checked.push(truth);
      const fault = truth.isFalse ? "false mark" : truth.isLarge && !truth.marked && "missed";
      const facts = `${move.empties} empty, lost ${truth.loss}, reviewed as ${move.cost}`;
      if (fault) console.log(`  ${fault}: move ${move.ply}, ${move.square}; ${facts}`);
    }
  }
} finally {
  await browser.close();
  await server.close();
}

/** @param {typeof checked} moves */
const found = (moves) => `${moves.filter(({ marked }) => marked).length} of ${moves.length}`;
const large = checked.filter(({ isLarge }) => isLarge);
const sorted = times.toSorted((a, b) => a - b);
console.log(`
${games.length} games, in Chromium ${browser.version()}
first pass: median ${sorted[sorted.length >> 1]?.toFixed(1)} s, longest ${sorted.at(-1)?.toFixed(1)} s`);
if (!given)
  console.log(`from ${FEWEST_EMPTIES} to ${MOST_EMPTIES} empty squares:
  moves marked: ${found(checked)}
  false marks: ${checked.filter(({ isFalse }) => isFalse).length}
  found, of the moves that lost ${LARGE_LOSS} discs or more: ${found(large)}
  found, of those that also changed the winner: ${found(large.filter((move) => move.changesResult))}`);
