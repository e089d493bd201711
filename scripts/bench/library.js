// Times My games in Chromium, with libraries of whole games.
// docs/inside/performance.md has the figures.
// Usage: npm run build && node scripts/bench/library.js [GAMES...]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, replay } from "../../www/wasm/rules/outflank.js";
import { ROOT } from "../setup.js";
import { button, onSite, seconds } from "./site.js";
import { median } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */

const ROUNDS = 5;
/** About as many as `localStorage` holds. */
const SEEDED_AT_ONCE = 10_000;

initSync({ module: readFileSync(join(ROOT, "www/wasm/rules/outflank_bg.wasm")) });

/**
 * Different games, each with its own last few moves.
 * @param {string} line
 * @returns {Generator<string>}
 */
function* gamesAfter(line) {
  const legal = replay(line).plies.at(-1)?.legal ?? [];
  if (legal.length === 0) yield line;
  for (const square of legal) yield* gamesAfter(line + square);
}

/**
 * The seconds from a click on My games, in a page just loaded, to the frame after its rows appear.
 * @param {Page} page
 */
async function openMyGames(page) {
  await page.reload();
  await button(page, "Menu").click();
  await page.evaluate("document.querySelector('outflank-game').ready");
  return button(page, "My games").evaluate(async (/** @type {HTMLElement} */ item) => {
    const start = performance.now();
    item.click();
    while (!document.querySelector("button.game-row")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  });
}

/** @param {Page} page */
async function heapMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

/** @param {Page} page @param {number} count */
async function measure(page, count) {
  const games = gamesAfter("f5d6c3d3c4");
  let migrate = 0;
  for (let left = count; left > 0; left -= SEEDED_AT_ONCE) {
    const lines = Array.from({ length: Math.min(left, SEEDED_AT_ONCE) }, () => games.next().value);
    await page.evaluate((lines) => {
      for (const [index, position] of lines.entries()) {
        const save = { version: 1, position, date: new Date(1.7e12 + index * 6e4) };
        localStorage.setItem(`outflank-game:${position}`, JSON.stringify(save));
      }
    }, lines);
    migrate += await openMyGames(page);
  }
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await openMyGames(page));
  const open = median(times);
  const heap = await heapMegabytes(page);
  const search = await seconds(async () => {
    await page.getByRole("searchbox").fill("nobody");
    await page.waitForFunction(() => !document.querySelector(".game-row"));
  });

  const download = page.waitForEvent("download");
  const backUp = await seconds(() =>
    button(page, "Export all")
      .click()
      .then(() => download),
  );
  const file = await (await download).path();
  await page.evaluate(() => void indexedDB.deleteDatabase("outflank/outflank-game"));
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Open").click();
  const restore = await seconds(async () => {
    await page.getByLabel("Choose files").setInputFiles(file);
    await page.getByText(`${count.toLocaleString("en")} games added`).waitFor();
  });
  return { open, "heap, MB": heap, search, export: backUp, restore, migrate };
}

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000];
for (const count of counts) {
  await onSite(async (page) => {
    const figures = Object.entries(await measure(page, count));
    const listed = figures.map(([name, figure]) => `${name} ${figure.toFixed(2)}`);
    console.log(`${count} games: ${listed.join("; ")}`);
  });
}
