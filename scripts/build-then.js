// What each of npm's scripts begins with. This file can import no npm package.
import { checkNode, installPackages } from "./setup.js";

/**
 * Installs the packages, builds dist/, and goes on to `next`. A failure prints only its message.
 * @param {() => unknown} [next]
 */
export async function buildThen(next) {
  try {
    checkNode(process.versions.node);
    await installPackages();
    const { buildSite } = await import("./site.js");
    await buildSite();
    await next?.();
  } catch (error) {
    console.error(`\n${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
