// Times My games in Chromium, with libraries of whole games. docs/formats.md has the figures.
// Usage: npm run build && node scripts/bench/library.js [GAMES...]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { initSync, replay } from "../../www/wasm/rules/outflank.js";
import { findChromium } from "../browser.js";
import { serve } from "../serve.js";
import { ROOT } from "../setup.js";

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

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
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
  const open = times.toSorted((a, b) => a - b)[ROUNDS >> 1];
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

const site = await serve({ root: join(ROOT, "dist") });
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000];
try {
  for (const count of counts) {
    // A private window would keep its databases in memory.
    const profile = mkdtempSync(join(tmpdir(), "outflank-"));
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      args: ["--disable-gpu"],
      serviceWorkers: "block",
      locale: "en",
    });
    try {
      context.setDefaultTimeout(0);
      const page = await context.newPage();
      await page.goto(site.url);
      const figures = Object.entries(await measure(page, count));
      console.log(
        `${count} games: ${figures.map(([name, x]) => `${name} ${x?.toFixed(2)}`).join("; ")}`,
      );
    } finally {
      await context.close();
      rmSync(profile, { recursive: true, force: true });
    }
  }
} finally {
  await site.close();
}
