// Times the explorer in Chromium, with archives of 50 WTHOR files.
// docs/inside/performance.md has the figures.
// Usage: npm run build && OUTFLANK_CORPUS=FOLDER node scripts/bench/explorer.js [GAMES...]
// Memory is read from /proc, so it is measured only on Linux.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { button, onSite, seconds } from "./site.js";
import { median } from "./table.js";
import { writeArchive } from "./wthor.js";

/** @typedef {import("playwright-core").Page} Page */

const SETTLED = '.explorer-found[aria-busy="false"] table';

/** It looks at every frame, where a locator would look less and less often. */
const shown = (/** @type {Page} */ page, /** @type {string} */ selector) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector);

/** The megabytes that the browser's processes have to themselves, workers and wasm memory included. */
function megabytes() {
  if (!existsSync("/proc")) return Number.NaN;
  const all = readdirSync("/proc").flatMap((id) => {
    try {
      const status = readFileSync(`/proc/${Number(id)}/status`, "utf8");
      const field = (/** @type {string} */ name) =>
        Number(status.match(`${name}:\\s*(\\d+)`)?.[1] ?? 0);
      return { id: Number(id), parent: field("PPid"), kilobytes: field("RssAnon") };
    } catch {
      // It is no process, or has ended.
      return [];
    }
  });
  /** @type {(id: number) => number} */
  const below = (id) =>
    all
      .filter(({ parent }) => parent === id)
      .reduce((sum, it) => sum + it.kilobytes + below(it.id), 0);
  return below(process.pid) / 1024;
}

/**
 * For each move of a line, the milliseconds from playing it until its table is on the page.
 * @param {Page} page
 * @param {string[]} line
 */
const playThrough = (page, line) =>
  page.locator("outflank-game").evaluate(async (host, line) => {
    const game = /** @type {import("../../www/element").OutflankGame} */ (host);
    while (game.undo());
    const found = /** @type {Element} */ (document.querySelector(".explorer-found"));
    const settled = async () => {
      // The page is drawn in a task of its own, which says that the table is out of date.
      await new Promise((resolve) => setTimeout(resolve));
      if (found.ariaBusy === "false") return;
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (found.ariaBusy === "false") resolve(watcher.disconnect());
        });
        watcher.observe(found, { attributes: true });
      });
      found.getBoundingClientRect();
    };
    const times = [];
    for (const square of line) {
      await settled();
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      if (!game.play(square)) throw new Error(`${square} could not be played.`);
      await settled();
      times.push(performance.now() - start);
    }
    return times;
  }, line);

/** @param {Page} page @param {ReturnType<typeof writeArchive>} archive @param {number} count */
async function measure(page, { files, line }, count) {
  const analysis = page.getByRole("switch", { name: "Analysis" });
  await button(page, "Study").click();
  await analysis.click();
  await button(page, "More").click();
  await button(page, "Open").click();
  await page.getByLabel("Choose files").waitFor({ state: "attached" });
  await page.waitForTimeout(1000);
  const before = megabytes();
  let peak = before;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytes());
  }, 200);
  await page.evaluate(`
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });`);

  const index = await seconds(async () => {
    await page.getByLabel("Choose files").setInputFiles(files);
    await shown(page, ".archives-line");
    await button(page, "Explore").click();
    await shown(page, SETTLED);
  });
  // Every game must be there.
  await page.locator(SETTLED).getByText(count.toLocaleString("en")).waitFor();
  const longest = await page.evaluate("longest");
  const moves = await playThrough(page, line);
  clearInterval(sampler);
  const stored = await page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0);

  await analysis.click();
  const analysing = await playThrough(page, line);
  await analysis.click();
  await page.getByRole("group", { name: "Reversi" }).press("Home");
  await button(page, "Filter").click();
  const filter = await seconds(async () => {
    await page.getByLabel("Player", { exact: true }).fill("ta");
    await shown(page, ".explorer-players");
  });
  await button(page, "Clear the filter").click();
  await button(page, "Notes").click();

  await page.reload();
  await analysis.click();
  const later = await seconds(async () => {
    await button(page, "Explorer").click();
    await shown(page, SETTLED);
  });
  return {
    "from choosing the files to the table, s": index.toFixed(1),
    "the page thread's longest task meanwhile, ms": longest || "under 50",
    "a move, median and slowest, ms": [median(moves), Math.max(...moves)].map(Math.round),
    "the same while the engine analyses, ms": [median(analysing), Math.max(...analysing)].map(
      Math.round,
    ),
    "a new player in the filter, s": filter.toFixed(2),
    "the first table of a later visit, s": later.toFixed(2),
    "most memory added, MB": Math.round(peak - before),
    "storage, MB": Math.round(stored / 2 ** 20),
  };
}

const corpus = process.env.OUTFLANK_CORPUS;
if (!corpus) throw new Error("Set OUTFLANK_CORPUS to a folder that has records/WTH_1984.wtb.");
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [13e3, 130e3, 390e3];
for (const count of counts) {
  await onSite(async (page, folder) => {
    const figures = await measure(page, writeArchive(corpus, folder, count), count);
    console.log(`\n${count} games, at a load of ${loadavg()[0]?.toFixed(1)}`);
    for (const [name, figure] of Object.entries(figures)) console.log(`  ${name}: ${figure}`);
  });
}
