import { expect, test } from "vitest";
import { addBoard } from "./support/board.js";
import { expectAccessible, libraryOf, openSite, secondTab } from "./support/site.js";

const option = (site, group, name) =>
  site.dialog.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });

const corners = ({ board }) => [0, 63, 7, 56].map((cell) => board[cell]).join("");

async function resign(board, side) {
  await board.button("Resign").click();
  await board.button(`Resign as ${side}`).click();
}

test("a custom game is remembered and repeated, and New game is still plain", async () => {
  const site = await openSite();
  await site.button("Custom game").click();
  const choices = [
    ["You play", "White"],
    ["Opening", "Random and level"],
    ["Handicap", "2"],
    ["The corners", "Engine"],
    ["Clock", "5"],
  ];
  for (const choice of choices) await option(site, ...choice).check();
  await expectAccessible(site.page);
  await site.inDialog("Start").click();
  async function begun() {
    await expect.poll(site.transcript).toHaveLength(18);
    expect(corners(await site.state())).toMatch(/^XX/);
    expect(await site.element.getByRole("timer").innerText()).toBe("5:00");
  }
  await begun();
  await site.reload();
  await begun();
  await site.choose("Custom game");
  for (const choice of choices) expect(await option(site, ...choice).isChecked()).toBe(true);
  await site.inDialog("Close").click();

  await site.playAll((await site.state()).legal[0]);
  await resign(site, "White");
  await site.reload();
  expect(await site.status()).toContain("Black wins by resignation.");
  await site.button("Easier: play again at difficulty 3").click();
  await expect.poll(async () => (await site.state()).over).toBe(false);
  await begun();
  await site.button("New game").click();
  expect(corners(await site.state())).toBe("----");
  expect(await site.element.getByRole("timer").count()).toBe(0);
  await site.choose("My games");
  await site.dialog.getByText("Black wins by resignation").waitFor();
  expect(await site.dialog.innerText()).toContain("2 corners for Black");
});

test("a clock outlasts a reload in mid-turn, and a tab that was left open loses no game", async () => {
  const site = await openSite();
  await site.page.clock.install();
  await site.reload();
  await site.choose("Custom game");
  await option(site, "Clock", "20").check();
  await site.inDialog("Start").click();
  await site.exchange();
  await site.page.clock.fastForward("10:00");
  await site.reload();
  const time = () => site.element.getByRole("timer").innerText();
  expect(await time()).toMatch(/^(10:00|[89]:\d\d)$/);

  const other = await secondTab(site);
  await other.exchange();
  await expect.poll(async () => (await libraryOf(other.page))[0].played).toHaveLength(4);
  // With `runBeforeUnload`, `close` does not wait, and the clock would be set in a closing tab too.
  await Promise.all([
    other.page.waitForEvent("close"),
    other.page.close({ runBeforeUnload: true }),
  ]);
  await site.page.clock.fastForward("11:00");
  await expect.poll(site.transcript).toHaveLength(8);

  await expect
    .poll(() => site.page.clock.fastForward("11:00").then(site.status))
    .toContain("on time");
  await site.reload();
  expect([await time(), await site.status()]).toEqual(["0:00", expect.stringContaining("on time")]);
  expect((await libraryOf(site.page)).map(({ result }) => result)).toEqual(["W+T"]);
});

test("an embedded game is resigned by keyboard, and tells its page", async () => {
  const board = await addBoard('human="both"');
  expect(await board.button("Resign").count()).toBe(0);
  await board.click("f5");
  await board.button("Resign").press("Enter");
  await board.page.keyboard.press("Tab");
  await board.page.keyboard.press("Enter");
  const state = await board.state();
  expect(state).toMatchObject({ over: true, toMove: null, legal: [], transcript: "f5" });
  const end = { type: "end", winner: "black", reason: "resignation", score: [4, 1], state };
  expect((await board.events()).slice(1)).toEqual([end]);
  expect(await board.part("banner").count()).toBe(0);
  expect(await board.run((game) => game.shadowRoot.activeElement.role)).toBe("gridcell");
  expect(await board.run((game) => game.undo() && game.state.over)).toBe(false);
});

test("a resigned game and the choices come back from a backup, and its PGN opens as itself", async () => {
  const site = await openSite();
  await site.choose("Custom game");
  await option(site, "Handicap", "4").check();
  await site.inDialog("Start").click();
  await site.exchange();
  await resign(site, "Black");
  await site.choose("Share");
  await site.dialog.getByRole("combobox", { name: "Format" }).selectOption("pgn");
  await site.dialog.getByText("Download").waitFor();
  const pgn = `${await site.download("Download")}`;
  await site.inDialog("Close").click();
  await site.bring("paste", pgn);
  await site.button("More").waitFor();
  await site.choose("My games");
  const backup = `${await site.download("Export all")}`;
  const games = await libraryOf(site.page);
  expect(games.map(({ result }) => result)).toEqual(["W+R"]);

  const elsewhere = await openSite();
  await elsewhere.bring("drop", { "backup.pgn": backup });
  await expect.poll(() => libraryOf(elsewhere.page)).toEqual(games);
  await elsewhere.inDialog("Close").click();
  await elsewhere.choose("Custom game");
  expect(await option(elsewhere, "Handicap", "4").isChecked()).toBe(true);
});
