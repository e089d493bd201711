import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";
import { visit, visitSite } from "./support/pages.js";
import { expectAccessible } from "./support/site.js";

const twoCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });

/** With `host`, it comes from a server with those options. */
async function openLab(options, host) {
  const given = { init: twoCores, ...options };
  if (!host) return visitSite("lab.html", given);
  return visit(`${(await serveSite(host)).url}lab.html`, given);
}

function card(page, id) {
  const element = page.locator(`#${id}`);
  const button = (name) => element.getByRole("button", { name, exact: true });
  return {
    element,
    button,
    press: (name) => button(name).click(),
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
  await expectAccessible(page);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
    page.viewportSize().width,
  );
}

test("it opens with the lesson, and one button measures the device for others to see", async () => {
  const page = await openLab({ viewport: { width: 320, height: 568 } });
  await page.locator("#lesson").waitFor();
  const ids = await page.locator("section").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids.slice(0, 3)).toEqual(["device", "lesson", "kernels"]);
  const device = card(page, "device");
  await device.button("Measure this device").dblclick();
  expect(await card(page, "kernels").button("Run").getAttribute("aria-disabled")).toBe("true");
  await device.press("Copy");
  await device.element.getByText("Copied").waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
    /^My device plays [\d.]+[KM] random games .* [\d.]+[KM] guided ones, on 2 cores.*\n.*\/lab.html$/,
  );
  await expectFitAndAccessible(page);
});

test("experiments run one at a time, can be cancelled, and export what they measured", async () => {
  const page = await openLab({ viewport: { width: 320, height: 568 } });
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
  await expect.poll(() => kernels.button("Run").isDisabled()).toBe(true);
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

test("without isolation the Lab still has every core, and plays its matches", async () => {
  const page = await openLab({}, { headers: {} });
  expect(await page.locator(".machine").textContent()).toMatch(/The Lab has 2 threads/);
  const budgets = card(page, "budgets");
  await budgets.choose("Opponent’s playouts", "200");
  await budgets.choose("Games a point", "6");
  await budgets.press("Run");
  await expect
    .poll(budgets.status, { timeout: 150_000 })
    .toMatch(/^Finished\. Against 200 playouts a move, 25 scored/);
  const rows = await budgets.csv();
  expect(rows.map((row) => [row.Games, row.threads])).toEqual(Array(8).fill(["6", "2"]));
});

test("guided playouts meet uniform ones at equal playouts and at equal time", async () => {
  const page = await openLab({ viewport: { width: 320, height: 568 } });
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

test("on a host without headers, the service worker brings isolation", async () => {
  const page = await openLab({ serviceWorkers: "allow" }, { headers: {} });
  // The page reloads itself meanwhile.
  await expect.poll(() => page.evaluate("crossOriginIsolated")).toBe(true);
  await page.getByText("The Lab has 2 threads").waitFor();
});

test("a failed download is reported, and running again recovers", async () => {
  let isDown = true;
  const intercept = (request) => isDown && /threads-.*wasm/.test(request.url) && request.destroy();
  const equalTime = card(await openLab({}, { intercept }), "equal-time");
  await equalTime.press("Run");
  await expect.poll(equalTime.status).toMatch(/^Failed\. The engine could not be downloaded/);
  isDown = false;
  await equalTime.press("Run");
  await expect.poll(equalTime.points).toBeGreaterThan(0);
});

test("a double click on Run or Cancel does it once, and loses no results", async () => {
  const page = await openLab();
  const kernels = card(page, "kernels");
  await kernels.choose("Rounds", "25");
  await kernels.button("Run").dblclick();
  await expect.poll(kernels.points).toBe(3);
  await kernels.button("Cancel").dblclick();
  await page.keyboard.press("Enter");
  await expect.poll(kernels.status).toMatch(/^Cancelled\./);
  const measured = await kernels.csv();

  // A run that never gets going leaves them too.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await kernels.press("Run");
  await kernels.element.getByText("Starting…").waitFor();
  await kernels.press("Cancel");
  await expect.poll(kernels.status).toBe("Cancelled.");
  expect(await kernels.csv()).toEqual(measured);
});

test.for(["rules", "single"])("the lesson tries again after failing to get %s", async (module) => {
  let isDown = true;
  const intercept = ({ url }, response) =>
    isDown && new RegExp(`/${module}-.*wasm`).test(url) && response.writeHead(503).end();
  const lesson = card(await openLab({}, { intercept }), "lesson");
  await lesson.button("Try again").waitFor();
  isDown = false;
  await lesson.press("Try again");
  await expect.poll(lesson.status).toMatch(/^Playout 1\. The tree holds 0/);
  expect(await lesson.element.getByRole("alert").textContent()).toBe("");
});

test("a Japanese browser gets the whole Lab in Japanese, unless the address says otherwise", async () => {
  const page = await openLab({ locale: "ja-JP", viewport: { width: 320, height: 568 } });
  const [kernels, lesson] = [card(page, "kernels"), card(page, "lesson")];
  await kernels.choose("ラウンド数", "3");
  await kernels.press("実行");
  await expect.poll(kernels.status).toMatch(/^完了しました。pairedの速さは/);
  const download = page.waitForEvent("download");
  await kernels.element.getByRole("link").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\uFEFFカーネル,/);

  const NAMES = /Outflank|Kubota|Sato|Takahashi|PlayStation|SIMD|CSV|UCB|scalar|paired|batch/g;
  const englishWords = async () => {
    const text = await page.evaluate(() => {
      const copy = document.body.cloneNode(true);
      for (const other of copy.querySelectorAll("[lang=en], noscript")) other.remove();
      const labelled = [...copy.querySelectorAll("[aria-label], [placeholder]")];
      const labels = labelled.map((one) => one.ariaLabel ?? one.placeholder);
      return [document.title, copy.textContent, ...labels].join(" ");
    });
    return text.replace(NAMES, " ").match(/[a-z]{3,}/gi);
  };
  await lesson.type("何回目", "5");
  await expect.poll(lesson.status).toMatch(/^5回目/);
  for (const step of ["開始", "選択", "展開", "試行", "逆伝播"]) {
    await lesson.press(step);
    expect(await englishWords()).toBeNull();
  }
  await expectFitAndAccessible(page);
  await lesson.type("局面：", "f5f5");
  await expect.poll(() => lesson.element.getByRole("alert").textContent()).toMatch(/打てません/);
  expect(await englishWords()).toBeNull();
  expect(await page.getAttribute("html", "lang")).toBe("ja");

  await page.goto(`${page.url()}?lang=en`);
  expect(await page.getByRole("link", { name: "Play", exact: true }).getAttribute("href")).toBe(
    "./?lang=en",
  );
});

test("the lesson steps through the real search", async () => {
  const page = await openLab({ colorScheme: "dark", viewport: { width: 320, height: 568 } });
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
  expect(await lesson.element.locator(".search-tree").count()).toBe(0);
  await lesson.button("Next").click({ force: true });
  expect(await lesson.element.getByLabel(/^Playout$/).inputValue()).toBe("1");
  expect(await lesson.button("Try again").count()).toBe(0);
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
