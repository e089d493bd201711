// The built engine and rules in Node. Each program is a process of its own, which has to end by itself.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createRules } from "outflank/rules";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { DIST, fromManual, temporaryFolder } from "../browser/support/hosts.js";
import { after, countOf, legalFor } from "./support/plain-engine.js";
import { seeded } from "./support/records.js";

async function printedBy(program, cwd = ROOT) {
  const args = ["--input-type=module", "--eval", program];
  const options = { cwd, timeout: 120_000 };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options);
  expect(stderr).toBe("");
  return stdout.trim();
}

/** What `use` returns in a process of its own, given `createEngine`. */
async function withEngine(use, argument, cwd) {
  const program = `import { createEngine } from "outflank/engine";
    console.log(JSON.stringify(await (${use})(createEngine, ${argument})));`;
  return JSON.parse(await printedBy(program, cwd));
}

const OPENING = { board: `${"-".repeat(27)}OX------XO${"-".repeat(27)}`, disc: "X" };

/** The position after each move of a random game, by the plain rules. */
function randomGame(seed) {
  const below = seeded(seed);
  const game = [{ ...OPENING, transcript: "" }];
  for (let now = game[0]; ; now = game.at(-1)) {
    const legal = legalFor(now.board, now.disc);
    if (legal.length === 0) return game;
    const move = legal[below(legal.length)];
    game.push({ ...after(now, move), transcript: now.transcript + move });
  }
}

describe("the rules", async () => {
  const rules = await createRules();

  test("agree with the plain rules through whole games", () => {
    for (const { board, disc, transcript } of [1, 2, 3, 4, 5, 6].flatMap(randomGame)) {
      const legal = legalFor(board, disc);
      const over = legal.length === 0;
      expect(rules.state(transcript)).toEqual({
        board,
        toMove: over ? null : { X: "black", O: "white" }[disc],
        legal,
        transcript,
        over,
        score: over ? expect.any(Array) : [countOf(board, "X"), countOf(board, "O")],
      });
    }
  });

  test("take no position for the opening, a board, and a finished game", () => {
    expect(rules.state().board).toBe(OPENING.board);
    expect(rules.state(`${OPENING.board} X f5`)).toEqual(rules.state("F5"));
    expect(rules.state("e6f4e3f6g5d6e7f5c5")).toMatchObject({ over: true, score: [64, 0] });
  });

  test("name what is wrong with a position, and go on working", () => {
    expect(() => rules.state("f5f5")).toThrow("move 2, f5, is illegal: the square is taken");
    expect(() => rules.state("f5 z9")).toThrow(/z9/);
    expect(() => rules.state(null)).toThrow(/^position must be a string.* not null$/);
    expect(() => rules.state({ position: "f5" })).toThrow(/not an Object$/);
    expect(() => rules.state(" ".repeat(20_000))).toThrow(/at most 16384/);
    expect(rules.state("f5").toMove).toBe("white");
  });

  test("print what the manual says", async () => {
    const example = fromManual("The rules", "", "engine");
    expect(await printedBy(example)).toBe(example.split("// ").at(-1));
  });

  test("referee the manual's match", async () => {
    const games = (await printedBy(fromManual("A match in Node", "", "engine"))).split("\n");
    expect(games).toHaveLength(4);
    for (const [, score, , transcript] of games.map((line) => line.split(" "))) {
      expect(rules.state(transcript)).toMatchObject({
        over: true,
        score: score.split("-").map(Number),
      });
    }
  });
});

test.for([1, 3])("every method answers on %i threads, with no destroy", async (threads) => {
  const answers = await withEngine(async (createEngine, threads) => {
    const restarts = [];
    const engine = await createEngine({ threads, onRestart: (restart) => restarts.push(restart) });
    const { black, white, draws } = await engine.playouts({ count: 100 });
    return {
      threads: engine.threads,
      shared: engine.sharedMemory,
      games: black + white + draws,
      playouts: (await engine.search({ playouts: 5000 })).playouts,
      depth: (await engine.analyse({ position: "f5d6", depth: 6, book: false })).depth,
      timed: (await engine.analyse({ position: "f5d6", ms: 50, book: false })).nodes > 0,
      score: (await engine.solve({ position: `XO${"-".repeat(62)} X` })).score,
      explained: (await engine.explain({ playout: 3 })).path.length > 0,
      restarts,
    };
  }, threads);
  expect(answers).toEqual({
    ...{ threads, shared: threads > 1, games: 100, playouts: 5000, depth: 6 },
    ...{ timed: true, score: 64, explained: true, restarts: [] },
  });
});

test("an engine that is never used takes every core, and lets the process end", async () => {
  const threads = await withEngine(async (createEngine) => (await createEngine()).threads);
  expect(threads).toBe(Math.min(availableParallelism(), 16));
});

test("a search hears `finish` between its slices, and a cancel or destroy ends the wait", async () => {
  const outcome = await withEngine(async (createEngine) => {
    const engine = await createEngine({ threads: 2 });
    const endless = { style: "classic", playouts: 1e9 };
    const stoppedBy = (option) => {
      const stop = new AbortController();
      let reports = 0;
      const onProgress = () => {
        reports++;
        stop.abort();
      };
      const search = engine.search({ ...endless, [option]: stop.signal, onProgress });
      return search.then(
        () => reports,
        (error) => error.name,
      );
    };
    const reports = await stoppedBy("finish");
    const cancelled = await stoppedBy("signal");
    const other = await createEngine({ threads: 2 });
    const search = other.search({ ...endless, onProgress: () => other.destroy() });
    return { reports, cancelled, destroyed: await search.catch((error) => error.name) };
  });
  expect(outcome).toMatchObject({ cancelled: "AbortError", destroyed: "AbortError" });
  // A worker that read no message for a thousand slices would make two hundred.
  expect(outcome.reports).toBeLessThan(100);
});

test("a worker that fails is replaced, and its search is run again", async () => {
  const program = `import { createEngine } from "outflank/engine";
    const workers = [];
    process.on("worker", (worker) => workers.push(worker));
    const engine = await createEngine({ threads: 2, onRestart: ({ threads }) => console.log(threads) });
    workers[1].emit("error", new Error("a trap"));
    console.log((await engine.search({ playouts: 2000 })).playouts);`;
  expect(await printedBy(program)).toBe("2\n2000");
});

test("a file that the package lacks is named", async () => {
  const folder = temporaryFolder();
  cpSync(DIST, join(folder, "dist"), { recursive: true });
  cpSync(join(ROOT, "package.json"), join(folder, "package.json"));
  const weights = readdirSync(join(DIST, "assets")).find((name) => name.startsWith("weights-"));
  rmSync(join(folder, "dist/assets", weights));
  const analyse = async (createEngine) =>
    (await createEngine()).analyse({ depth: 2 }).catch((error) => error.message);
  expect(await withEngine(analyse, undefined, folder)).toContain(weights);
});
