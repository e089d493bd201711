// The explorer on the site. tests/unit/explorer.test.js has its counting and its storage.
import { expect, test } from "vitest";
import { jou, pgn, wtb } from "../unit/support/archives.js";
import { WIPEOUT } from "./support/games.js";
import { expectAccessible, failWrites, openSite, secondTab } from "./support/site.js";

const CLUB = [
  pgn("f5 d6 c3 d3 c4 f4", { Black: "Ann", White: "<b>Bo</b>", Date: "2019", Result: "40-24" }),
  pgn("f5 d6 c4 d3 c3 b3", { Black: "Cy", White: "Ann", Date: "2021", Result: "20-44" }),
  pgn("f5 f6", { Black: "Cy", White: "Di", Date: "2021", Result: "32-32" }),
].join("");

const panelOf = (site) => site.page.getByRole("region", { name: "Explorer" });
const gamesOf = (site) => panelOf(site).getByRole("listitem");

/** Each move in the table, with its count of games. */
const tableOf = (site) => () =>
  panelOf(site)
    .locator('[aria-busy="false"] table:not(.book) tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => `${cells[0].firstChild.textContent} ${cells[1].firstChild.data}`),
    );

async function choose(site, label, file) {
  const buffer = Buffer.from(await file.arrayBuffer());
  await site.page.getByLabel(label).setInputFiles({ name: file.name, mimeType: "", buffer });
}

test("an opened file is explored, turned to the board, until another tab removes it", async () => {
  const site = await openSite("#position=d3", { viewport: { width: 390, height: 760 } });
  const panel = panelOf(site);
  await site.bring("drop", { "club.pgn": CLUB });
  await site.inDialog("Explore").click();
  await expect.poll(tableOf(site)).toEqual(["c5 2", "c3 1"]);
  const row = panel.getByRole("row", { name: /^c5/ });
  await row.getByRole("img", { name: "Black won 1, 0 drawn, White won 1" }).waitFor();
  await expect.poll(() => row.innerText()).toMatch(/Perpendicular.*\t[−+]?\d+(\.\d)?$/s);
  await row.click();
  await site.playAll("f6f5e6");
  await expect.poll(async () => (await tableOf(site)()).sort()).toEqual(["e3 1", "f7 1"]);

  await panel.getByRole("button", { name: "Filter" }).click();
  await panel.getByRole("searchbox").fill("ann");
  await panel.getByLabel("Playing").selectOption("black");
  await expect.poll(tableOf(site)).toEqual(["e3 1"]);
  await expectAccessible(site.page);
  await site.reload();
  await gamesOf(site).getByText("Ann – <b>Bo</b>").dblclick();
  await expect.poll(site.record).toEqual({ position: "d3c5f6f5e6e3", ply: 5 });
  await site.page.goBack();
  await expect.poll(site.record).toEqual({ position: "d3c5f6f5e6", ply: 5 });

  await panel.getByRole("button", { name: "Clear the filter" }).click();
  await expect.poll(() => gamesOf(site).count()).toBe(2);
  const tab = await secondTab(site, { duplicate: true });
  await panelOf(tab).getByRole("button", { name: "Archives" }).click();
  await tab.inDialog("Remove club.pgn").click();
  // The game that was looked at is in My games.
  await expect.poll(tableOf(site)).toEqual(["e3 1"]);
  await expectAccessible(tab.page);
  await tab.inDialog("Undo").click();
  await expect.poll(() => gamesOf(site).count()).toBe(2);
});

test("full storage is told of, and names that come on a later visit are taken", async () => {
  const site = await openSite("", { init: failWrites });
  await site.choose("Explorer");
  await site.page.evaluate("window.isFull = true");
  await choose(site, "Add files", wtb(1990, [["f5d6", 0, 1, 40]]));
  await site.dialog.getByRole("alert").getByText("1 file could not be saved").waitFor();
  await expect.poll(tableOf(site)).toEqual(["f5 1"]);
  await site.page.evaluate("window.isFull = false");
  await site.inDialog("Try again").click();
  await site.dialog.getByRole("alert").waitFor({ state: "detached" });
  await site.dialog.getByRole("note").getByText("WTHOR.JOU").waitFor();

  await site.reload();
  await site.choose("Open");
  await choose(site, "Choose files", jou("Ann", "Bo"));
  await site.inDialog("Explore").waitFor();
  expect(await site.dialog.getByRole("alert").count()).toBe(0);
  await site.inDialog("Explore").click();
  await gamesOf(site).getByText("Ann – Bo").waitFor();
});

test("a game played here is counted, and a drill and a friend's game have no explorer", async () => {
  const site = await openSite();
  const tool = site.page.getByRole("button", { name: "Explorer" });
  await site.set("human", "both");
  await site.playAll(WIPEOUT);
  await site.choose("Explorer");
  await site.button("Start").click();
  await expect.poll(tableOf(site)).toEqual(["e6 1"]);

  await site.more("Drill");
  await tool.waitFor({ state: "hidden" });
  await site.choose("Explorer");
  expect(await panelOf(site).count()).toBe(0);

  await site.choose("Play a friend");
  await site.playAll("e6");
  expect(await site.page.locator(".explorer").count()).toBe(0);
});
