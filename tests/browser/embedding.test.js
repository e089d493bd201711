// The manual's own snippets, on every kind of host page.
import { expect, test } from "vitest";
import { snippet } from "../../www/ui/dialogs/snippets";
import { boardOn } from "./support/board.js";
import { WIPEOUT } from "./support/games.js";
import { fromManual, serveHost, serveSite } from "./support/hosts.js";
import { newPage, visit, visitSite } from "./support/pages.js";
import { expectAccessible, openSite } from "./support/site.js";
import { blockedFrame, WAYS } from "./support/ways.js";
import { searchLong, someWorkerHasAnswered, watchWorkers } from "./support/workers.js";

const boardIn = (page, framed) => boardOn(framed ? page.frameLocator("iframe") : page);

test.for(WAYS)("%s", async ([, sharedIn, open, framed]) => {
  const board = boardIn(await visit(await open()), framed);
  const { threads, playouts } = await board.exchange();
  expect(await board.transcript()).toMatch(/^f5d6/);
  expect(playouts).toBe(20_000);
  expect(threads).toBeGreaterThan(1);
  expect(await board.sharesMemory()).toBe(sharedIn.includes("chromium"));
  expect(await board.part("notice").count()).toBe(0);
  const { width, height } = await board.canvas.boundingBox();
  expect(height).toBe(width);
  if (sharedIn.includes("chromium")) return;
  await board.run(watchWorkers);
  await board.run(searchLong);
  await expect.poll(() => board.run(someWorkerHasAnswered)).toBe(true);
});

test("isolated page, iframe with no headers: blocked by the page's COEP", async () => {
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const failing = new Promise((resolve) => devtools.once("Network.loadingFailed", resolve));
  await page.goto((await blockedFrame()).url);
  expect(await failing).toMatchObject({
    type: "Document",
    blockedReason: "corp-not-same-origin-after-defaulted-to-same-origin-by-coep",
  });
});

test("the manual's snippets are the dialog's; on a phone held sideways they fit the screen", async () => {
  const { url } = await serveSite();
  const attributes = { position: "f5d6", human: "black", playouts: "20000" };
  const [script, frame] = ["script", "iframe"].map((way) => snippet(way, new URL(url), attributes));
  expect([fromManual("A script tag", url), fromManual("An iframe", url)]).toEqual([script, frame]);
  const markup = `${script}${frame}<outflank-game></outflank-game>`;
  const page = await visit(await serveHost(markup), { viewport: { width: 844, height: 340 } });
  const games = await page.locator("outflank-game").all();
  for (const game of [...games, page.frameLocator("iframe").locator("outflank-game")]) {
    expect((await game.boundingBox()).height).toBeLessThanOrEqual(340);
    expect((await boardOn(page, game).canvas.boundingBox()).height).toBe(340);
  }
});

test("the snippet can be hidden before its script arrives", async () => {
  const markup = fromManual("A script tag").replace(/<script.*script>/, "");
  const game = (await visit(await serveHost(markup))).locator("outflank-game");
  expect(await game.boundingBox()).toMatchObject({ width: 420, height: 636 });
  await game.evaluate((game) => game.toggleAttribute("hidden"));
  expect(await game.boundingBox()).toBeNull();
});

test("the embed page takes options alone from its query, and registers no service worker", async () => {
  const site = await serveSite();
  const query = "position=F5+D6&ply=1&human=both&theme=dark&storage-key=x&onclick=alert(1)";
  const board = boardOn(await visit(`${site.url}embed.html?${query}`, { serviceWorkers: "allow" }));
  expect(await board.turnOf("white")).toMatchObject({ transcript: "f5" });
  expect(await board.run((game) => game.getAttributeNames())).toEqual([
    "position",
    "ply",
    "human",
    "theme",
  ]);
  expect(await board.page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test.for(["Script tag", "Iframe"])(
  "the Embed dialog previews and copies a working %s",
  async (method) => {
    const page = await visitSite();
    const board = boardOn(page);
    await board.exchange();
    const { transcript } = await board.state();
    await page.getByRole("button", { name: "Embed" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Embed with").selectOption(method);
    await dialog.locator(".fields").getByLabel("Playouts a move").selectOption("500");
    const preview = boardOn(dialog);
    expect((await preview.exchange()).playouts).toBe(500);
    expect(await preview.transcript()).toMatch(new RegExp(`^${transcript}`));

    await dialog.getByRole("button", { name: "Copy" }).click();
    await dialog.getByText("Copied.").waitFor();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    await page.keyboard.press("Escape");
    await expect.poll(() => page.locator("outflank-game").count()).toBe(1);
    expect(await board.transcript()).toBe(transcript);

    const embedded = boardIn(await visit(await serveHost(snippet)), method === "Iframe");
    expect(await embedded.turnOf("black")).toMatchObject({ transcript });
    expect((await embedded.exchange()).playouts).toBe(500);
  },
);

test("the Embed dialog takes each side's engine from the site, its fields and its preview", async () => {
  const site = await openSite();
  const watched = { playouts: 1e7, whiteEngineStyle: "classic", human: "none" };
  await site.run((game, watched) => void Object.assign(game, watched), watched);
  await site.press("Embed");
  const code = () => site.dialog.getByLabel("Code", { exact: true }).inputValue();
  expect(await code()).toContain('playouts="10000000" white-engine-style="classic"');
  const field = (name) => site.dialog.getByRole("combobox", { name });
  await field("White: Playouts a move").selectOption("500");
  await site.dialog.getByRole("slider", { name: "White: Playouts a move" }).press("ArrowRight");
  await expect.poll(code).toMatch(/ playouts="10000000".* white-playouts="1000"/s);
  expect(await field("White: Playouts a move").inputValue()).toBe("1000");
  await expectAccessible(site.page);
});

test("the Embed dialog offers a finished game to step through, and not to play on", async () => {
  const page = await visitSite();
  await boardOn(page).run((game, moves) => game.ready.then(() => game.newGame(moves)), WIPEOUT);
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.getByLabel("Code", { exact: true }).inputValue()).toContain('mode="view"');
  await dialog.getByRole("combobox", { name: "Visitors" }).selectOption("Play on");
  expect(await dialog.getByRole("alert").innerText()).toContain("nobody can play on");
});
