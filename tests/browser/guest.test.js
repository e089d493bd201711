// How the element behaves towards the page that hosts it.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BUDGET_BYTES } from "../../scripts/sizes.js";
import { addBoard, boardOn, embed, openBoard } from "./support/board.js";
import { fromManual, serveHost, serveSite } from "./support/hosts.js";
import { newPage } from "./support/pages.js";

const ENGINE = /(single|threads)-.*\.wasm$/;

test("no globals, storage, service worker, focus or scrolling, and no keys but its own", async () => {
  const site = await serveSite();
  const markup = '<input autofocus><p style="height: 300vh"></p><outflank-game human="white">';
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(await serveHost(markup));
  const added = await page.evaluate(async (script) => {
    const before = new Set(Reflect.ownKeys(window));
    document.head.append(
      Object.assign(document.createElement("script"), { type: "module", src: script }),
    );
    await new Promise((resolve) => addEventListener("outflank-move", resolve));
    return Reflect.ownKeys(window)
      .filter((key) => !before.has(key))
      .map(String);
  }, `${site.url}outflank.js`);
  expect(added).toEqual([]);

  await page.keyboard.type("f5 ");
  const traces = await page.evaluate(async () => [
    document.activeElement.value,
    scrollY,
    document.cookie,
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(traces).toEqual(["f5 ", 0, "", 0, 0]);
});

test("nothing shifts, from before the script until after a move and an error", async () => {
  const site = await serveSite();
  const page = await newPage();
  const held = [];
  await page.route("**/outflank.js", (route) => held.push(route));
  const markup = `${fromManual("A script tag", site.url)}<footer>Below</footer>`;
  await page.goto(await serveHost(markup), { waitUntil: "commit" });
  const footer = () => page.locator("footer").boundingBox();
  const before = await footer();
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  const board = boardOn(page);
  await board.exchange();
  await board.button("Show search").click();
  await page.evaluate(() => scrollTo(0, 0));
  expect(await footer()).toEqual(before);
  await board.set("human", "nobody");
  expect(await footer()).toEqual(before);
});

test("it fits containers of any shape from 240 px", async () => {
  const board = await addBoard('position="f5d6" playouts="10000000" show-search');
  const sizes = [240, 320, 639, 640, 800, 1200].map((width) => `width: ${width}px`);
  for (const size of [
    ...sizes,
    "width: 300px; height: 400px",
    "width: 500px; height: 300px",
    "width: 500px; aspect-ratio: 1",
  ]) {
    await board.set("style", size);
    const spilling = await board.run((game) => {
      const outer = game.getBoundingClientRect();
      const spills = (inner) =>
        inner.width > 0 &&
        (inner.left < outer.left ||
          inner.right > outer.right + 0.5 ||
          inner.bottom > outer.bottom + 0.5);
      return [...game.shadowRoot.querySelectorAll("*")]
        .filter((part) => spills(part.getBoundingClientRect()))
        .map((part) => `${part.localName}.${part.className}`);
    });
    expect(spilling, size).toEqual([]);
  }
});

test("boards share one engine, started when first needed, and a long search starves nobody", async () => {
  const page = await embed("<outflank-game></outflank-game>".repeat(3));
  const [slow, ...quick] = (await page.locator("outflank-game").all()).map((it) =>
    boardOn(page, it),
  );
  await slow.turnOf("black");
  expect(page.workers()).toEqual([]);
  await slow.set("playouts", "10000000");
  await slow.set("human", "none");
  for (const board of quick) await board.exchange();
  expect(await slow.state()).toMatchObject({ over: false });
  const cores = await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 16));
  await expect.poll(() => page.workers().length).toBe(cores);
});

test("a board that is moved keeps its game and plays on", async () => {
  const board = await addBoard();
  await board.run((game) => game.play("f5") && document.body.prepend(game));
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

test("200 boards come and go, leaving workers and memory flat", async () => {
  const board = await openBoard("", { isolated: true });
  const { page } = board;
  await board.exchange();
  const workers = page.workers().length;
  const devtools = await page.context().newCDPSession(page);
  const churn = async (boards) => {
    await page.evaluate(async (count) => {
      for (let made = 0; made < count; made++) {
        const game = document.createElement("outflank-game");
        game.setAttribute("human", "none");
        game.setAttribute("playouts", "10000000");
        game.style.width = "240px";
        await document.body.appendChild(game).ready;
        await new Promise((resolve) => setTimeout(resolve));
        game.remove();
      }
    }, boards);
    await board.exchange();
  };
  const usage = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      nodes,
      jsEventListeners,
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
    };
  };
  await churn(20);
  const before = await usage();
  await churn(200);
  await expect.poll(async () => (await usage()).nodes).toBeLessThan(before.nodes + 50);
  const after = await usage();
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 50);
  expect(after.heap).toBeLessThan(before.heap + 1_000_000);
  expect(page.workers()).toHaveLength(workers);

  await board.run((game) => game.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test.for([true, false])(
  "a game downloads no more than its budget, from its host alone (isolated: %s)",
  async (isolated) => {
    const site = await serveSite();
    const page = await newPage();
    const responses = [];
    page.context().on("response", (response) => responses.push(response));
    const host = await serveHost(fromManual("A script tag", site.url), { isolated });
    await page.goto(host);
    await boardOn(page).exchange();
    const addresses = new Set(
      responses
        .map((response) => response.url())
        .filter((url) => url.startsWith("http") && !url.startsWith(host)),
    );
    expect([...addresses].filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect([...addresses].filter((url) => ENGINE.test(url))).toHaveLength(1);
    expect(
      [...addresses].filter((url) =>
        /common|study|puzzle|records|dialog|library|analysis|weights|\/ja-/.test(url),
      ),
    ).toEqual([]);
    let bytes = 0;
    for (const url of addresses) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect(bytes).toBeLessThan(isolated ? BUDGET_BYTES.threads : BUDGET_BYTES.single);
  },
);

test("the position shows before the engine has loaded", async () => {
  const board = await openBoard('position="f5"', { intercept: ({ url }) => ENGINE.test(url) });
  expect(await board.state()).toMatchObject({ transcript: "f5", score: [4, 1] });
  await board.element.getByRole("gridcell", { name: "f5, black" }).waitFor();
  expect(await board.status()).toContain("White is thinking");
});

test.for([
  ["rules", /rules-.*\.wasm$/],
  ["engine", ENGINE],
])("a failed download of the %s says so, and can be retried", async ([, file]) => {
  let failing = true;
  const intercept = ({ url }, response) =>
    failing && file.test(url) && response.writeHead(503).end();
  const board = await openBoard('position="f5"', { intercept });
  expect(await board.element.getByRole("alert").innerText()).toMatch(/download/i);
  expect(await board.events()).toMatchObject([{ type: "error" }]);
  failing = false;
  await board.button("Try again").click();
  await expect.poll(board.transcript).toMatch(/^f5..$/);
  expect(await board.element.getByRole("alert").count()).toBe(0);
});

test("when the engine's worker dies, the game goes on and the player is told", async () => {
  const init = () => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.lastWorker = this;
      }
    };
  };
  const board = await openBoard('human="white" playouts="10000000"', { init });
  await board.element.getByRole("progressbar").waitFor();
  await board.page.evaluate(() =>
    window.lastWorker.dispatchEvent(new ErrorEvent("error", { message: "unreachable" })),
  );
  expect(await board.part("notice").innerText()).toContain("restarted");
  await board.set("playouts", "100");
  expect((await board.turnOf("white")).transcript).toHaveLength(2);
  await board.button("OK").click();
  expect(await board.part("notice").count()).toBe(0);
});
