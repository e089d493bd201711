// A game stays one game, by whatever way it is opened again.
import { expect, test } from "vitest";
import { pgn } from "../unit/support/archives.js";
import { WIPEOUT } from "./support/games.js";
import { visit } from "./support/pages.js";
import { libraryOf, listed, openSite, playedLines, secondTab, siteOn } from "./support/site.js";

const GAME = pgn("f5 d6 {Theirs} c3", { Black: "Ada", White: "Grace", Result: "40-24" });

const comment = (site) => site.element.getByRole("textbox", { name: "Comment" });
const shows = (site, text) => site.element.getByRole("navigation").getByText(text).waitFor();

async function paste(site, text, transcript) {
  await site.bring("paste", text);
  await site.dialog.waitFor({ state: "detached" });
  await expect.poll(site.transcript).toBe(transcript);
}

async function inNewTab({ page }, address) {
  const tab = siteOn(await page.context().newPage());
  await tab.page.goto(address);
  await tab.ready();
  return tab;
}

test("a second paste opens the game with all that was done to it, until it is deleted", async () => {
  const site = await openSite();
  await paste(site, GAME, "f5d6c3");
  await site.button("Previous").click();
  await comment(site).fill("Mine");
  await site.playAll("c5");
  await site.more("Make main line");
  await site.reload();
  await paste(site, GAME, "f5d6c3");
  await shows(site, "Mine");
  expect(await listed(site)).toEqual(["1 f5", "2 d6", "3 c5", "3 c3"]);
  expect(await libraryOf(site.page)).toHaveLength(1);

  await site.choose("My games");
  await site.inDialog("Delete").click();
  await site.dialog.getByText("Deleted.").waitFor();
  await site.inDialog("Close").click();
  await site.bring("paste", GAME);
  await shows(site, "Theirs");
  await comment(site).fill("Anew");
  await site.reload();
  await shows(site, "Anew");
  expect(await listed(site)).toEqual(["1 f5", "2 d6", "3 c3"]);
  expect(await libraryOf(site.page)).toHaveLength(1);
});

test("the address has no notes or names, and as a bookmark it opens the study as it stands", async () => {
  const site = await openSite();
  await paste(site, GAME, "f5d6c3");
  await comment(site).fill("Secret");
  await site.button("Previous").click();
  await expect.poll(() => site.page.url()).toMatch(/#position=f5d6c3&ply=2&id=[\w-]+$/);
  const bookmark = site.page.url();
  await comment(site).fill("Later");
  await expect.poll(async () => JSON.stringify(await libraryOf(site.page))).toContain("Later");

  const tab = await inNewTab(site, bookmark);
  expect([await tab.transcript(), await comment(tab).inputValue()]).toEqual(["f5d6", "Later"]);
  expect(await libraryOf(site.page)).toHaveLength(1);
  const stranger = siteOn(await visit(bookmark));
  await expect.poll(stranger.record).toEqual({ position: "f5d6c3", ply: 2 });
});

test("what was shared of a game played here opens that game, with its later notes", async () => {
  const site = await openSite();
  await site.set("human", "both");
  await site.playAll(WIPEOUT);
  await site.press("Study");
  await site.choose("Share");
  const link = await site.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await site.dialog.getByLabel("Format").selectOption("PGN");
  const file = String(await site.download("Download"));
  await site.inDialog("Close").click();
  await comment(site).fill("Later");
  for (const text of [link, file, WIPEOUT]) {
    await site.press("Play");
    await site.bring("paste", text);
    await shows(site, "Later");
  }
  expect(await libraryOf(site.page)).toHaveLength(1);
});

test("an archive's game keeps its variation, however the explorer's board is turned", async () => {
  const site = await openSite("#position=d3");
  const club = pgn("f5 d6 c3", { Black: "Ann", White: "Bo" }) + pgn("f5 f6");
  await site.bring("drop", { "club.pgn": club });
  await site.inDialog("Explore").click();
  const explorer = site.page.getByRole("region", { name: "Explorer" });
  // By key, since a click that comes soon after the last in the same place is ignored.
  const openGame = () => explorer.getByRole("button", { name: "Ann – Bo" }).press("Enter");
  await openGame();
  await expect.poll(site.record).toEqual({ position: "d3c5f6", ply: 1 });
  await site.playAll("e3");
  for (const first of ["d3", "f5", "e6"]) {
    await site.bring("paste", first);
    await expect.poll(site.record).toEqual({ position: first, ply: 1 });
    await site.page.locator('.explorer [aria-busy="false"]').waitFor();
    await openGame();
    await expect.poll(() => listed(site)).toEqual(["1 d3", "2 c5", "2 e3", "3 f6"]);
  }
  expect(await site.part("notice").innerText()).toContain("turned or mirrored");
});

test("a game that is restored while it is on the board shows what came back, and stays one", async () => {
  const site = await openSite();
  await paste(site, pgn("f5 d6 (f6 e6) c3"), "f5d6c3");
  await site.choose("My games");
  const backup = String(await site.download("Export all"));
  await site.inDialog("Close").click();
  await site.element.getByRole("button", { name: "2 f6" }).click();
  await site.more("Delete variation");
  await site.reload();
  await site.bring("drop", { "backup.pgn": backup });
  await site.dialog.getByText("1 gained").waitFor();
  await site.inDialog("Close").click();
  expect(await listed(site)).toEqual(["1 f5", "2 d6", "2 f6", "3 e6", "3 c3"]);
  await site.playAll("f4");
  await expect.poll(async () => JSON.stringify(await libraryOf(site.page))).toContain("f4");
  expect(await libraryOf(site.page)).toHaveLength(1);
});

test("a tab that is opened while the engine thinks makes no second game", async () => {
  const first = await openSite();
  await first.set("playouts", "10000000");
  await first.click("f5");
  await expect.poll(() => playedLines(first.page)).toEqual(["f5"]);
  const second = await secondTab(first);
  await first.set("playouts", "1");
  await first.exchange();
  const { transcript } = await first.turnOf("black");
  await expect.poll(() => playedLines(first.page)).toEqual([transcript]);
  await second.set("playouts", "1");
  await expect.poll(second.transcript).toBe(transcript);
  expect(await playedLines(first.page)).toEqual([transcript]);
});
