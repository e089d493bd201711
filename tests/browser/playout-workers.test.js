// The workers that a page without shared memory reaches by message.
import { expect, test } from "vitest";
import { boardOn } from "./support/board.js";
import { enginePage } from "./support/engine.js";
import { visit } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";
import { hostPage } from "./support/ways.js";
import { someWorkerHasAnswered, watchWorkers } from "./support/workers.js";

const watched = (threads, sabotage = () => "") =>
  enginePage({ threads, init: `(${watchWorkers})(); window.sabotage = ${sabotage};` });

/** Searches until `isEnough` holds of the page's playout workers, and gives the result. */
const searchUntil = (page, isEnough, style = "classic") =>
  page.evaluate(`{
    const finish = new AbortController();
    const onProgress = () => (${isEnough})(workers.slice(1)) && finish.abort();
    engine.search({ ...endless, style: "${style}", finish: finish.signal, onProgress });
  }`);

const allHaveAnswered = (workers) =>
  workers.length === engine.threads - 1 && workers.every(({ answers }) => answers > 0);

const running = (page) => page.evaluate(() => workers.filter(({ stopped }) => !stopped).length);

function expectSound({ moves, playouts }) {
  expect(moves.reduce((sum, move) => sum + move.playouts, 0)).toBe(playouts);
}

test("a search starts only the workers that it gains from", async () => {
  const { page, search } = await watched(16);
  for (const options of [{ playouts: 20_000, style: "guided" }, { playouts: 90_000 }, { ms: 10 }]) {
    await search(options);
  }
  expect(await running(page)).toBe(1);
  await search({ playouts: 50_000, style: "guided" });
  await expect.poll(() => running(page)).toBe(3);
});

test.for([8, 16])("%i threads all play, and their playouts are counted once", async (threads) => {
  const { page, search } = await watched(threads);
  for (const style of ["guided", "classic"]) {
    expectSound(await searchUntil(page, allHaveAnswered, style));
    const result = await search({ style, position: "f5", playouts: 400_001 });
    expect(result.playouts).toBe(400_001);
    expectSound(result);
  }
  expect(await page.evaluate(() => [workers.length, restarts])).toEqual([threads, []]);
});

test("a worker that is killed in silence holds no search up, and is replaced", async () => {
  const { page, search } = await watched(2);
  await searchUntil(page, allHaveAnswered);
  await page.evaluate(() => Object.getPrototypeOf(Worker).prototype.terminate.call(workers[1]));
  expect((await search({ playouts: 500_000 })).playouts).toBe(500_000);
  expectSound(await searchUntil(page, (workers) => workers[1]?.answers > 0));
  expect(await page.evaluate(() => [workers[1].stopped, restarts])).toEqual([true, []]);
});

test("idle workers are stopped, and the next search starts others", async () => {
  const { page } = await watched(3);
  await searchUntil(page, allHaveAnswered);
  await expect.poll(() => page.workers().length).toBe(1);
  await searchUntil(page, (workers) => workers[3]?.answers > 0);
  expect(await running(page)).toBe(3);
});

test("a worker that traps costs a restart, and one that keeps failing leaves one thread", async () => {
  const trap = (name) =>
    name.endsWith("pool") ? "MessagePort.prototype.postMessage = () => { throw 'no'; };" : "";
  const { page } = await watched(2, trap);
  expectSound(await searchUntil(page, () => restarts.length === 2));
  expect(await page.evaluate(() => restarts.map(({ threads }) => threads))).toEqual([2, 1]);
  expect(await running(page)).toBe(1);
});

test("a visitor plays a whole game in a script tag on an ordinary page, on every core", async () => {
  const init = `(${watchWorkers})()`;
  const board = boardOn(await visit(await hostPage("A script tag"), { init }));
  await board.set("playouts", "100000");
  expectLegal(await board.playOut("black"));
  expect(await board.page.evaluate(someWorkerHasAnswered)).toBe(true);
});
