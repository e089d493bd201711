// What the benchmarks of the site's own pages share.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../browser.js";
import { serve } from "../serve.js";
import { ROOT } from "../setup.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name */
export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** @param {() => Promise<unknown>} work */
export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * Opens the site in a new profile on the disk, as a private window would keep its databases in memory.
 * @param {(page: Page, folder: string) => Promise<void>} work It may keep files in `folder`.
 */
export async function onSite(work) {
  const folder = mkdtempSync(join(tmpdir(), "outflank-"));
  const context = await chromium.launchPersistentContext(join(folder, "profile"), {
    executablePath: findChromium(),
    args: ["--disable-gpu"],
    serviceWorkers: "block",
    reducedMotion: "reduce",
    locale: "en",
  });
  const site = await serve({ root: join(ROOT, "dist") });
  try {
    context.setDefaultTimeout(600_000);
    const page = await context.newPage();
    await page.goto(site.url);
    await work(page, folder);
  } finally {
    await Promise.all([context.close(), site.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
