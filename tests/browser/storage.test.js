// What is kept, and what is said when it cannot be.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { boardOn, embed, letEngineWork, openBoard } from "./support/board.js";
import { drawAfter, WIPEOUT } from "./support/games.js";
import { failWrites, libraryOf, openSite, playedLines, secondTab } from "./support/site.js";

const OTHER_WIPEOUT = "d3c3b3d2e1d6d7e3f4";

/** The site, with a person on both sides. */
async function openForTwo(options) {
  const site = await openSite("", options);
  await site.element.getByLabel("Players").selectOption("Play both");
  return site;
}

async function reopen(site, text) {
  await site.choose("My games");
  await site.dialog
    .getByRole("listitem")
    .filter({ hasText: text })
    .getByRole("button")
    .first()
    .click();
  await site.dialog.waitFor({ state: "detached" });
}

test("the game, its undone moves and the settings outlive a reload", async () => {
  const board = await openSite();
  await board.element.getByLabel("Players").selectOption("Play both");
  await board.part("playouts").press("Home");
  await board.button("Show search").click();
  await board.page.getByRole("button", { name: "Switch between light and dark" }).click();
  for (const square of ["f5", "d6", "c3"]) await board.click(square);
  await board.button("Undo").click();

  await board.reload();
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3", ply: 2 });
  const settings = (game) =>
    ["human", "playouts", "show-search", "theme"].map((name) => game.getAttribute(name));
  expect(await board.run(settings)).toEqual(["both", "1", null, "dark"]);
  await board.button("New game").click();
  await board.reload();
  expect(await board.transcript()).toBe("");
});

test("a reload while the engine thinks loses nothing, and the engine goes on", async () => {
  const board = await openSite();
  await board.set("playouts", "10000000");
  await board.click("f5");
  await board.reload();
  await board.set("playouts", "10");
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

test("two tabs each keep their own game, and neither is lost when they close", async () => {
  const first = await openForTwo();
  await first.playAll(drawAfter(20));
  await expect.poll(() => playedLines(first.page)).toEqual([drawAfter(20)]);
  const second = await secondTab(first);
  expect(await second.transcript()).toBe(drawAfter(20));
  await second.part("playouts").press("Home");
  await second.button("New game").click();
  await second.playAll("e6");
  for (const tab of [first, second]) await tab.reload();
  expect([await first.transcript(), await second.transcript()]).toEqual([drawAfter(20), "e6"]);

  const third = await secondTab(first);
  for (const tab of [first, second]) await tab.page.close();
  expect(await third.transcript()).toBe("e6");
  await reopen(third, "20 moves");
  await expect.poll(third.transcript).toBe(drawAfter(20));
});

test("a duplicated tab that takes the game another way makes a second game", async () => {
  const first = await openForTwo();
  await first.playAll("f5d6");
  await expect.poll(() => playedLines(first.page)).toEqual(["f5d6"]);
  const second = await secondTab(first, { duplicate: true });
  await first.playAll("c3");
  await expect.poll(() => playedLines(first.page)).toEqual(["f5d6c3"]);
  await second.playAll("c5");
  await expect.poll(() => playedLines(first.page)).toEqual(["f5d6c3", "f5d6c5"]);
  expect(await second.part("notice").innerText()).toContain("My games now has both versions");
  for (const tab of [first, second]) await tab.reload();
  expect([await first.transcript(), await second.transcript()]).toEqual(["f5d6c3", "f5d6c5"]);
});

test("New game loses nothing, be it followed by a reload or by a move", async () => {
  const site = await openForTwo();
  await site.playAll("f5d6");
  await site.button("New game").click();
  await site.reload();
  await site.button("Back to last game").click();
  expect(await site.transcript()).toBe("f5d6");
  await site.button("New game").click();
  await site.playAll("e6");
  await site.reload();
  expect(await playedLines(site.page)).toEqual(["e6", "f5d6"]);
});

test("reopening a game, or playing from a study, loses no game in progress", async () => {
  const site = await openForTwo();
  await site.playAll("f5d6c3");
  await site.button("New game").click();
  await site.playAll("e6f4");
  await reopen(site, "3 moves");
  await expect.poll(site.transcript).toBe("f5d6c3");
  await site.playAll("d3");
  await site.set("playouts", "10000000");
  await site.bring("paste", "c4e3");
  await site.more("Play from here");
  await site.playAll("f2");
  await site.reload();
  expect(await playedLines(site.page)).toEqual(["c4e3f2", "e6f4", "f5d6c3d3"]);
});

test("a game stays under the sides and the strength that it was played at", async () => {
  const site = await openSite();
  await site.set("playouts", "10");
  await site.exchange();
  await site.turnOf("black");
  await site.set("playouts", "10000000");
  await site.button("New game").click();
  await site.set("engine-style", "classic");
  await site.choose("My games");
  await site.dialog.getByRole("listitem").getByText("Guided (10 playouts)").click();
  await expect.poll(() => site.element.getAttribute("playouts")).toBe("10");
  expect(await site.exchange()).toMatchObject({ style: "guided", playouts: 10 });

  // White's one move here wipes Black out.
  await site.run((game) => game.newGame(`OX${"-".repeat(62)} O`));
  await expect.poll(site.status).toContain("White wins, 64–0");
  await site.element.getByLabel("Players").selectOption("Play White");
  for (const step of [() => {}, site.reload]) {
    await step();
    expect(await site.status()).toContain("White wins, 64–0");
    expect(await site.part("score").innerText()).toMatch(/You.*Engine/s);
  }
});

test("a paused game is still paused after a reload", async () => {
  const site = await openSite();
  await site.set("playouts", "10000000");
  await site.element.getByLabel("Players").selectOption("Watch");
  await site.button("Pause").click();
  await site.set("playouts", "1");
  await site.reload();
  await letEngineWork(site.page);
  expect([await site.transcript(), await site.status()]).toEqual(["", "Paused."]);
});

test("when storage is full the player hears at once, can export, and loses nothing", async () => {
  const site = await openForTwo({ init: failWrites });
  await site.playAll(drawAfter(10));
  await expect.poll(() => playedLines(site.page)).toEqual([drawAfter(10)]);
  await site.page.evaluate("isFull = true");
  await site.playAll(drawAfter(40).slice(20));
  expect(await site.part("notice").innerText()).toContain("could not be kept");
  const [file] = await Promise.all([
    site.page.waitForEvent("download"),
    site.button("Export").click(),
  ]);
  const moves = readFileSync(await file.path(), "utf8").replace(/^\[.*$/gm, "");
  expect(
    moves
      .match(/[a-h][1-8]/gi)
      .join("")
      .toLowerCase(),
  ).toBe(drawAfter(40));

  await site.page.evaluate("isFull = false");
  await site.part("notice").waitFor({ state: "detached" });
  expect(await playedLines(site.page)).toEqual([drawAfter(40)]);
});

test("moves that could not be written are there when the site next opens", async () => {
  const site = await openForTwo({ init: failWrites });
  await site.page.evaluate("isFull = true");
  await site.playAll(drawAfter(40));
  await site.reload();
  expect(await site.transcript()).toBe(drawAfter(40));
  expect(await playedLines(site.page)).toEqual([drawAfter(40)]);
});

test("blocked storage does not stop play, and the player hears that a game is not kept", async () => {
  const init = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error("denied");
        },
      });
    }
  };
  const site = await openSite("", { init });
  await site.page.getByRole("button", { name: "Switch between light and dark" }).click();
  await site.click("f5");
  expect(await site.part("notice").innerText()).toContain("could not be kept");
  await site.button("OK").click();
  expect((await site.exchange()).playouts).toBe(10);
  await site.set("human", "both");
  await site.set("position", WIPEOUT.slice(0, -2));
  await site.click(WIPEOUT.slice(-2));
  expect(await site.part("notice").innerText()).toContain("could not be kept");
});

function countPersistence() {
  window.asked = 0;
  if (navigator.storage) navigator.storage.persist = async () => ++window.asked;
}

test("the site asks for persistence once a game is finished, and an embed never does", async () => {
  const site = await openForTwo({ init: countPersistence });
  await site.playAll(WIPEOUT.slice(0, -2));
  expect(await site.page.evaluate("asked")).toBe(0);
  await site.playAll(WIPEOUT.slice(-2));
  await site.element.locator(".status > button").click();
  await site.playAll(OTHER_WIPEOUT);
  expect(await site.page.evaluate("asked")).toBe(1);

  const board = await openBoard(`storage-key="k" human="both" position="${WIPEOUT}" ply="8"`, {
    init: countPersistence,
  });
  await board.click("c5");
  await expect.poll(() => playedLines(board.page, "k")).toEqual([WIPEOUT]);
  expect(await board.page.evaluate("asked")).toBe(0);
});

test("the site asks for persistence once a study is changed, and not for looking at one", async () => {
  const site = await openSite("#position=f5d6", { init: countPersistence });
  await site.button("Previous").click();
  expect(await site.page.evaluate("asked")).toBe(0);
  await site.element.getByRole("textbox", { name: "Comment" }).pressSequentially("Hm");
  expect(await site.page.evaluate("asked")).toBe(1);
});

test("an element that is made by script takes up the saved game, and writes nothing over it", async () => {
  const board = await openBoard('storage-key="k" position="e6f4"');
  await board.run((game) => Object.assign(game, { human: "both", playouts: 7 }).play("e3"));
  await expect.poll(() => playedLines(board.page, "k")).toEqual(["e6f4e3"]);
  const found = await board.run(async (first) => {
    first.remove();
    const made = () => {
      const game = document.createElement("outflank-game");
      game.setAttribute("storage-key", "k");
      game.setAttribute("position", "e6f4");
      return game;
    };
    const [, unattached, attached] = [made(), made(), made()];
    await unattached.ready;
    unattached.setAttribute("position", "d3");
    unattached.setAttribute("playouts", "9");
    await document.body.appendChild(attached).ready;
    return [attached.state.transcript, attached.getAttribute("playouts")];
  });
  expect(found).toEqual(["e6f4e3", "7"]);
  await board.page.reload();
  await expect.poll(board.transcript).toBe("e6f4e3");
  expect(await libraryOf(board.page, "k")).toHaveLength(1);
});

test("an embedded study with a storage key is kept, and a puzzle is not", async () => {
  const page = await embed(`
    <outflank-game mode="study" storage-key="study" position="f5d6"></outflank-game>
    <outflank-game mode="puzzle" storage-key="puzzle" position="${drawAfter(54)}"></outflank-game>`);
  const [study, puzzle] = [0, 1].map((index) =>
    boardOn(page, page.locator("outflank-game").nth(index)),
  );
  await study.button("Previous").click();
  await study.click("f6");
  await study.element.getByRole("textbox", { name: "Comment" }).fill("Diagonal");
  await puzzle.click("b1");
  await page.reload();
  await study.element.getByRole("navigation").getByText("Diagonal").waitFor();
  expect(await study.transcript()).toBe("f5f6");
  await expect.poll(puzzle.transcript).toBe(drawAfter(54));
  expect(await page.evaluate(() => indexedDB.databases())).toMatchObject([
    { name: "outflank/study" },
  ]);
});
