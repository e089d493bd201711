import { expect, test } from "vitest";
import { boardOn, letEngineWork, visit } from "./support/chromium.js";
import { serveSite } from "./support/hosts.js";

const KEY = "outflank-game";

/** As version 1 wrote it. Every later version must open this. */
const VERSION_1 =
  '{"version":1,"position":"f5d6c3","ply":2,"playouts":500,"human":"none","engine-style":"classic","show-search":true}';

async function openSite({ saved, ...options } = {}) {
  const { url } = await serveSite();
  const origins = saved && [
    { origin: new URL(url).origin, localStorage: [{ name: KEY, value: saved }] },
  ];
  const board = boardOn(await visit(url, { storageState: { origins }, ...options }));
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
])("%s storage does not stop play", async ([, init]) => {
  const board = await openSite({ init });
  await board.page.getByRole("button", { name: "Switch between light and dark" }).click();
  expect((await board.exchange()).playouts).toBe(20_000);
});
