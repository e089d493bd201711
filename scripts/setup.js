// What a fresh clone needs before anything else. This file can import no npm package.
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { output, run } from "./run.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} file */
const modified = (file) => statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Runs a script of an installed package, which needs no shell on any system.
 * @param {string} script Its path under node_modules.
 * @param {string[]} args
 */
export const runTool = (script, args) =>
  run(process.execPath, [join(ROOT, "node_modules", script), ...args], { cwd: ROOT });

/**
 * Refuses the versions on which the bundler does not run.
 * @param {string} version
 */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(
    `Outflank needs Node 22.12 or later, or 20.19 (https://nodejs.org), not ${version}.`,
  );
}

/** On such a version npm silently leaves out the bundler's native part, and no upgrade adds it. */
function packagesWork() {
  const installed = modified("node_modules/.package-lock.json");
  const bundler = join(ROOT, "node_modules/vite/dist/node/index.js");
  return (
    installed > 0 &&
    installed >= modified("package-lock.json") &&
    output(process.execPath, [bundler]) !== undefined
  );
}

export async function installPackages() {
  if (packagesWork()) return;
  console.log("Installing the npm packages...");
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  await run("npm", args, {
    cwd: ROOT,
    shell: process.platform === "win32",
    stdio: ["ignore", 2, 2],
  }).catch(() => {
    throw new Error("The npm packages could not be installed. Check the network, then run: npm ci");
  });
}
