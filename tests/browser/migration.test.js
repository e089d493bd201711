// Saves of format version 1, opened by the real page. tests/unit/migrate.test.js has the hard cases.
import { expect, test } from "vitest";
import SAVED from "../fixtures/version-1.json";
import { letEngineWork, openBoard } from "./support/board.js";
import { failWrites, openSite, playedLines, secondTab } from "./support/site.js";

/** Puts a browser's saves in place before its first page starts. */
const having = (saved) => `if (location.protocol === "http:" && !localStorage.seeded) {
  const saved = ${JSON.stringify(saved)};
  Object.assign(localStorage, saved.localStorage, { seeded: 1 });
  Object.assign(sessionStorage, saved.sessionStorage);
}`;

const settings = (game) =>
  ["human", "playouts", "engine-style", "show-search", "theme"].map((name) =>
    game.getAttribute(name),
  );

test("each tab goes on with its own game and settings, and My games has them all", async () => {
  const first = await openSite("", { init: having(SAVED.firstTab) });
  for (let times = 0; times < 2; times++) {
    expect(await first.transcript()).toBe("d3c3b3b2f5a3a1c1e3");
    expect(await first.run(settings)).toEqual(["both", "10", "classic", null, "dark"]);
    await first.reload();
  }
  const second = await secondTab(first);
  await letEngineWork(second.page);
  expect(await second.record()).toEqual({ position: "f5d6c3", ply: 2 });
  expect(await second.run(settings)).toEqual(["black", "500", "guided", "", "dark"]);

  await second.choose("My games");
  await second.dialog.getByText("4 games").waitFor();
  await second.dialog.getByText("Classic (10 playouts) – You").click();
  await expect.poll(async () => (await second.state()).over).toBe(true);
});

test("what an old tab saves afterwards is in My games when that next opens", async () => {
  const site = await openSite("", { init: having(SAVED.secondTab) });
  await site.page.evaluate(
    (items) => void Object.assign(localStorage, items),
    SAVED.secondTabLater.localStorage,
  );
  await site.choose("My games");
  await site.dialog.getByText("4 games").waitFor();
  expect(await playedLines(site.page)).toContain("f5d6c3d3c4");
});

test("numbered slots open, and a save from a later version is left and told of", async () => {
  const site = await openSite("", { init: having(SAVED.numberedSlots) });
  expect(await site.transcript()).toBe("c4e3");
  await site.choose("My games");
  await site.dialog.getByText("1 saved game cannot be read").waitFor();
  expect(await site.dialog.getByRole("listitem").count()).toBe(2);
  expect(await site.page.evaluate(() => localStorage["outflank-game"])).toBe('{"version":9}');
});

test("a page's own storage key opens its reader's game", async () => {
  const board = await openBoard('storage-key="lesson"', { init: having(SAVED.embed) });
  expect(await board.run((game) => game.record.position)).toMatch(/^X-.* O e3f3$/);
});

test("with no room to move them, the old games stay, can be exported, and move later", async () => {
  const init = `${having(SAVED.firstTab)}; (${failWrites})(); window.isFull = !window.name;`;
  const site = await openSite("", { init });
  await site.choose("My games");
  await site.dialog.getByText("4 games could not be saved").waitFor();
  expect(String(await site.download("Export all")).match(/^\[Outflank/gm)).toHaveLength(4);
  await site.page.evaluate(() => Object.assign(window, { name: "has room" }).name);
  await site.reload();
  await expect.poll(() => playedLines(site.page)).toHaveLength(4);
});
