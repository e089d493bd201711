import { expect, test } from "vitest";
import { WIPEOUT } from "./support/games.js";
import { expectAccessible, libraryOf, openSite, secondTab } from "./support/site.js";

const STUDY = '[Title "<b>Tiger</b>"][Black "Léa"][Opening "虎"] f5! {Usual &#125;} (d3) d6 0-64';

const rows = (site) => site.dialog.getByRole("listitem");

async function myGames(site, count) {
  await site.choose("My games");
  await site.dialog.getByText(count, { exact: true }).waitFor();
}

test("games finished in two tabs are kept, exported together, deleted and reopened", async () => {
  const first = await openSite();
  await first.set("human", "both");
  const second = await secondTab(first);
  await second.set("human", "both");
  await first.playAll(WIPEOUT);
  await second.playAll("d3c3b3d2e1d6d7e3f4");
  await expect
    .poll(() => libraryOf(first.page))
    .toMatchObject(Array(2).fill({ played: { length: 9 } }));
  await myGames(first, "2 games");
  await expectAccessible(first.page);
  expect(String(await first.download("Export all")).match(/\[Result "64-0"\]/g)).toHaveLength(2);

  for (const [name, left] of [
    ["Delete", "1 game"],
    ["Undo", "2 games"],
    ["Delete", "1 game"],
  ]) {
    await rows(first).first().getByRole("button", { name }).click();
    await first.dialog.getByText(left, { exact: true }).waitFor();
  }
  await first.reload();
  await myGames(first, "1 game");
  await rows(first).getByText("64–0").click();
  await first.button("Review game").waitFor();
  expect(await first.transcript()).toBe(WIPEOUT);
});

test("Open restores in another browser all that Export all saved, and only once", async () => {
  const site = await openSite();
  await site.set("playouts", "10");
  await site.exchange();
  await site.bring("paste", STUDY);
  await expect.poll(site.transcript).toBe("f5d6");
  await myGames(site, "2 games");
  expect(await rows(site).first().innerText()).toMatch(/<b>Tiger<\/b>.*0–64.*Léa/s);
  const saved = await site.download("Export all");

  const other = await openSite();
  await other.choose("Open");
  const fromNotepad = Buffer.from(`\ufeff${saved}`, "utf16le");
  for (const [buffer, outcome] of [
    [fromNotepad, "2 games added to My games."],
    [saved, "2 already there."],
  ]) {
    await other.dialog
      .getByLabel("Choose files")
      .setInputFiles({ name: "b.pgn", mimeType: "text/plain", buffer });
    await other.dialog.getByText(outcome).waitFor();
  }
  await expectAccessible(other.page);
  expect(await libraryOf(other.page)).toEqual(await libraryOf(site.page));
  await other.inDialog("My games").click();
  await rows(other).getByText("Unfinished").click();
  await expect.poll(other.transcript).toHaveLength(4);
  expect(await other.run((game) => game.getAttribute("playouts"))).toBe("10");
});

const PUZZLES = { rating: 812, solved: ["rqmnh95qivosmbeggs4d"], failed: [] };

const chooseBackup = (site, buffer, name = "b.pgn") =>
  site.dialog.getByLabel("Restore").setInputFiles({ name, mimeType: "text/plain", buffer });

test.for([0, 1])(
  "with %i games, Restore brings back the puzzle rating and the best wins",
  async (games) => {
    const site = await openSite();
    const keep = ({ page }, items) =>
      page.evaluate((items) => {
        for (const [key, value] of Object.entries(items)) {
          localStorage[key] = JSON.stringify({ version: 1, ...value });
        }
      }, items);
    await keep(site, { "outflank-puzzles": PUZZLES, "outflank-best": { guided: 20, classic: 5 } });
    if (games) await site.exchange().then(() => site.turnOf("black"));
    await site.choose("My games");
    await site.dialog.getByText("leaves out the explorer's archives").waitFor();
    const saved = await site.download("Export all");

    const other = await openSite();
    await keep(other, { "outflank-best": { classic: 50 } });
    await other.choose("My games");
    await chooseBackup(other, Buffer.from("f5d6"), "notes.txt");
    await other.dialog.getByRole("alert").getByText("notes.txt is not a backup").waitFor();
    await chooseBackup(other, Buffer.from(`\ufeff${saved}`, "utf16le"));
    await other.dialog.getByText(/added to My games. Your puzzle progress, .* restored/).waitFor();
    await expect.poll(() => rows(other).count()).toBe(games);
    await expectAccessible(other.page);
    await chooseBackup(other, Buffer.from(String(saved).replace(":812,", ":null,")));
    await other.dialog.getByText("best wins are damaged").waitFor();
    await chooseBackup(other, saved);
    await other.dialog.getByText("best wins were here already").waitFor();
    const { "outflank-puzzles": puzzles, "outflank-best": best } =
      await other.page.evaluate("({ ...localStorage })");
    expect([puzzles, best].map((text) => JSON.parse(text))).toEqual([
      { version: 1, ...PUZZLES },
      { version: 1, guided: 20, classic: 50 },
    ]);
    expect(await other.element.getByText("Best win").textContent()).toBe("Best win: 5");
    expect(await libraryOf(other.page)).toEqual(await libraryOf(site.page));
  },
);

test("unless the browser agrees to keep the games, My games says so, with the last backup's date", async () => {
  const init = () => {
    if (navigator.storage) navigator.storage.persist = async () => window.name === "agrees";
  };
  const site = await openSite("#position=f5", { init });
  const note = site.dialog.getByRole("note");
  await myGames(site, "1 game");
  expect(await note.innerText()).toMatch(/may clear.*no backup/);
  await site.download("Export all");
  await site.reload();
  await myGames(site, "1 game");
  expect(await note.innerText()).toMatch(/Your last backup was on \w+ \d+, \d{4}\./);
  await site.page.evaluate(() => Object.assign(window, { name: "agrees" }).name);
  await site.reload();
  await myGames(site, "1 game");
  await expect.poll(() => note.count()).toBe(0);
});

test("a long list shows a few rows at a time, and is searched", async () => {
  const site = await openSite();
  const game = (_, index) => {
    const kept = {
      version: 2,
      changed: index * 1000,
      id: `${index}`,
      created: 0,
      result: "",
      reviews: [],
    };
    const more = { tags: [["Title", `Zoé ${index}x`]], players: { black: [], white: [] } };
    return `[Outflank ${JSON.stringify(JSON.stringify({ ...kept, ...more }))}]\n\n1. ${index % 2 ? "f5" : "e6"} *\n\n`;
  };
  await site.bring("drop", { "backup.pgn": Array.from({ length: 1200 }, game).join("") });
  await site.dialog.getByText("1,200 games added").waitFor();
  await site.inDialog("My games").click();
  await rows(site).first().getByText("Zoé 1199x").waitFor();
  await site.dialog.locator(".rows").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await rows(site).getByText("Zoé 0x").waitFor();
  expect(await rows(site).count()).toBeLessThan(30);

  await site.dialog.getByRole("searchbox").fill("zoe 777x");
  await site.dialog.getByText("1 of 1,200 games").waitFor();
  await rows(site).getByText("Zoé 777x").click();
  await expect.poll(site.transcript).toBe("f5");
});
