// Opens pages in Chromium.
import { expect, onTestFinished, vi } from "vitest";
import { launchChromium } from "../../../scripts/browser.js";
import { serveSite } from "./hosts.js";

const DESKTOP = { width: 1280, height: 720 };

/** One for each of Vitest's workers. It ends with the pipe that drives it. */
let browser;

/** A page's first script, with which `hear` gets each task that is sent to the engine, and may change it. */
export const onEachTask = (hear) => `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.task) (${hear})(message.task);
    postMessage.call(this, message, ...rest);
  };
}`;

/** Makes a search at the top of the slider outlast any test, so that no test has to race it. */
const stretchLongestSearch = onEachTask(({ options }) => {
  if (options.playouts === 1e7) options.playouts = 1e9;
});

/** A fresh profile, and the uncaught errors of its pages. */
async function newProfile({ init, ...options } = {}) {
  // No page lives long enough for optimising its JavaScript to pay.
  browser ??= launchChromium({ args: ["--js-flags=--no-maglev --no-turbofan"] });
  const context = await (await browser).newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    viewport: DESKTOP,
    ...options,
  });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(stretchLongestSearch);
  if (init) await context.addInitScript(init);
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  return { context, errors };
}

/** A page in a fresh profile. An uncaught error on it fails the test. */
export async function newPage(options) {
  const { context, errors } = await newProfile(options);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

const sharedPages = new Map();

/**
 * A page that serves all the tests of a worker, since opening one is most of a short test's work.
 * `load` runs once. A test must leave the page as it found it.
 */
export async function sharedPage(name, load) {
  if (sharedPages.get(name)?.page.isClosed() !== false) {
    const { context, errors } = await newProfile();
    const page = await context.newPage();
    await load(page);
    sharedPages.set(name, { page, errors });
  }
  const { page, errors } = sharedPages.get(name);
  onTestFinished(() => expect(errors.splice(0)).toEqual([]));
  return page;
}

export async function visit(url, options) {
  const page = await newPage(options);
  await page.goto(url);
  return page;
}

let sharedSite;
let sharedTabIsTaken = false;

/** Ends at depth 10 the analysis that a study starts by itself, which would fill every core. */
const limitAnalysis = onEachTask(({ options }) => {
  if (options.ms === 8000) options.depth = Math.min(options.depth, 10);
});

/** Leaves the site, and forgets its other tabs, its storage and the history. */
async function wipe(page, url) {
  const context = page.context();
  if (page.isClosed()) return context.close();
  for (const other of context.pages()) if (other !== page) await other.close();
  // A dialog that has just closed may still be going back, which would interrupt this.
  await vi.waitFor(() => page.goto(`${url}licences.txt`), 60_000);
  await page.evaluate("localStorage.clear(); sessionStorage.clear(); window.name = ''");
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(url);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await devtools.send("Page.resetNavigationHistory");
  await devtools.detach();
}

/**
 * A first visit to a page of the site. It is made in a shared tab, unless the test has that already,
 * gives options that only a profile can take, or says `shared: false`.
 */
export async function visitSite(path = "", { shared = true, ...options } = {}) {
  sharedSite ??= await serveSite({ lasting: true });
  const { url } = sharedSite;
  const { viewport = DESKTOP, init, ...others } = options;
  if (!shared || sharedTabIsTaken || Object.keys(others).length > 0)
    return visit(url + path, options);
  const page = await sharedPage("site", (page) => page.context().addInitScript(limitAnalysis));
  const script = init && (await page.context().addInitScript(init));
  sharedTabIsTaken = true;
  onTestFinished(async () => {
    sharedTabIsTaken = false;
    await script?.dispose();
    await wipe(page, url);
  });
  await page.setViewportSize(viewport);
  await page.goto(url + path);
  return page;
}

/** Makes a page a hidden tab: it gets no frames, and the engine need not wait to be watched. */
export function hideTab() {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 1;
}

/** Cuts short the pause in which a move stays alone on the board. The engine's own timers are longer. */
export function hurry() {
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, ms < 1000 ? 0 : ms, ...rest);
}
