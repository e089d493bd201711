// A page with `createEngine` from another origin, and an `engine` whose restarts are listed in
// `restarts`. `endless` is a search that no test waits for.
import { onTestFinished } from "vitest";
import { serveHost, serveSite, strictPolicy } from "./hosts.js";
import { newPage, sharedPage } from "./pages.js";

async function load(page, { isolated, intercept, strict, lasting }) {
  const site = await serveSite({ intercept, lasting });
  const headers = strict ? strictPolicy(site.url) : {};
  await page.goto(await serveHost("", { isolated, headers, lasting }));
  await page.evaluate(`import("${site.url}engine.js").then((module) => {
    window.createEngine = module.createEngine;
    window.endless = { style: "classic", playouts: 1e9 };
  })`);
}

async function startEngine(threads) {
  window.restarts = [];
  window.engine?.destroy();
  window.engine = await createEngine({ threads, onRestart: (restart) => restarts.push(restart) });
}

const engineOn = (page) => ({
  page,
  search: (options) =>
    page.evaluate((options) => engine.search({ style: "classic", ...options }), options),
  analyse: (options) => page.evaluate((options) => engine.analyse(options), options),
});

/** A page of its own, which has no `engine` if `start` is false. */
export async function enginePage({ threads, start = true, init, ...host } = {}) {
  const page = await newPage({ init });
  await load(page, host);
  if (start) await page.evaluate(startEngine, threads);
  return engineOn(page);
}

/** A new engine on a shared page. */
export async function newEngine({ isolated = false, threads } = {}) {
  const name = isolated ? "isolated engine" : "engine";
  const page = await sharedPage(name, (page) => load(page, { isolated, lasting: true }));
  await page.evaluate(startEngine, threads);
  onTestFinished(() => page.evaluate("engine.destroy()"));
  return engineOn(page);
}
