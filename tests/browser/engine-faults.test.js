// What the engine does when its workers or its download fail.
import { expect, test } from "vitest";
import { cutOff, KEPT } from "./support/damage.js";
import { enginePage } from "./support/engine.js";
import { watchWorkers } from "./support/workers.js";

const faulty = (sabotage, isolated = true) =>
  enginePage({ isolated, threads: 3, init: `(${watchWorkers})(); window.sabotage = ${sabotage};` });

const state = (page) => page.evaluate(() => ({ threads: engine.threads, restarts }));

test("if the pool cannot start, the engine runs on one thread", async () => {
  const { page, search } = await faulty((name) => (name.endsWith("pool") ? "throw 'no';" : ""));
  expect((await search({ playouts: 50_000 })).playouts).toBe(50_000);
  expect(await state(page)).toMatchObject({ threads: 1, restarts: [{ threads: 1 }] });
  expect(await page.evaluate(() => engine.sharedMemory)).toBe(false);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a trap in the middle of a search costs only a restart", async () => {
  const { page } = await faulty(() => "");
  const result = await page.evaluate(() => {
    // With its heap overwritten, the first pool follows pointers out of its memory.
    const wreck = () => workers[0].memory.fill(0xf0, 1 << 20, 16 << 20);
    return engine.search({ playouts: 600_000, onProgress: wreck });
  });
  expect(result).toMatchObject({ playouts: 600_000, style: "guided" });
  expect(await state(page)).toMatchObject({ threads: 3, restarts: [{ threads: 3 }] });
  await expect.poll(() => page.workers().length).toBe(3);
});

test("a worker that the browser kills in silence is replaced", async () => {
  const { page } = await faulty(() => "", false);
  await page.clock.install();
  await page.evaluate(() => {
    workers[0].terminate();
    window.searching = engine.search({ style: "classic", playouts: 1000 });
  });
  await page.clock.runFor(16_000);
  expect((await page.evaluate(() => searching)).playouts).toBe(1000);
  expect((await state(page)).restarts).toEqual([
    { reason: "a worker stopped answering", threads: 3 },
  ]);
});

test("workers that keep failing end in an error, and a later search tries again", async () => {
  const { page, search } = await faulty(() => "", false);
  await page.evaluate(() => {
    window.sabotage = () => "throw new Error('out of luck');";
    workers[0].dispatchEvent(new ErrorEvent("error"));
    window.searching = engine.search(endless).catch(({ message, cause }) => [message, cause]);
  });
  expect(await page.evaluate(() => searching)).toEqual([
    "The engine could not start, or keeps stopping.",
    expect.stringContaining("out of luck"),
  ]);
  await page.evaluate("window.sabotage = undefined");
  expect((await search({ playouts: 10 })).playouts).toBe(10);
});

test("a failed download says so, and can be retried", async () => {
  let down = true;
  const intercept = ({ url }, response) =>
    down && url.endsWith(".wasm") && response.writeHead(503).end();
  const { page } = await enginePage({ intercept, start: false });
  const threads = () => page.evaluate(async () => (await createEngine({ threads: 2 })).threads);
  await expect(threads()).rejects.toThrow("could not be downloaded (HTTP status 503)");
  down = false;
  expect(await threads()).toBe(2);
});

test("a workers' script that is cut off says so, and can be retried", async () => {
  let cutting = true;
  const intercept = ({ url }, response) =>
    cutting && /playing-.*\.js$/.test(url) && cutOff(url, response);
  const { page } = await enginePage({ intercept, start: false });
  const threads = () => page.evaluate(async () => (await createEngine({ threads: 1 })).threads);
  await expect(threads()).rejects.toThrow("engine could not be downloaded (the file is damaged)");
  cutting = false;
  expect(await threads()).toBe(1);
});

test("a browser without SIMD is told which versions work", async () => {
  const init = "WebAssembly.validate = () => false";
  await expect(enginePage({ init })).rejects.toThrow(/WebAssembly SIMD.*Safari 16\.4/);
});

const ANALYSIS_FILES = {
  script: /analysis-.*\.js$/,
  module: /analysis.*\.wasm$/,
  weights: /weights-.*\.bin$/,
  book: /book-.*\.bin$/,
};

test("analysis says when a file is missing or damaged, and gets past a cached copy", async () => {
  const broken = [ANALYSIS_FILES.script, ANALYSIS_FILES.weights, ANALYSIS_FILES.book];
  let answer = (_, response) => response.writeHead(404, KEPT).end();
  const intercept = ({ url }, response) =>
    broken.some((file) => file.test(url)) && answer(url, response);
  const { page, search } = await enginePage({ intercept, isolated: true, threads: 2 });
  const analyse = () => page.evaluate(() => engine.analyse({ depth: 2 }).catch(String));
  const failed = (why) => `Error: The analysis engine could not be downloaded (${why}).`;

  expect(await analyse()).toBe(failed("HTTP status 404"));
  answer = cutOff;
  for (; broken.length > 0; broken.shift()) {
    await expect.poll(analyse).toBe(failed("the file is damaged"));
  }
  expect((await search({ playouts: 10 })).playouts).toBe(10);

  // The cache now holds half of the book, and a new page knows nothing of that.
  const script = await page.evaluate(
    () => performance.getEntries().find(({ name }) => name.endsWith("/engine.js")).name,
  );
  await page.reload();
  const depth = await page.evaluate(`import("${script}").then(async ({ createEngine }) =>
    (await (await createEngine({ threads: 2 })).analyse({ depth: 2, book: false })).depth)`);
  expect(depth).toBe(2);
  await expect.poll(() => page.workers().length).toBe(4);
});

test("a stalled download holds up no search, can be cancelled, and is given up", async () => {
  let stalls = 1;
  const intercept = ({ url }) => ANALYSIS_FILES.module.test(url) && stalls-- > 0;
  const { page, analyse, search } = await enginePage({ intercept });
  await page.clock.install();
  const cancelled = await page.evaluate(() => {
    window.waiting = engine.solve({}).catch(String);
    const controller = new AbortController();
    const analysing = engine.analyse({ depth: 2, signal: controller.signal });
    controller.abort("enough");
    return analysing.catch(String);
  });
  expect(cancelled).toBe("enough");
  expect((await search({ playouts: 10 })).playouts).toBe(10);
  await expect.poll(() => stalls).toBe(0);
  await page.clock.runFor(15_000);
  expect(await page.evaluate(() => waiting)).toMatch("the connection stalled");
  await page.clock.runFor(1000);
  expect((await analyse({ depth: 2 })).depth).toBe(2);
});

test("an analysis outlives its worker, with the same result and no second download", async () => {
  const asked = [];
  const intercept = ({ url }) => void asked.push(url);
  const { page, analyse } = await enginePage({
    intercept,
    threads: 1,
    init: `(${watchWorkers})()`,
  });
  const options = { position: "f5d6", depth: 12, moves: "all" };
  const { moves } = await analyse(options);
  const downloads = asked.length;
  const rerun = await page.evaluate((options) => {
    const analysing = engine.analyse(options);
    workers.at(-1).dispatchEvent(new ErrorEvent("error", { message: "gone" }));
    return analysing;
  }, options);
  expect(rerun.moves).toEqual(moves);
  expect(await state(page)).toEqual({ threads: 1, restarts: [{ reason: "gone", threads: 1 }] });
  expect(asked).toHaveLength(downloads);
});
