// createEngine, search and playouts, as a page on another origin uses them.
import { describe, expect, test } from "vitest";
import { newEngine } from "./support/engine.js";
import { BLACK_PASSES, DRAW, drawAfter, WIPEOUT } from "./support/games.js";

const LATE_MOVES = ["a7", "g3", "h3", "h7"];

const total = (moves) => moves.reduce((sum, { playouts }) => sum + playouts, 0);

describe.each([true, false])("isolated: %s", (isolated) => {
  const start = () => newEngine({ isolated, threads: 3 });

  test("every kernel runs exactly the playouts asked for", async () => {
    const { page, search } = await start();
    expect(await page.evaluate(() => [engine.threads, engine.sharedMemory])).toEqual([3, isolated]);
    for (const options of [
      { playouts: 1 },
      { playouts: 50_001, kernel: "scalar" },
      { playouts: 50_001, kernel: "paired", playoutsPerLeaf: 128, exploration: Math.SQRT2 },
      { playouts: 50_001, kernel: "batch", playoutsPerLeaf: 1 },
      // Late in the game, where playouts are short.
      { playouts: 10_000_001, position: drawAfter(44) },
    ]) {
      const result = await search({ position: "F5", ...options });
      const legal = options.position ? LATE_MOVES : ["d6", "f4", "f6"];
      expect(result).toMatchObject({ playouts: options.playouts, style: "classic" });
      expect(total(result.moves)).toBe(options.playouts);
      expect(result.moves.map(({ move }) => move).sort()).toEqual(legal);
      expect([result.line[0], result.moves[0].move]).toEqual([result.move, result.move]);
    }
  });

  test("a search reports progress, and ends by time, cancel or move-now", async () => {
    const { page, search } = await start();
    const timed = await search({ ms: 60 });
    expect(timed.ms).toBeGreaterThanOrEqual(60);
    expect(total(timed.moves)).toBe(timed.playouts);
    const outcome = await page.evaluate(async () => {
      const interrupted = (how, seen) => {
        const controller = new AbortController();
        const onProgress = ({ playouts }) =>
          seen.push(playouts) === 3 && controller.abort("enough");
        return engine.search({ ...endless, [how]: controller.signal, onProgress });
      };
      const seen = [];
      const reason = await interrupted("signal", seen).catch((error) => error);
      const finished = await interrupted("finish", []);
      const early = await engine.search({ ...endless, finish: AbortSignal.abort() });
      return { reason, seen, finished, early };
    });
    expect(outcome.reason).toBe("enough");
    expect(outcome.seen).toHaveLength(3);
    expect(outcome.seen[2]).toBeGreaterThan(outcome.seen[0]);
    for (const { move, moves, playouts } of [outcome.finished, outcome.early]) {
      expect(["c4", "d3", "e6", "f5"]).toContain(move);
      expect(total(moves)).toBe(playouts);
    }
  });

  test("a short search is not kept waiting by long ones, which destroy rejects", async () => {
    const { page } = await start();
    const outcome = await page.evaluate(async () => {
      const long = Promise.allSettled([engine.search(endless), engine.playouts({ count: 1e9 })]);
      const { playouts } = await engine.search({ style: "classic", playouts: 100_000 });
      engine.destroy();
      const late = await engine.search(endless).catch(String);
      return { playouts, long: (await long).map(({ reason }) => reason.name), late };
    });
    expect(outcome).toEqual({
      playouts: 100_000,
      long: ["AbortError", "AbortError"],
      late: "AbortError: The engine was destroyed.",
    });
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test("full trees, kept and at work together, fit the memory", async () => {
    const { page } = await start();
    const counts = await page.evaluate(async () => {
      const fill = (player) =>
        engine.search({ style: "classic", playouts: 1_200_000, playoutsPerLeaf: 1, player });
      const kept = [await fill("a"), await fill("b")];
      const results = [...kept, ...(await Promise.all(["c", "d", undefined].map(fill)))];
      return results.map(({ playouts }) => playouts);
    });
    expect(counts).toEqual(Array(5).fill(1_200_000));
    expect(await page.evaluate(() => restarts)).toEqual([]);
  });
});

test("passes, draws and finished games", async () => {
  const { search } = await newEngine();
  expect((await search({ position: BLACK_PASSES, playouts: 1e9 })).move).toBe("pass");
  for (const position of [`${DRAW.slice(0, -4)} pass`, DRAW.slice(0, -2)]) {
    expect((await search({ position, playouts: 5000 })).moves[0].winRate).toBe(0.5);
  }
  await expect(search({ position: WIPEOUT, playouts: 1 })).rejects.toThrow("the game is over");
});

test("a seed repeats a search, and a hint leaves the opponent's search as it was", async () => {
  const secondMove = async (hint) => {
    const { search } = await newEngine({ threads: 1 });
    const opponent = { playouts: 500, seed: 5, player: "white" };
    const { line } = await search({ ...opponent, position: "f5" });
    if (hint) await search({ position: `f5${line[0]}`, playouts: 200_000 });
    const position = `f5${line[0]}${line[1]}`;
    const inherited = (await search({ ...opponent, position })).moves;
    expect((await search({ ...opponent, position })).moves).not.toEqual(inherited);
    return inherited;
  };
  expect(await secondMove(true)).toEqual(await secondMove(false));
});

test("playouts are counted by colour, whoever is to move", async () => {
  const { page } = await newEngine();
  const playouts = (options) => page.evaluate((options) => engine.playouts(options), options);
  for (const kernel of ["scalar", "paired", "batch"]) {
    for (const position of ["", "f5"]) {
      const { black, white, draws } = await playouts({ position, kernel, count: 100_001, seed: 1 });
      expect(black + white + draws).toBe(100_001);
      expect(Math.abs((black + draws / 2) / 100_001 - 0.4748)).toBeLessThan(0.006);
    }
  }
  expect(await playouts({ position: WIPEOUT, count: 3 })).toMatchObject({ black: 3, white: 0 });
});

test("guided playouts are other games than uniform ones, and the same in every kernel", async () => {
  const { page } = await newEngine();
  const playouts = async (options) => {
    const given = { position: "f5f4", count: 3001, seed: 1, ...options };
    const { ms, ...counts } = await page.evaluate((given) => engine.playouts(given), given);
    return counts;
  };
  const guided = await playouts({ style: "guided" });
  expect(guided.black + guided.white + guided.draws).toBe(3001);
  for (const kernel of ["scalar", "paired", "batch"]) {
    expect(await playouts({ style: "guided", kernel })).toEqual(guided);
  }
  const uniform = await playouts({});
  expect(await playouts({ style: "classic" })).toEqual(uniform);
  expect(uniform).not.toEqual(guided);
  await expect(playouts({ style: "master" })).rejects.toThrow("style must be");
});

test("a guided search takes every option, and has margins", async () => {
  const { search } = await newEngine({ isolated: true, threads: 2 });
  for (const options of [
    { kernel: "scalar", playoutsPerLeaf: 1 },
    { kernel: "paired", exploration: Math.SQRT2 },
    { kernel: "batch", playoutsPerLeaf: 128, seed: 3, player: "a" },
  ]) {
    const result = await search({ style: "guided", playouts: 3001, ...options });
    expect(result).toMatchObject({ style: "guided", playouts: 3001 });
    expect(total(result.moves)).toBe(3001);
    for (const { margin } of result.moves) expect(Math.abs(margin)).toBeLessThanOrEqual(64);
  }
});

test("nonsense is refused by name, and the engine goes on", async () => {
  const { page, search } = await newEngine();
  for (const [options, message] of [
    [{ playouts: undefined }, "a search needs playouts, ms or both"],
    [{ playouts: 0 }, "playouts must be a whole number from 1 to 1000000000, not 0"],
    [{ playouts: 1.5 }, "playouts must be"],
    [{ playouts: "100" }, 'not "100"'],
    [{ ms: Number.NaN }, "ms must be"],
    [{ kernel: "gpu" }, "kernel must be"],
    [{ style: "wild" }, "style must be"],
    [{ playoutsPerLeaf: 129 }, "playoutsPerLeaf must be"],
    [{ exploration: -1 }, "exploration must be"],
    [{ seed: "x" }, "seed must be"],
    [{ signal: {} }, "signal must be"],
    [{ depth: 3 }, 'search has no option "depth"'],
    [{ position: "f5d6a1" }, "position: move 3, a1, is illegal"],
  ]) {
    await expect(search({ playouts: 10, ...options })).rejects.toThrow(message);
  }
  await expect(page.evaluate(() => engine.playouts({}))).rejects.toThrow("count must be");
  await expect(page.evaluate(() => createEngine({ threads: 0 }))).rejects.toThrow(
    "threads must be",
  );
  expect((await search({ playouts: 10 })).playouts).toBe(10);
});

test("the guided style is the default", async () => {
  const { page } = await newEngine();
  const both = await page.evaluate(() =>
    Promise.all([999, 20_000].map((playouts) => engine.search({ playouts }))),
  );
  expect(both).toMatchObject([999, 20_000].map((playouts) => ({ style: "guided", playouts })));
});
