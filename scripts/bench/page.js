// A page in Chromium or Firefox that can reach the built engine and its bare wasm.
import { cpus } from "node:os";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox } from "../browser.js";
import { serve } from "../serve.js";
import { ROOT } from "../setup.js";

/** @typedef {Awaited<ReturnType<typeof openBench>>} Bench */

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-component-update"];

const PAGE = `<!doctype html><script type="module">
  import { createEngine } from "/dist/engine.js";
  const engines = {};
  window.call = async (threads, method, options) => {
    engines[threads] ??= await createEngine({ threads });
    if (engines[threads].threads !== threads) throw new Error("This browser gives no threads.");
    const began = performance.now();
    const result = await engines[threads][method](options);
    const score = result.score ?? result.moves?.[0].margin;
    return { move: result.move, score, playouts: result.playouts ?? options.count, ms: performance.now() - began };
  };
  window.timeSearches = async (times, options) => {
    const began = performance.now();
    for (let seed = 0; seed < times; seed++) await call(1, "search", { ...options, seed });
    return (performance.now() - began) / times;
  };
  let twin;
  window.searchTwice = async (options) => {
    twin ??= await createEngine({ threads: 1 });
    const began = performance.now();
    const [one, other] = await Promise.all([call(1, "search", options), twin.search(options)]);
    return (one.playouts + other.playouts) / (performance.now() - began);
  };
  window.timeToStop = async (threads, style, position) => {
    const [method, brief, long] = style === "master"
      ? ["analyse", { depth: 1 }, { ms: 1e9, book: false }]
      : ["search", { style, playouts: 1 }, { style, playouts: 1e7 }];
    await call(threads, method, brief);
    const controller = new AbortController();
    const search = engines[threads][method]({ ...long, position, finish: controller.signal });
    await new Promise((resolve) => setTimeout(resolve, 100 + 100 * Math.random()));
    const began = performance.now();
    controller.abort();
    await search;
    return performance.now() - began;
  };
  // On the page's own thread, where a profiler and the size of the memory can be had.
  const wasm = await import("/www/wasm/single/outflank.js");
  const { memory } = await wasm.default({ module_or_path: "/www/wasm/single/outflank_bg.wasm" });
  window.bareSearch = (threads, options) => {
    const engine = new wasm.Engine(threads);
    const search = engine.search(options);
    while (!search.run(10));
    const { ms } = engine.conclude(search);
    engine.free();
    return { ms, bytes: memory.buffer.byteLength };
  };
  window.barePlayouts = (count, style) =>
    new wasm.Playouts("", count, "batch", undefined, style).run(Infinity);
</script>`;

/**
 * @param {"chrome" | "firefox"} name
 * @param {string} root A checkout that has been built.
 */
export async function openBench(name, root = ROOT) {
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({
    browser: name,
    executablePath: name === "chrome" ? findChromium() : findFirefox(),
    args: name === "chrome" ? [...QUIET, ...sandbox] : [],
    // Over a pipe the browser ends with this process, even if that is killed.
    pipe: name === "chrome",
    protocolTimeout: 900_000,
  });
  const [isolated, plain] = [
    await openPage(browser, root, true),
    await openPage(browser, root, false),
  ];
  await isolated.page.bringToFront();
  return {
    ...isolated,
    /** The same on a page without isolation, whose workers share no memory. */
    plain,
    description: `${await browser.version()} on ${cpus()[0]?.model}, ${cpus().length} cores`,
    async close() {
      await browser.close();
      await Promise.all([isolated.site.close(), plain.site.close()]);
    },
  };
}

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} root
 * @param {boolean} isolated
 */
async function openPage(browser, root, isolated) {
  const site = await serve({
    root,
    isolated,
    intercept: ({ url }, response) =>
      url === "/" && response.setHeader("Content-Type", "text/html").end(PAGE),
  });
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.waitForFunction("window.barePlayouts");

  /** @type {(name: string, ...args: unknown[]) => Promise<unknown>} */
  const invoke = (name, ...args) => page.evaluate(`${name}(...${JSON.stringify(args)})`);
  return {
    page,
    site,
    /**
     * Calls the public engine, timed from the page.
     * @type {(threads: number, method: string, options: object) => Promise<{ move: string, score: number, playouts: number, ms: number }>}
     */
    call: async (...args) => Object(await invoke("call", ...args)),
    /**
     * Searches on one thread, with the batches that `threads` would have.
     * @type {(threads: number, options: object) => Promise<{ ms: number, bytes: number }>}
     */
    bareSearch: async (...args) => Object(await invoke("bareSearch", ...args)),
    /**
     * The rate of two searches that share nothing, which is the most that two threads could give.
     * @type {(options: object) => Promise<number>}
     */
    searchTwice: async (options) => Number(await invoke("searchTwice", options)),
    /**
     * The mean milliseconds of so many searches on one thread.
     * @type {(times: number, options: object) => Promise<number>}
     */
    timeSearches: async (...args) => Number(await invoke("timeSearches", ...args)),
    /** @type {(threads: number, style: string, position: string) => Promise<number>} */
    timeToStop: async (...args) => Number(await invoke("timeToStop", ...args)),
    /** @type {(count: number, style: string) => Promise<unknown>} */
    barePlayouts: (...args) => invoke("barePlayouts", ...args),
  };
}
