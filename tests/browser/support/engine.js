import { visit } from "./chromium.js";
import { serveHost, serveSite, strictPolicy } from "./hosts.js";

/**
 * A page with `createEngine` from another origin and, unless `start` is false, an `engine` whose
 * restarts are listed in `restarts`. `endless` is a search that no test waits for.
 */
export async function enginePage({
  isolated = false,
  threads,
  start = true,
  intercept,
  init,
  strict = false,
} = {}) {
  const site = await serveSite({ intercept });
  const headers = strict ? strictPolicy(site.url) : {};
  const page = await visit(await serveHost("", { isolated, headers }), { init });
  await page.evaluate(`import("${site.url}engine.js").then((module) => {
    window.createEngine = module.createEngine;
    window.endless = { style: "classic", playouts: 1e9 };
    window.restarts = [];
  })`);
  const create = async (threads) => {
    window.engine = await createEngine({ threads, onRestart: (restart) => restarts.push(restart) });
  };
  if (start) await page.evaluate(create, threads);
  const search = (options) =>
    page.evaluate((options) => engine.search({ style: "classic", ...options }), options);
  const analyse = (options) => page.evaluate((options) => engine.analyse(options), options);
  return { page, search, analyse };
}
