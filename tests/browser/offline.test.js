// The site on a host that sends no headers, under a path of its own, as GitHub Pages serves it.
import { randomUUID } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildServiceWorker } from "../../scripts/site.js";
import { boardOn } from "./support/board.js";
import { cutOff } from "./support/damage.js";
import { DIST, serveSite, temporaryFolder } from "./support/hosts.js";
import { newPage } from "./support/pages.js";

/** `intercept` also gets the folder that is deployed. */
async function deploy(intercept) {
  const root = temporaryFolder();
  const folder = join(root, "some/path");
  cpSync(DIST, folder, { recursive: true });
  const site = await serveSite({
    root,
    headers: {},
    intercept: (...pair) => intercept?.(...pair, folder),
  });
  const page = await newPage({ serviceWorkers: "allow" });
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  return { folder, url: `${site.url}some/path/`, page, board: boardOn(page), loads };
}

const untilIsolated = (page) => page.waitForFunction(() => crossOriginIsolated);
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Deploys a version whose page differs, and in which the Embed dialog's file has a new name. */
async function redeploy(folder, title) {
  const assets = join(folder, "assets");
  const dialog = readdirSync(assets).find((name) => name.startsWith("embed-dialog"));
  renameSync(join(assets, dialog), join(assets, `new-${dialog}`));
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace(/<title>.*</, `<title>${title}<`));
  await buildServiceWorker(folder);
}

/** Has the browser look for a new version, and returns how its worker ends up. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting ?? active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

test("one reload brings shared memory, and then the site is installable and plays offline", async () => {
  let online = true;
  const { url, page, board, loads } = await deploy((request) => !online && request.destroy());
  await page.goto(url);
  await untilIsolated(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await board.exchange();
  expect(await board.sharesMemory()).toBe(true);
  expect(loads).toHaveLength(2);
  const transcript = await board.transcript();

  online = false;
  await page.goto(`${url}?from=home-screen`);
  expect(await board.turnOf("black")).toMatchObject({ transcript });
  await board.exchange();
  expect(await board.sharesMemory()).toBe(true);
  expect(loads).toHaveLength(3);
});

test("a visitor who has begun is not reloaded, and has shared memory and the game next time", async () => {
  let begun = false;
  const held = [];
  const { url, page, board, loads, folder } = await deploy(
    (request, response) =>
      !begun && request.url.endsWith("service-worker.js") && held.push(response),
  );
  await page.goto(url);
  await board.exchange();
  expect(await board.sharesMemory()).toBe(false);
  begun = true;
  for (const response of held) {
    response.setHeader("Content-Type", "text/javascript");
    response.end(readFileSync(join(folder, "service-worker.js")));
  }
  await untilControlled(page);
  await board.exchange();
  expect(loads).toHaveLength(1);

  const transcript = await board.transcript();
  await page.reload();
  expect(await board.turnOf("black")).toMatchObject({ transcript });
  await board.exchange();
  expect(await board.sharesMemory()).toBe(true);
});

test("a browser that the worker cannot isolate is reloaded once, and no more", async () => {
  const { url, page, board, loads } = await deploy();
  await page.addInitScript(() =>
    Object.defineProperty(window, "crossOriginIsolated", { value: false }),
  );
  await page.goto(url);
  await expect.poll(() => loads).toHaveLength(2);
  await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
  await board.exchange();
  expect(loads).toHaveLength(2);
});

test("an update comes whole or not at all, and an open tab keeps its own files", async () => {
  let halfDeployed = false;
  const stale = (request, response) =>
    halfDeployed &&
    request.url.endsWith("index.html") &&
    response.end(readFileSync(join(DIST, "index.html")));
  const { url, page, board, folder } = await deploy(stale);
  await page.goto(url);
  await untilIsolated(page);
  await board.exchange();
  const transcript = await board.transcript();

  halfDeployed = true;
  await redeploy(folder, "Second");
  await expect.poll(() => update(page)).toBe("redundant");
  halfDeployed = false;
  await expect.poll(() => update(page)).toBe("activated");

  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("dialog").waitFor();
  expect(await page.title()).not.toBe("Second");
  await page.reload();
  expect(await page.title()).toBe("Second");
  expect(await board.turnOf("black")).toMatchObject({ transcript });
});

/** Adds another script to each page that it serves, and serves pages only without their extension. */
function rewritePages({ url }, response, folder, { redirects }) {
  const [, name, extension] = url.match(/\/(\w*)(\.html)?$/) ?? [];
  if (name === undefined) return false;
  const Location = name === "index" ? "./" : name;
  if (extension) return response.writeHead(redirects ? 308 : 404, { Location }).end();
  const page = readFileSync(join(folder, `${name || "index"}.html`), "utf8");
  const script = `<script>window.added = "${randomUUID()}"</script>`;
  return response
    .setHeader("Content-Type", "text/html")
    .end(page.replace("</body>", `${script}$&`));
}

test.for([true, false])(
  "a host may add to pages and drop their extension (redirects: %s)",
  async (redirects) => {
    let online = true;
    const { url, page, folder } = await deploy((request, ...rest) =>
      online ? rewritePages(request, ...rest, { redirects }) : request.destroy(),
    );
    await page.goto(url);
    await untilIsolated(page);
    await redeploy(folder, "Second");
    await expect.poll(() => update(page)).toBe("activated");

    online = false;
    for (const [path, title, drawn] of [
      ["", "Second", "outflank-game canvas"],
      ["lab", "Outflank: the Lab", ".lab-card"],
      ["puzzles", "Outflank: Reversi puzzles", "outflank-game canvas"],
      ["lab.html", "Outflank: the Lab", ".lab-card"],
    ]) {
      const response = await page.goto(url + path);
      expect(await response.text()).toContain(`<title>${title}<`);
      await page.locator(drawn).first().waitFor();
      expect(await page.evaluate(() => crossOriginIsolated && !!window.added), path).toBe(true);
    }
  },
);

test("a damaged copy in the browser's cache or in the worker's is replaced", async () => {
  const RECORDS = /records-.*\.wasm$/;
  let cuts = 1;
  const { url, page, board } = await deploy(
    (request, response) => RECORDS.test(request.url) && cuts-- > 0 && cutOff(request.url, response),
  );
  await page.goto(url);
  await untilIsolated(page);
  expect(cuts).toBe(-1);

  const rules = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const { url } = (await cache.keys()).find(({ url }) => /rules-.*\.wasm$/.test(url));
    await cache.put(url, new Response("damaged"));
    return url;
  });
  await page.reload();
  await board.exchange();
  const stored = (url) => caches.match(url).then((response) => response.text());
  await expect.poll(() => page.evaluate(stored, rules)).toMatch(/^\0asm/);
});

test.for([
  ["CacheStorage", "open"],
  ["Cache", "match"],
])("when %s.%s fails, the site comes from the network", async (method) => {
  const { url, page, board } = await deploy();
  await page.goto(url);
  await untilIsolated(page);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(([owner, name]) => {
    const fail = () => Promise.reject(new DOMException("Internal error", "UnknownError"));
    self[owner].prototype[name] = CacheStorage.prototype.match = fail;
  }, method);
  await page.reload();
  await board.exchange();
  expect(await page.evaluate("crossOriginIsolated")).toBe(true);
  expect(await page.evaluate(async () => (await fetch("assets/gone.js")).status)).toBe(404);
});
