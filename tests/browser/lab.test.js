import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { visit } from "./support/chromium.js";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";

const twoCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });

async function openLab(host, options) {
  const site = await serveSite(host);
  return visit(`${site.url}lab.html`, { init: twoCores, ...options });
}

function card(page, id) {
  const element = page.locator(`#${id}`);
  return {
    element,
    press: (name) => element.getByRole("button", { name, exact: true }).click(),
    choose: (name, value) => element.getByRole("combobox", { name }).selectOption(value),
    status: () => element.getByRole("status").textContent(),
    points: () => element.locator("tbody tr").count(),
    async type(name, text) {
      await element.getByLabel(name).fill(text);
      await page.keyboard.press("Tab");
    },
    async csv() {
      const download = page.waitForEvent("download");
      await element.getByRole("link", { name: "Export CSV" }).click();
      const text = readFileSync(await (await download).path(), "utf8");
      const [headings, ...rows] = text.trim().split("\r\n");
      const named = (cell, index) => [headings.split(",")[index], cell];
      return rows.map((row) => Object.fromEntries(row.split(",").map(named)));
    },
  };
}

async function expectFitAndAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
    page.viewportSize().width,
  );
}

test("experiments run one at a time, can be cancelled, and export what they measured", async () => {
  const page = await openLab({}, { viewport: { width: 320, height: 568 } });
  const [kernels, cores, equalTime] = ["kernels", "cores", "equal-time"].map((id) =>
    card(page, id),
  );
  await kernels.choose("Rounds", "3");
  await kernels.press("Run");
  await expect.poll(kernels.status).toMatch(/^Finished\. Paired ran \d+\.\d\d times/);
  await kernels.choose("Rounds", "25");
  const rates = await kernels.csv();
  expect(rates.map((row) => [row.Kernel, row.Rounds, row.rounds])).toEqual(
    ["scalar", "paired", "batch"].map((kernel) => [kernel, "3", "3"]),
  );
  for (const row of rates) expect(Number(row.Slowest)).toBeGreaterThan(0);

  await cores.choose("Rounds", "25");
  await cores.press("Run");
  await expect.poll(() => kernels.element.getByRole("button").isDisabled()).toBe(true);
  await expect.poll(cores.points).toBeGreaterThan(8);
  await cores.press("Cancel");
  await expect.poll(cores.status).toMatch(/^Cancelled\./);
  expect((await cores.csv())[1]).toMatchObject({ "Playouts a leaf": "1", Cores: "2" });

  await equalTime.choose("Games a point", "400");
  await equalTime.press("Run");
  await expect.poll(equalTime.points).toBeGreaterThan(0);
  await equalTime.press("Cancel");
  // Only the lesson's worker is left.
  await expect.poll(() => page.workers().length).toBe(1);
  await cores.element.getByText("Data table").click();
  await expectFitAndAccessible(page);
});

test("without isolation the Lab says that it has one thread, and still plays its matches", async () => {
  const page = await openLab({ headers: {} });
  expect(await page.locator(".machine").textContent()).toMatch(/only one thread.*not cross-origin/);
  const budgets = card(page, "budgets");
  await budgets.choose("Opponent’s playouts", "200");
  await budgets.choose("Games a point", "6");
  await budgets.press("Run");
  await expect
    .poll(budgets.status, { timeout: 150_000 })
    .toMatch(/^Finished\. Against 200 playouts a move, 25 scored/);
  const rows = await budgets.csv();
  expect(rows.map((row) => [row.Games, row.threads])).toEqual(Array(8).fill(["6", "1"]));
});

test("guided playouts meet uniform ones at equal playouts and at equal time", async () => {
  const page = await openLab({}, { viewport: { width: 320, height: 568 } });
  const policy = card(page, "policy");
  await policy.choose("Games a point", "6");
  await policy.press("Run");
  await expect
    .poll(policy.status, { timeout: 150_000 })
    .toMatch(/^Finished\. With 1,000 playouts a move each, guided scored .* With 10 ms/);
  const rows = await policy.csv();
  expect(rows.map((row) => [row["Guided against uniform"], row.Games])).toEqual([
    ["Equal playouts", "6"],
    ["Equal time", "6"],
  ]);
  expect(Number(rows[0]["Win rate"])).toBeGreaterThan(0.5);
  await expectFitAndAccessible(page);
});

test("on a host without headers, the service worker brings threads", async () => {
  const page = await openLab({ headers: {} }, { serviceWorkers: "allow" });
  await page.getByText("The Lab has 2 threads").waitFor();
  expect(await page.evaluate("crossOriginIsolated")).toBe(true);
});

test("a failed download is reported, and running again recovers", async () => {
  const page = await openLab();
  await page.route("**/threads-*.wasm", (route) => route.abort(), { times: 1 });
  const equalTime = card(page, "equal-time");
  await equalTime.press("Run");
  await expect.poll(equalTime.status).toMatch(/^Failed\. The engine could not be downloaded/);
  await equalTime.press("Run");
  await expect.poll(equalTime.points).toBeGreaterThan(0);
});

test("the lesson steps through the real search", async () => {
  const page = await openLab({}, { colorScheme: "dark", viewport: { width: 320, height: 568 } });
  const lesson = card(page, "lesson");
  const step = async (button, words) => {
    await lesson.press(button);
    await expect.poll(lesson.status).toMatch(words);
  };
  const chosen = (part) =>
    lesson.element.locator(`[aria-current="true"] ${part}`).allTextContents();

  await step("Next", /Playout 1\..*is untried/);
  await step("Next", /first visit/);
  await step("Back up", /counts one more playout/);
  expect(await chosen(".record")).toEqual([`${(await chosen(".gain"))[0].slice(1)}/1`]);
  await step("Next", /Playout 2\. The tree holds 1 playout /);
  await step("Back", /Playout 1\..*counts one more playout/);

  await lesson.type(/^Playout$/, "5");
  await step("Expand", /Playout 5\..*second visit to .., so it grows 3 nodes/);
  expect(await chosen(".record")).toEqual([expect.stringMatching(/\/1$/), "0/0"]);
  await step("Back up", /counts one more playout/);
  const [, leafGain] = await chosen(".gain");
  expect((await chosen(".record"))[1]).toBe(`${leafGain.slice(1)}/1`);

  await lesson.type("Position", "f5f5");
  await expect.poll(() => lesson.element.getByRole("alert").textContent()).toMatch(/f5/);
  await lesson.type("Position", WIPEOUT);
  await expect.poll(() => lesson.element.getByRole("alert").textContent()).toMatch(/is over/);
  await lesson.type("Position", BLACK_PASSES);
  await lesson.element.getByRole("list", { name: "White’s moves at the root" }).waitFor();
  await lesson.element.getByRole("gridcell", { name: "legal move" }).first().press("Enter");
  await expect
    .poll(() => lesson.element.getByLabel("Position").inputValue())
    .toMatch(new RegExp(`^${BLACK_PASSES}..$`));
  await lesson.type(/^Playout$/, "1000");
  await step("Back up", /Playout 1000\./);
  await lesson.element.getByText("Root: 1,000 playouts").waitFor();
  await expectFitAndAccessible(page);
});
