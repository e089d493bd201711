// Sets up, builds and tests. Arguments go to Vitest, and leave the Rust tests out.

import { buildThen } from "./build-then.js";
import { run } from "./run.js";
import { ROOT, runTool } from "./setup.js";

const args = process.argv.slice(2);

async function setUpChromium() {
  const { findChromium } = await import("./browser.js");
  try {
    findChromium();
  } catch (missing) {
    if (process.env.OUTFLANK_CHROMIUM) throw missing;
    console.log("No Chromium is installed, so Playwright will fetch one...");
    await runTool("playwright-core/cli.js", ["install", "chromium", "--no-shell"]).catch(() => {
      throw missing;
    });
  }
}

await buildThen(async () => {
  await setUpChromium();
  // Tests that read the corpus are marked as ignored, so that without it they are reported as such.
  const corpus = process.env.OUTFLANK_CORPUS ? ["--", "--include-ignored"] : [];
  if (args.length === 0) await run("cargo", ["test", "--locked", ...corpus], { cwd: ROOT });
  const project = args.includes("--project") ? [] : ["--project=unit", "--project=browser"];
  await runTool("vitest/vitest.mjs", ["run", ...project, ...args]);
});
