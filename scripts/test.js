// Sets up, builds and tests. Arguments go to Vitest, and leave the Rust tests out.
import { run } from "./run.js";
import { buildThen, ROOT, runTool } from "./setup.js";

const args = process.argv.slice(2);

await buildThen(async () => {
  if (args.length === 0) await run("cargo", ["test", "--locked"], { cwd: ROOT });
  const project = args.includes("--project") ? [] : ["--project", "quick"];
  await runTool("vitest/vitest.mjs", ["run", ...project, ...args]);
});
