import { expect, test } from "vitest";
import { Library } from "../../www/library/library";
import { migrate, migrateAll, unmigrated } from "../../www/library/migrate";
import { gameAlong } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { DRAW, WIPEOUT } from "../browser/support/games.js";
// What release c3c94f5 stored as it was played in Chromium. Every later version must open this.
import SAVED from "../fixtures/version-1.json";
import { squares } from "./support/boards.js";
import { storedIn, webStorage } from "./support/storage.js";

const KEY = "outflank-game";
const DISPLACED = "d3c3b3b2f5a3a1c1e3";
const WHOLE = Object.keys(SAVED.firstTab.localStorage)
  .find((name) => name.length > 100)
  .split(":")[1];
const ALL = [DISPLACED, WHOLE, WIPEOUT, "f5d6c3"];

const pageWith = ({ localStorage, sessionStorage }) => ({
  localStorage: webStorage(localStorage),
  sessionStorage: webStorage(sessionStorage),
});
const gamesIn = async (library) => (await storedIn(library)).map(({ game }) => game);
const linesIn = async (library) =>
  (await gamesIn(library)).map(({ played }) => played.join("")).sort();
const gameIn = async (library, line) =>
  (await gamesIn(library)).find(({ played }) => played.join("") === line);
const latestIn = async (library) => (await library.database()).get("notes", "bookmark");
const save = (position, more) => JSON.stringify({ version: 1, position, ...more });

/** Starts a board, and waits for the games that follow in the background. */
async function start(page, library = new Library(KEY)) {
  const own = await migrate(library, page);
  return { library, own, unreadable: await migrateAll(library, page) };
}

test("the game, its settings, a tab's own game and the earlier games are all moved", async () => {
  const page = pageWith(SAVED.firstTab);
  const { library, own } = await start(page);
  expect(await linesIn(library)).toEqual(ALL);
  expect(await latestIn(library)).toMatchObject({
    id: (await gameIn(library, "f5d6c3")).id,
    path: ["f5", "d6"],
    paused: true,
    settings: { playouts: 500, human: "black", style: "guided", showSearch: true },
  });
  expect(own).toMatchObject({
    id: (await gameIn(library, DISPLACED)).id,
    paused: false,
    settings: { human: "both" },
  });

  const { players, created } = await gameIn(library, WHOLE);
  expect(players.black[0].player).toEqual({ kind: "classic", playouts: 10 });
  expect(players.white[0].player).toEqual({ kind: "person" });
  expect(players.black[0].moves + players.white[0].moves).toBe(60);
  expect(created).toBe(Date.parse(JSON.parse(SAVED.firstTab.localStorage[`${KEY}:${WHOLE}`]).date));
  expect([Object.keys(page.localStorage), Object.keys(page.sessionStorage)]).toEqual([
    ["outflank-site"],
    [],
  ]);
});

test("numbered slots are moved, and what cannot be read is left and counted", async () => {
  const page = pageWith(SAVED.numberedSlots);
  const { library, unreadable } = await start(page);
  expect([await linesIn(library), unreadable]).toEqual([["c4e3", WIPEOUT], 1]);
  expect({ ...page.localStorage }).toEqual({
    [KEY]: '{"version":9}',
    [`${KEY}.1`]: "{damaged",
    [`${KEY}:${WIPEOUT}`]: '{"version":9}',
  });
});

test.for([
  "null",
  save("f5a1"),
  save("f5", { playouts: -1 }),
  save("f5", { ply: 2 }),
  save("f5", { human: "x" }),
])("%s is left alone", async (text) => {
  const page = pageWith({ localStorage: { [KEY]: text } });
  expect(await gamesIn((await start(page)).library)).toEqual([]);
  expect(page.localStorage[KEY]).toBe(text);
});

test("a page's own key is moved with its start position, and other keys are left", async () => {
  const others = {
    ...SAVED.firstTab.localStorage,
    "lesson.1": save("d3"),
    "lesson:2": save("c4"),
    "lesson:2:e6": save("e6", { date: "2026-01-01" }),
  };
  const page = pageWith({ localStorage: { ...others, ...SAVED.embed.localStorage } });
  const { library } = await start(page, new Library("lesson"));
  const { game } = await library.get((await latestIn(library)).id);
  expect(game).toMatchObject({
    start: expect.stringMatching(/^X-{26}OX.* O$/),
    played: ["e3", "f3"],
  });
  expect({ ...page.localStorage }).toEqual(others);
});

test("settings are moved without a game, which adds nothing to the library", async () => {
  const { library } = await start(pageWith({ localStorage: { [KEY]: save("", { playouts: 7 }) } }));
  expect([await gamesIn(library), (await latestIn(library)).settings.playouts]).toEqual([[], 7]);
});

test.for(["before", "after"])(
  "cut short %s any write, it loses nothing and doubles nothing",
  async (when) => {
    const moves = squares(DRAW);
    const earlier = moves.slice(8).flatMap((_, ply) => {
      const line = Line.read(moves.slice(0, 8 + ply).join(""));
      return line.current.legal.map((square) => line.transcript + square);
    });
    const dated = earlier.map((line) => [`${KEY}:${line}`, save(line, { date: "2026-01-01" })]);
    expect(dated.length).toBeGreaterThan(200);
    for (let writes = 0; writes < 4; writes++) {
      const page = pageWith(SAVED.firstTab);
      Object.assign(page.localStorage, Object.fromEntries(dated));
      const dying = new Library(`${KEY}`);
      const { write } = dying;
      let left = writes;
      dying.write = async (work) => {
        if (left-- > 0) return write.call(dying, work);
        if (when === "after") await write.call(dying, work);
        throw new Error("Closed");
      };
      await expect(start(page, dying)).rejects.toThrow("Closed");
      const waiting = unmigrated(KEY, page).map(({ played }) => played.join(""));
      expect(new Set([...waiting, ...(await linesIn(dying))]).size).toBe(
        ALL.length + earlier.length,
      );

      const [{ library }] = await Promise.all([start(page), start(page)]);
      expect(await linesIn(library)).toEqual([...ALL, ...earlier].sort());
      await library.write(async (transaction) => {
        for (const name of transaction.objectStoreNames)
          await transaction.objectStore(name).clear();
      });
    }
  },
);

test("a game that an old tab goes on with stays one game", async () => {
  const { library } = await start(pageWith(SAVED.secondTab));
  const { id } = await gameIn(library, "f5d6c3");
  const { own } = await start(pageWith(SAVED.secondTabLater));
  expect(await linesIn(library)).toEqual([DISPLACED, WHOLE, WIPEOUT, "f5d6c3d3c4"]);
  expect([own.id, (await latestIn(library)).id, own.path]).toEqual([id, id, undefined]);
});

test("so does one that an old tab finishes and puts away", async () => {
  const { library } = await start(pageWith({ localStorage: { [KEY]: save("e6f4") } }));
  const finished = save(WIPEOUT, { date: new Date(Date.now() + 1000) });
  await start(pageWith({ localStorage: { [KEY]: save("d3"), [`${KEY}:${WIPEOUT}`]: finished } }));
  expect(await linesIn(library)).toEqual(["d3", WIPEOUT]);
});

test("an old tab's later moves never replace work done since, and a deleted game stays so", async () => {
  const page = pageWith(SAVED.secondTab);
  const { library } = await start(page);
  const base = await library.get((await gameIn(library, "f5d6c3")).id);
  const game = {
    ...base.game,
    children: gameAlong(Line.read("f5d6c3f4")).children,
    played: squares("f5d6c3f4"),
  };
  await library.save({ ...base, game, base: base.revision, revision: { writer: "new", count: 1 } });
  await library.remove((await gameIn(library, WIPEOUT)).id);

  page.localStorage[KEY] = SAVED.secondTabLater.localStorage[KEY];
  await start(page);
  expect(await linesIn(library)).toEqual([DISPLACED, WHOLE, "f5d6c3d3c4", "f5d6c3f4"]);
});
