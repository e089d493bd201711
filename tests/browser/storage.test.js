import { expect, test } from "vitest";
import { letEngineWork, visit } from "./support/chromium.js";
import { WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";
import { siteOn } from "./support/site.js";

const KEY = "outflank-game";

/** As version 1 wrote it. Every later version must open this. */
const VERSION_1 =
  '{"version":1,"position":"f5d6c3","ply":2,"playouts":500,"human":"none","engine-style":"classic","show-search":true}';

async function openSite({ saved, ...options } = {}) {
  const { url } = await serveSite();
  const origins = saved && [
    { origin: new URL(url).origin, localStorage: [{ name: KEY, value: saved }] },
  ];
  const board = siteOn(await visit(url, { storageState: { origins }, ...options }));
  await board.run((game) => game.ready);
  return board;
}

async function reload(board) {
  await board.page.reload();
  await board.run((game) => game.ready);
}

test("the game, its undone moves and the settings outlive a reload", async () => {
  const board = await openSite();
  await board.element.getByLabel("Players").selectOption("Play both");
  await board.part("playouts").press("Home");
  await board.button("Show search").click();
  await board.page.getByRole("button", { name: "Switch between light and dark" }).click();
  for (const square of ["f5", "d6", "c3"]) await board.click(square);
  await board.button("Undo").click();

  await reload(board);
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3", ply: 2 });
  const settings = (game) =>
    ["human", "playouts", "show-search", "theme"].map((name) => game.getAttribute(name));
  expect(await board.run(settings)).toEqual(["both", "1", "", "dark"]);
  await board.button("New game").click();
  await reload(board);
  expect(await board.transcript()).toBe("");
});

test("a reload while the engine thinks loses nothing, and the engine goes on", async () => {
  const board = await openSite();
  await board.set("playouts", "10000000");
  await board.click("f5");
  await reload(board);
  await board.set("playouts", "10");
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

test("a version 1 save opens whole, and opening it changes nothing", async () => {
  const board = await openSite({ saved: VERSION_1 });
  await letEngineWork(board.page);
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3", ply: 2 });
  expect(await board.page.evaluate(() => ({ ...localStorage }))).toEqual({ [KEY]: VERSION_1 });
});

test.for([
  "{not json",
  "null",
  '{"version":1,"position":"f5a1"}',
  '{"version":1,"position":"f5","playouts":-1}',
  '{"version":2,"position":"f5d6"}',
])("the unreadable save %s is left alone, and play is kept beside it", async (saved) => {
  const board = await openSite({ saved });
  expect(await board.transcript()).toBe("");
  await board.set("human", "both");
  await board.click("d3");
  await reload(board);
  expect(await board.transcript()).toBe("d3");
  expect(await board.page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(saved);
});

test.for([
  [
    "blocked",
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })',
  ],
  ["full", 'Storage.prototype.setItem = () => { throw new Error("quota"); }'],
])(
  "%s storage does not stop play, and the player hears that a game is not kept",
  async ([, init]) => {
    const board = await openSite({ init });
    await board.page.getByRole("button", { name: "Switch between light and dark" }).click();
    expect((await board.exchange()).playouts).toBe(20_000);
    await board.set("human", "both");
    await board.set("position", WIPEOUT.slice(0, -2));
    await board.click(WIPEOUT.slice(-2));
    expect(await board.part("notice").innerText()).toContain("could not be kept");
  },
);

async function secondTab({ page }) {
  const tab = siteOn(await page.context().newPage());
  await tab.page.goto(page.url());
  await tab.ready();
  return tab;
}

async function shelf(site) {
  await site.choose("My games");
  await site.dialog.waitFor();
  return site.dialog.getByRole("listitem");
}

const playAll = (board, moves) =>
  board.run((game, squares) => squares.every((square) => game.play(square)), moves.match(/../g));

test("two tabs each keep their own game, and neither is lost when they close", async () => {
  const first = await openSite();
  await first.set("human", "both");
  await playAll(first, "f5d6");
  const second = await secondTab(first);
  expect(await second.transcript()).toBe("f5d6");
  await second.button("New game").click();
  await playAll(second, "e6");
  await playAll(first, "c3");
  await playAll(second, "f4");
  for (const tab of [first, second]) await reload(tab);
  expect([await first.transcript(), await second.transcript()]).toEqual(["f5d6c3", "e6f4"]);

  const third = await secondTab(first);
  for (const tab of [first, second]) await tab.page.close();
  expect(await third.transcript()).toBe("e6f4");
  await (await shelf(third)).getByText("Unfinished").click();
  expect(await third.transcript()).toBe("f5d6c3");
});

test("games finished in two tabs are kept, exported together, deleted and reopened", async () => {
  const other = "d3c3b3d2e1d6d7e3f4";
  const first = await openSite();
  await first.set("human", "both");
  const second = await secondTab(first);
  await playAll(first, WIPEOUT);
  await playAll(second, other);
  const games = await shelf(first);
  await expect.poll(() => games.count()).toBe(2);
  const pgn = String(await first.download("Export all as PGN"));
  expect(pgn.match(/\[Result "64-0"\]/g)).toHaveLength(2);

  for (const name of ["Delete", "Undo", "Delete"]) await first.inDialog(name).first().click();
  await reload(first);
  await (await shelf(first)).getByText("64–0").click();
  await first.button("Review game").waitFor();
  expect(await first.transcript()).toBe(WIPEOUT);
});

test("a version 1 game on the shelf opens, and one from a later version is left alone", async () => {
  const board = await openSite();
  const kept = {
    [`${KEY}:${WIPEOUT}`]: `{"version":1,"position":"${WIPEOUT}","ply":9,"playouts":1,"human":"white","engine-style":"guided","show-search":false,"date":"2026-01-02T12:00:00.000Z"}`,
    [`${KEY}:f5`]: '{"version":2}',
  };
  await board.page.evaluate((items) => void Object.assign(localStorage, items), kept);
  expect(await (await shelf(board)).innerText()).toMatch(/Engine \(Random\) – You.*Jan 2, 2026/s);
  expect(await board.dialog.innerText()).toContain("1 saved game cannot be read");
  expect(await board.page.evaluate(() => ({ ...localStorage }))).toEqual(kept);
});
