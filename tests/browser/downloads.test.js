// What a player sees when a download fails, and that trying again works.
import { expect, test } from "vitest";
import { boardOn, embed, openBoard } from "./support/board.js";
import { cutOff } from "./support/damage.js";
import { fromManual, serveHost, serveSite, strictPolicy } from "./support/hosts.js";
import { visit } from "./support/pages.js";
import { openSite, siteOn } from "./support/site.js";

test("a stalled engine ends in a notice in the player's language, and no more thinking", async () => {
  let requests = 0;
  const intercept = ({ url }) => /single-.*\.wasm$/.test(url) && ++requests === 1;
  const board = await openBoard('lang="ja"', { intercept });
  await board.page.clock.install();
  await board.click("f5");
  await expect.poll(() => requests).toBe(1);
  expect(await board.status()).toContain("考えています");
  await board.page.clock.fastForward(15_000);
  const message = "エンジンをダウンロードできませんでした（通信が途絶えました）。";
  expect(await board.part("notice").locator("p").innerText()).toBe(message);
  expect(await board.status()).not.toContain("考えています");
  expect((await board.events()).at(-1)).toEqual({ type: "error", message });
  await board.page.clock.fastForward(1000);
  await board.part("notice").getByRole("button").click();
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

test("stalled weights stop a review once, and tell the host", async () => {
  let requests = 0;
  const intercept = ({ url }) => /weights-.*\.bin$/.test(url) && ++requests === 1;
  const board = await openBoard('mode="study" position="f5d6c3" show-search="false"', {
    intercept,
  });
  await board.page.clock.install();
  await board.button("Review game").click();
  await expect.poll(() => requests).toBe(1);
  await board.page.clock.fastForward(15_000);
  const message = "The analysis engine could not be downloaded (the connection stalled).";
  expect(await board.part("notice").innerText()).toContain(message);
  expect(await board.element.getByRole("progressbar").count()).toBe(0);
  expect(await board.events()).toEqual([{ type: "error", message }]);
  expect(requests).toBe(1);
  await board.page.clock.fastForward(1000);
  await board.button("Try again").click();
  await board.element.locator(".graph").waitFor();
  expect(requests).toBe(2);
});

test("a file that waits for a stalled reader is given up, and opens at the next try", async () => {
  let requests = 0;
  const intercept = ({ url }) => /records-.*\.wasm$/.test(url) && ++requests === 1;
  const site = siteOn(await visit((await serveSite({ intercept })).url));
  await site.ready();
  await site.page.clock.install();
  await site.bring("drop", { "game.txt": "f5d6c3" });
  await expect.poll(() => requests).toBe(1);
  await site.page.clock.fastForward(15_000);
  expect(await site.dialog.getByRole("alert").innerText()).toContain("could not be downloaded");
  await site.page.clock.fastForward(1000);
  await site.bring("drop", { "game.txt": "f5d6c3" });
  await expect.poll(async () => (await site.record()).position).toBe("f5d6c3");
});

test("rules that were cut off and cached for ever are mended by a reload", async () => {
  let cutting = true;
  const intercept = ({ url }, response) =>
    cutting && /rules-.*\.wasm$/.test(url) && cutOff(url, response);
  const board = boardOn(await embed("<outflank-game></outflank-game>", { intercept }));
  expect(await board.part("error").innerText()).toContain("(the file is damaged)");
  cutting = false;
  await board.page.reload();
  await board.turnOf("black");
});

// Chromium remembers an import of a damaged file, and Firefox any import that failed.
test("lazy code that is missing, is cut off or stalls loads at the next try", async () => {
  let answer = (_, response) => response.writeHead(404).end();
  // A chunk that the puzzle's own chunk imports.
  const intercept = ({ url }, response) => /common-.*\.js$/.test(url) && answer?.(url, response);
  const site = await serveSite({ intercept });
  const markup = `<script type="module" src="${site.url}outflank.js"></script><outflank-game mode="puzzle">`;
  const board = boardOn(await visit(await serveHost(markup, { headers: strictPolicy(site.url) })));
  const error = () => board.part("error").innerText();
  async function retry(next) {
    answer = next;
    await board.button("Try again").click();
  }
  expect(await error()).toContain("could not be downloaded (HTTP status 404)");
  await retry(cutOff);
  await expect.poll(error).toContain("the file is damaged");

  await board.page.clock.install();
  await new Promise((asked) => retry(() => asked() ?? true));
  await board.page.clock.fastForward(15_000);
  await expect.poll(error).toContain("the connection stalled");
  await board.page.clock.fastForward(1000);
  await retry(undefined);
  await board.button("Solution").waitFor();
});

test("the site starts with a few scripts, and fetches none of them a second time", async () => {
  // A tab that has had the site before may take the scripts from memory, and list none of them.
  const { page } = await openSite("", { shared: false });
  const [preloaded, resources] = await page.evaluate(() => [
    [...document.querySelectorAll("[rel=modulepreload]")].map(({ href }) => href),
    performance.getEntriesByType("resource").map(({ name }) => name),
  ]);
  const chunkOf = (url) => url.match(/assets\/([a-z]+)-/)[1];
  const chunks = ["common", "element", "engine", "library", "pages", "site"];
  expect(preloaded.map(chunkOf).sort()).toEqual(chunks);
  expect(resources.filter((url) => preloaded.includes(url)).sort()).toEqual(preloaded.sort());
});

test("the manual's script tag leaves a link where the host sends no CORS header", async () => {
  const link = async (options) => {
    const site = await serveSite(options);
    const page = await visit(await serveHost(fromManual("A script tag", site.url)));
    return page.getByRole("link", { name: "Play Reversi" }).isVisible();
  };
  expect([await link({ headers: {} }), await link()]).toEqual([true, false]);
});
