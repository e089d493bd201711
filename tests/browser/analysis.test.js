// analyse and solve, as a page on another origin uses them.
import { expect, test } from "vitest";
import { enginePage, newEngine } from "./support/engine.js";
import { BLACK_PASSES, DRAW, drawAfter, WIPEOUT } from "./support/games.js";

test("the analysis engine is fetched once, when first needed", async () => {
  const asked = [];
  const { page, search } = await enginePage({ intercept: ({ url }) => void asked.push(url) });
  const fetched = () =>
    asked.filter((url) => /analysis(_threads)?-|weights-|book-/.test(url)).length;
  for (const style of ["classic", "guided"]) await search({ style, playouts: 100 });
  expect(fetched()).toBe(0);
  await page.evaluate(
    (position) => Promise.all([engine.analyse({ depth: 1 }), engine.solve({ position })]),
    drawAfter(55),
  );
  expect(fetched()).toBe(4);
});

test.for([true, false])(
  "it runs under the manual's strict policy (isolated: %s)",
  async (isolated) => {
    const { analyse } = await enginePage({ isolated, strict: true });
    expect((await analyse({ depth: 3 })).depth).toBe(3);
  },
);

test("it gives the best move or all, and by depth the same margins however jobs overlap", async () => {
  const { page, analyse } = await newEngine({ isolated: true });
  const options = { position: "f5", depth: 13, moves: "all", book: false };
  const alone = await analyse(options);
  expect(alone).toMatchObject({ depth: 13, move: alone.moves[0].move });
  expect(alone.line[0]).toBe(alone.move);
  expect(alone.moves.map(({ move }) => move).sort()).toEqual(["d6", "f4", "f6"]);
  expect(alone.moves).toEqual(alone.moves.toSorted((a, b) => b.margin - a.margin));
  const together = await page.evaluate(
    (options) => Promise.all(Array.from({ length: 7 }, () => engine.analyse(options))),
    options,
  );
  for (const result of together) expect({ ...result, ms: alone.ms }).toEqual(alone);
  expect((await analyse({ depth: 4 })).moves).toEqual([
    { move: expect.any(String), margin: expect.any(Number), exact: false, line: expect.any(Array) },
  ]);
});

test("by depth, one thread and several give the same report", async () => {
  const reports = [];
  for (const isolated of [false, true]) {
    const { page } = await newEngine({ isolated });
    const asked = [30, 36, 42].flatMap((moves) =>
      [1, "all"].map((wanted) => ({
        position: drawAfter(moves),
        depth: moves > 40 ? 16 : 9,
        moves: wanted,
      })),
    );
    const found = await page.evaluate(
      (asked) => Promise.all(asked.map((options) => engine.analyse(options))),
      asked,
    );
    reports.push(found.map((report) => ({ ...report, ms: 0 })));
  }
  expect(reports[1]).toEqual(reports[0]);
});

test("the book answers at once, unless it is left out", async () => {
  const { analyse } = await newEngine();
  const options = { position: "d3", ms: 200, moves: "all" };
  expect(await analyse(options)).toMatchObject({ book: true, nodes: 0, moves: { length: 3 } });
  const searched = await analyse({ ...options, book: false });
  expect(searched.book).toBeUndefined();
  expect(searched.nodes).toBeGreaterThan(0);
});

test("it reports progress, and ends by time, cancel or finish", async () => {
  const { page, analyse } = await newEngine();
  expect((await analyse({ ms: 60, book: false })).ms).toBeGreaterThanOrEqual(60);
  const outcome = await page.evaluate(async () => {
    const interrupted = (how, seen) => {
      const controller = new AbortController();
      const onProgress = ({ nodes }) => seen.push(nodes) === 3 && controller.abort("enough");
      return engine.analyse({ depth: 64, [how]: controller.signal, onProgress });
    };
    const seen = [];
    const reason = await interrupted("signal", seen).catch((error) => error);
    const finished = await interrupted("finish", []);
    const early = await engine.analyse({ depth: 64, finish: AbortSignal.abort() });
    return { reason, seen, finished, early };
  });
  expect(outcome.reason).toBe("enough");
  expect(outcome.seen).toHaveLength(3);
  expect(outcome.seen[2]).toBeGreaterThan(outcome.seen[0]);
  for (const { move } of [outcome.finished, outcome.early]) {
    expect(["c4", "d3", "e6", "f5"]).toContain(move);
  }
});

test("any number of long jobs fit the memory and let a short one by; destroy rejects them", async () => {
  const { page } = await newEngine();
  const outcome = await page.evaluate(async () => {
    const many = (start) => Array.from({ length: 30 }, start);
    const long = Promise.allSettled([
      ...many(() => engine.analyse({ depth: 64 })),
      ...many(() => engine.solve({})),
    ]);
    const { depth } = await engine.analyse({ depth: 10, book: false });
    engine.destroy();
    const late = await engine.analyse({ depth: 1 }).catch(String);
    return { depth, long: (await long).map(({ reason }) => reason.name), late, restarts };
  });
  expect(outcome).toEqual({
    depth: 10,
    long: Array(60).fill("AbortError"),
    late: "AbortError: The engine was destroyed.",
    restarts: [],
  });
  await expect.poll(() => page.workers().length).toBe(0);
});

test("passes, proven margins and finished games", async () => {
  const { analyse } = await newEngine();
  expect((await analyse({ position: BLACK_PASSES, ms: 1e9 })).move).toBe("pass");
  const { moves } = await analyse({ position: drawAfter(55), ms: 1e9, moves: "all" });
  expect(moves.every(({ exact }) => exact)).toBe(true);
  const played = moves.find(({ move }) => move === drawAfter(56).slice(-2));
  expect(moves[0].margin - played.margin).toBe(4);
  await expect(analyse({ position: WIPEOUT, depth: 1 })).rejects.toThrow("the game is over");
});

test("nonsense is refused by name, and the engine goes on", async () => {
  const { analyse } = await newEngine();
  for (const [options, message] of [
    [{ depth: undefined }, "an analysis needs ms, depth or both"],
    [{ depth: 0 }, "depth must be a whole number from 1 to 64, not 0"],
    [{ ms: -1 }, "ms must be"],
    [{ moves: 2 }, 'moves must be 1 or "all", not 2'],
    [{ book: "no" }, "book must be a boolean"],
    [{ playouts: 5 }, 'analyse has no option "playouts"'],
    [{ position: "f5d6a1" }, "position: move 3, a1, is illegal"],
  ]) {
    await expect(analyse({ depth: 2, ...options })).rejects.toThrow(message);
  }
  expect((await analyse({ depth: 2 })).depth).toBe(2);
});

test("many solves at once are exact, agree with the search, and can be cancelled", async () => {
  const { page, search } = await newEngine({ isolated: true });
  const solve = (position) => page.evaluate((position) => engine.solve({ position }), position);
  expect(await solve(DRAW.slice(0, -2))).toMatchObject({ move: "b1", score: 0 });
  expect(await solve(WIPEOUT)).toMatchObject({ move: "pass", score: -64, line: [] });
  const outcome = await page.evaluate(
    async (position) => {
      const controller = new AbortController();
      const endless = Array.from({ length: 100 }, () =>
        engine.solve({ signal: controller.signal }),
      );
      await engine.analyse({ depth: 10, book: false });
      controller.abort("enough");
      const cancelled = (await Promise.allSettled(endless)).map(({ reason }) => reason);
      return { cancelled, solved: await engine.solve({ position }), restarts };
    },
    DRAW.slice(0, 88),
  );
  expect(outcome).toMatchObject({ cancelled: Array(100).fill("enough"), restarts: [] });
  const { exact } = await search({ style: "guided", position: DRAW.slice(0, 88), playouts: 1e6 });
  expect(exact).toBe(outcome.solved.score);
});
