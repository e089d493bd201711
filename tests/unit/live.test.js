// Live analysis, against an engine whose every answer the test gives.
import { beforeEach, expect, test, vi } from "vitest";
import { Study } from "../../www/features/study/study";
import { Depth } from "../../www/features/study/view/depth";
import { game as t } from "../../www/strings/en/game";
import { cursorOn, sessionOn } from "./support/boards.js";

const searches = vi.hoisted(() => []);
vi.mock("../../www/engine", () => ({
  createEngine: async () => ({
    threads: 2,
    destroy() {},
    analyse: (options) => new Promise((resolve) => searches.push({ ...options, resolve })),
  }),
}));

/** White is to move, so these margins are the opposite of the study's. */
const analysis = (depth, margins, more) => ({
  depth,
  line: Object.keys(margins).slice(0, 1),
  moves: Object.entries(margins).map(([move, margin]) => ({
    move,
    margin: Number(margin),
    line: [move],
    exact: typeof margin === "string",
  })),
  ...more,
});
const ESTIMATE = { d6: 1.5, f6: 1, f4: -4 };

let session;
let study;
const next = () => vi.waitFor(() => searches.shift() ?? Promise.reject(), { interval: 1 });
const shown = () =>
  study.analysis.moves.map(({ square, value }) => [square, value.margin, value.exact]);

/** The words of a view that has no hooks. */
function wordsIn(node) {
  if (typeof node === "string") return node;
  if (Array.isArray(node)) return node.map(wordsIn).join("");
  if (typeof node?.type === "function") return wordsIn(node.type(node.props));
  return node?.props ? wordsIn(node.props.children) : "";
}

beforeEach(() => {
  searches.length = 0;
  session = sessionOn(cursorOn("f5"), { mode: "study", showSearch: true }, { running: true });
  study = new Study(session);
  session.lead(study);
  return () => session.lead(null);
});

test("it ends by itself, goes deeper when asked, and never shows less than it knew", async () => {
  const brief = await next();
  expect(brief).toMatchObject({ ms: 8000, moves: "all" });
  brief.resolve(analysis(16, ESTIMATE));
  await expect.poll(() => study.live.task).toBe(null);

  study.live.ask("deeper");
  const deeper = await next();
  expect([deeper.ms > 86_400_000, deeper.book]).toEqual([true, false]);
  deeper.onProgress(analysis(3, { f4: 9, d6: 0, f6: 0 }));
  expect(study.analysis).toMatchObject({ depth: 16, line: ["d6"] });
  deeper.onProgress(analysis(17, ESTIMATE));
  study.live.stop();
  expect([deeper.signal.aborted, study.live.task, study.analysis.depth]).toEqual([true, null, 17]);
});

test("a search takes the book's place when it is asked for", async () => {
  (await next()).resolve(analysis(20, ESTIMATE, { book: true }));
  await expect.poll(() => study.analysis?.book).toBe(true);
  study.live.ask("deeper");
  (await next()).onProgress(analysis(10, ESTIMATE));
  expect(study.analysis).toMatchObject({ depth: 10, book: undefined });
});

test("Solve settles the position, which stays settled, and no estimate tops its proof", async () => {
  (await next()).onProgress(analysis(16, ESTIMATE));
  study.live.ask("solve");
  const solve = await next();
  const proof = { atLeast: -4, done: 1, total: 3 };
  solve.onProgress(analysis(12, { f6: 0 }, { proof }));
  expect([solve.moves, study.live.task.progress.proof, study.analysis.depth]).toEqual([
    1,
    proof,
    16,
  ]);
  solve.resolve(analysis(59, { f6: "0" }));
  await expect.poll(() => study.analysis.value.exact).toBe(true);
  const settled = [
    ["f6", 0, true],
    ["d6", 0, false],
    ["f4", 4, false],
  ];
  expect(shown()).toEqual(settled);
  session.goTo(0);
  session.goTo(1);
  expect(shown()).toEqual(settled);
});

test("a position is exact only once every move is", async () => {
  const brief = await next();
  brief.onProgress(analysis(59, { ...ESTIMATE, d6: "2" }));
  expect([study.analysis.value.exact, study.live.isComplete]).toEqual([false, false]);
  brief.onProgress(analysis(59, { d6: "2", f6: "0", f4: "-8" }));
  expect([study.analysis.value.exact, study.live.isComplete]).toEqual([true, true]);
});

test.for([
  ["the board moves on", () => session.goTo(0)],
  ["the analysis is switched off", () => session.set({ showSearch: false })],
])("a search without end stops when %s, and does not come back", async ([, leave]) => {
  await next();
  study.live.ask("solve");
  const solve = await next();
  leave();
  expect(solve.signal.aborted).toBe(true);
  session.set({ showSearch: true });
  session.goTo(1);
  expect(await next()).toMatchObject({ ms: 8000, position: solve.position });
});

test("Solve says what is proven, and no margin until there is one", async () => {
  await next();
  study.live.ask("solve");
  const solve = await next();
  const said = (proof) => {
    solve.onProgress(analysis(59, { d6: 2 }, { ms: 3500, proof }));
    return wordsIn(Depth({ session, study, t }));
  };
  expect(said({ atLeast: -64, done: 0, total: 3 })).toMatch(
    /Solving: 3 s.*0 of 3 moves proven. With/,
  );
  expect(said({ atLeast: -4, done: 1, total: 3 })).toContain(
    "1 of 3 moves proven. White is sure of at least −4.",
  );
});
