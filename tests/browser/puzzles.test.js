import { expect, test } from "vitest";
import { COLLECTION, dailyId, dayOf } from "../../www/features/puzzles/trainer/collection";
import { idOf, positionOf } from "../../www/features/puzzles/trainer/id";
import { boardOn } from "./support/board.js";
import { serveHost, serveSite } from "./support/hosts.js";
import { visit, visitSite } from "./support/pages.js";
import { margins } from "./support/referee.js";
import { expectAccessible, secondTab, siteOn } from "./support/site.js";

const [FIRST, SECOND] = COLLECTION.map(({ id }) => id);
const PHONE = { viewport: { width: 320, height: 568 } };

function puzzlesOn(page) {
  const site = siteOn(page);
  const ranked = async () =>
    Object.entries(margins(await site.state()))
      .sort((a, b) => b[1] - a[1])
      .map(([square]) => square);
  return {
    ...site,
    id: () => page.evaluate("location.hash.slice(1)"),
    series: site.element.getByRole("combobox"),
    note: () => site.element.locator(".aside").innerText(),
    rating: async () => Number(await site.element.locator(".rating b").innerText()),
    async solve() {
      await expect.poll(site.status).toMatch(/to play and win/);
      await site.playOut((await site.state()).toMove, async () => site.click((await ranked())[0]));
      await expect.poll(site.status).toContain("Solved");
    },
    async fail() {
      await expect.poll(site.status).toMatch(/to play and win/);
      await site.click((await ranked()).at(-1));
      await expect.poll(site.status).toContain("gives up the win");
    },
  };
}

async function openPuzzles(address = "", options) {
  const puzzles = puzzlesOn(await visitSite(`puzzles.html${address}`, options));
  await puzzles.ready();
  return puzzles;
}

test("the puzzle of the day is rated once, and needs no analysis engine", async () => {
  const requests = [];
  const { url } = await serveSite({ intercept: ({ url }) => void requests.push(url) });
  const puzzles = puzzlesOn(await visit(`${url}puzzles.html#daily`, PHONE));
  await puzzles.ready();
  const daily = await puzzles.id();
  expect([0, 1].map((ago) => dailyId(dayOf(new Date()) - ago))).toContain(daily);
  expect(await puzzles.series.inputValue()).toBe("daily");
  await puzzles.solve();
  const rating = await puzzles.rating();
  expect(rating).toBeGreaterThan(700);
  await expectAccessible(puzzles.page);

  await puzzles.press("Solution");
  await puzzles.reload();
  await puzzles.fail();
  expect([await puzzles.id(), await puzzles.rating()]).toEqual([daily, rating]);
  expect(await puzzles.note()).toContain("1 solved so far");

  await puzzles.button("Next puzzle").press("Enter");
  expect(await puzzles.id()).not.toBe(daily);
  expect(await puzzles.series.inputValue()).toBe("rated");
  expect(await puzzles.run((game) => game.matches(":focus-within"))).toBe(true);
  await puzzles.page.goBack();
  await expect.poll(async () => (await puzzles.state()).board).toBe(positionOf(daily).slice(0, 64));
  expect(requests.filter((url) => /\.wasm$/.test(url))).not.toEqual([]);
  expect(requests.filter((url) => /analysis.*\.wasm|weights/.test(url))).toEqual([]);
});

test("a newcomer begins with first steps, and the next visit with the puzzle of the day", async () => {
  const puzzles = await openPuzzles();
  expect(await puzzles.note()).toMatch(/^First steps/);
  await puzzles.solve();
  await puzzles.page.goto(puzzles.page.url().split("#")[0]);
  expect(await puzzles.series.inputValue()).toBe("daily");
});

test("a failed puzzle stays failed through a retry and a reload, and comes back", async () => {
  // A clock cannot be taken out of a profile again.
  const puzzles = await openPuzzles(`#${FIRST}`, { shared: false });
  await puzzles.fail();
  const rating = await puzzles.rating();
  expect(rating).toBeLessThan(700);
  await puzzles.press("Try again");
  await puzzles.solve();
  await puzzles.reload();
  await puzzles.solve();
  expect(await puzzles.note()).toContain("It will come back");

  await puzzles.page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await puzzles.series.selectOption("Expert");
  expect(await puzzles.note()).toMatch(/^Expert/);
  await puzzles.series.selectOption("For your rating");
  expect(await puzzles.id()).toBe(FIRST);
  expect(await puzzles.note()).toContain("You failed this before");
  await puzzles.solve();
  expect(await puzzles.rating()).toBe(rating);
  expect(await puzzles.series.innerText()).not.toContain("Failed");
});

test("the page's solution wins by the proven margin at every level", async () => {
  const puzzles = await openPuzzles();
  for (const level of ["1", "2", "3", "4", "5"]) {
    await puzzles.series.selectOption(level);
    const { toMove } = await puzzles.state();
    await puzzles.press("Solution");
    await expect.poll(puzzles.status).toMatch(/is best/);
    const [, winner, margin] = (await puzzles.status()).match(/(\w+) wins by (\d+)/);
    await puzzles.page.keyboard.press("End");
    const { over, score } = await puzzles.state();
    const lead = (score[0] - score[1]) * (toMove === "black" ? 1 : -1);
    expect([over, winner.toLowerCase(), lead]).toEqual([true, toMove, Number(margin)]);
  }
  expect(await puzzles.series.innerText()).toContain("Failed ones (5)");
});

test("a puzzle that was solved earlier stays solved when its solution is looked at", async () => {
  const puzzles = await openPuzzles(`#${FIRST}`);
  await puzzles.solve();
  const saved = () => puzzles.page.evaluate('localStorage["outflank-puzzles"]');
  const solved = await saved();
  await puzzles.button("Next puzzle").click();
  await puzzles.page.evaluate((id) => (location.hash = id), FIRST);
  await expect.poll(puzzles.note).toMatch(/solved/i);
  await puzzles.press("Solution");
  await expect.poll(puzzles.status).toMatch(/is best/);
  expect(await saved()).toBe(solved);
});

test("two tabs add to one record, and rate a puzzle once between them", async () => {
  const one = await openPuzzles(`#${FIRST}`);
  const two = puzzlesOn((await secondTab(one)).page);
  await one.solve();
  const rating = await one.rating();
  await expect.poll(two.rating).toBe(rating);
  await two.solve();
  expect(await two.rating()).toBe(rating);
  await two.page.evaluate((id) => (location.hash = id), SECOND);
  await two.solve();
  await expect.poll(one.note).toContain("2 solved so far");
  expect(await one.rating()).toBeGreaterThan(rating);
});

test("a shared link and the code to embed both give the same puzzle", async () => {
  const puzzles = await openPuzzles(`?lang=ja#${SECOND}`, PHONE);
  expect(await puzzles.page.title()).toContain("詰めリバーシ");
  await puzzles.press("共有");
  await expectAccessible(puzzles.page);
  const [link, code] = await puzzles.dialog
    .getByRole("textbox")
    .evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(link).toMatch(new RegExp(`/puzzles.html#${SECOND}$`));
  const embedded = boardOn(await visit(await serveHost(code)));
  await expect.poll(embedded.status).toMatch(/to play and win/);
  expect(await embedded.state()).toEqual(await puzzles.state());
});

test("a link outlives the collection, and a damaged one says so", async () => {
  const mirrored = positionOf(FIRST).replace(/\S{8}/g, (row) => [...row].reverse().join(""));
  const puzzles = await openPuzzles(`#${idOf(mirrored)}`);
  expect((await puzzles.state()).board).toBe(mirrored.slice(0, 64));
  await puzzles.solve();
  expect([await puzzles.note(), await puzzles.rating()]).toEqual([
    expect.stringMatching(/^Not rated/),
    700,
  ]);
  await puzzles.page.evaluate((id) => (location.hash = id), FIRST.slice(0, 12));
  await puzzles.element.getByText("cut off or damaged").waitFor();
  await puzzles.press("Next puzzle");
  expect(await puzzles.element.getByRole("alert").count()).toBe(0);
});

test("with storage full the puzzles go on, and say that nothing is kept", async () => {
  const init = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const puzzles = await openPuzzles(`#${FIRST}`, { init });
  await puzzles.solve();
  expect(await puzzles.note()).toContain("not kept");
  expect(await puzzles.rating()).toBeGreaterThan(700);
});

test("after a visit to the game alone, the puzzles work offline", async () => {
  let online = true;
  const { url } = await serveSite({ intercept: (request) => !online && request.destroy() });
  const page = await visit(url, { serviceWorkers: "allow", ...PHONE });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  online = false;
  await siteOn(page).press("Menu");
  await page.getByRole("link", { name: "Puzzles" }).last().click();
  await puzzlesOn(page).solve();
});
