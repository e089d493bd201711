import { expect, test } from "vitest";
import { expectAccessible, openSite, secondTab } from "./support/site.js";
import { scriptEngine, win } from "./support/wipeout.js";

async function resign(site, side) {
  await site.button("Resign").click();
  await site.button(`Resign as ${side}`).click();
}

async function progressIn(site) {
  await site.choose("My games");
  await site.dialog.getByText(/^Your rating is/).click();
  const rows = await site.dialog.getByRole("row").allInnerTexts();
  return {
    rows: rows.slice(1),
    graph: await site.dialog.getByRole("img").getAttribute("aria-label"),
  };
}

test("games move the rating, which another tab and a backup have too", async () => {
  const site = await openSite("", { init: scriptEngine });
  const tab = await secondTab(site);
  await win(site);
  await expect.poll(site.status).toMatch(/Rating: \d+$/m);
  await site.button("New game").click();
  await site.playAll("e6");
  await site.turnOf("black");
  await resign(site, "Black");
  await expect.poll(site.status).toMatch(/Rating: \d+ \(−\d+\)/);
  await site.reload();
  expect(await site.status()).toContain("Rating:");

  const progress = await progressIn(tab);
  expect(progress.rows).toEqual([expect.stringMatching(/^Guided 4\t\d+\t1\t0\t1$/)]);
  await expectAccessible(tab.page);
  const buffer = await tab.download("Export all");
  const other = await openSite();
  await other.choose("My games");
  await other.dialog.getByText("and you get a rating").waitFor();
  await other.dialog.getByLabel("Restore").setInputFiles({ name: "b.pgn", mimeType: "", buffer });
  await other.dialog.getByText("were restored").waitFor();
  await other.inDialog("Close").click();
  expect(await progressIn(other)).toEqual(progress);
});

test("a game that was studied while it was under way is not rated", async () => {
  const site = await openSite();
  await site.exchange();
  await site.press("Study");
  await expect.poll(() => site.page.url()).toContain("position=");
  await site.page.goBack();
  await resign(site, "Black");
  await site.button("Easier: play again at difficulty 3").waitFor();
  expect(await site.status()).not.toContain("Rating");
});
