// The explorer without its view. Its workers' jobs run on this thread.
import { IDBObjectStore } from "fake-indexeddb";
import { afterEach, expect, test, vi } from "vitest";
import { Archives } from "../../www/features/explorer/archives";
import { newClient } from "../../www/features/explorer/client";
import { outcomeOf, yearOf } from "../../www/features/explorer/details";
import { Explorer } from "../../www/features/explorer/explorer";
import { indexFile } from "../../www/features/explorer/indexing";
import { Search } from "../../www/features/explorer/search";
import { buildTable } from "../../www/features/explorer/table";
import { Library, put, storedGame } from "../../www/library/library";
import { friendGame } from "../../www/model/friend";
import { gameFrom } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { addLine, lineThrough, promote } from "../../www/model/tree";
import { readRecords } from "../../www/records/module";
import { plainRecord } from "../../www/records/record";
import { stringsFor } from "../../www/strings";
import { BLACK_PASSES, WIPEOUT } from "../browser/support/games.js";
import { jou, pgn, wtb } from "./support/archives.js";
import { seeded, serveWasm } from "./support/records.js";
import "./support/storage.js";

vi.mock("../../www/records/content", () => ({ contentOf: (file) => file.content }));
vi.mock("../../www/features/explorer/client", async () => {
  const { jobsWith } = await import("../../www/features/explorer/jobs");
  async function withContent(argument) {
    if (Array.isArray(argument)) return Promise.all(argument.map(withContent));
    if (!(argument instanceof Blob)) return argument;
    const bytes = new Uint8Array(await argument.arrayBuffer());
    return { content: bytes[0] === 20 ? bytes : await argument.text() };
  }
  function newClient() {
    const jobs = jobsWith((games) => client.onProgress?.(games));
    const client = {
      ask: async (job, ...args) => jobs[job](...(await withContent(args))),
      stop() {},
    };
    return client;
  }
  return { newClient: vi.fn(newClient) };
});

await serveWasm();
// This starts the records module.
await readRecords("");

const channels = [];
vi.stubGlobal(
  "BroadcastChannel",
  class extends BroadcastChannel {
    constructor(name) {
      super(name);
      channels.push(this);
    }
  },
);
vi.stubGlobal("navigator", {});
afterEach(() => {
  for (const channel of channels.splice(0)) channel.close();
  vi.restoreAllMocks();
});

const EVERYONE = { player: "", side: "either", from: 0, to: 0, listed: 1000 };
const file = (name, ...games) => new File(games, name);
const countsOf = ({ moves }) => Object.fromEntries(moves.map((m) => [m.squares.join(), m.games]));

function openTab() {
  const [archives, library] = [new Archives(), new Library("test")];
  const explorer = new Explorer(archives, library, stringsFor("en"));
  return {
    archives,
    library,
    explorer,
    async add(...files) {
      const report = archives.add(files);
      await vi.waitUntil(() => report.isDone, { interval: 1, timeout: 60_000 });
      return report;
    },
    async find(position, filter) {
      await archives.refresh();
      await explorer.ask({ ...EVERYONE, scope: "all", position, ...filter });
      await explorer.search();
      expect(explorer.failure).toBeUndefined();
      return explorer.answer;
    },
  };
}

const WAYS = [0, 1, 2, 3, 4, 5, 6, 7];
const SQUARES = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

function turned(square, way) {
  const index = SQUARES.indexOf(square);
  const [row, column] = [(index >> 3) ^ (way & 1 ? 7 : 0), (index & 7) ^ (way & 2 ? 7 : 0)];
  return SQUARES[way & 4 ? column * 8 + row : row * 8 + column];
}

function turnedBoard(board, way) {
  const cells = [];
  for (const [at, square] of SQUARES.entries())
    cells[SQUARES.indexOf(turned(square, way))] = board[at];
  return cells.join("");
}

test("any position, turned any way, finds what looking through every game finds", () => {
  const random = seeded(13);
  const lines = [Line.read(BLACK_PASSES).play("e3"), Line.read(WIPEOUT)];
  for (let game = 0; game < 120; game++) {
    // Some start from a board, and some run to the end. The short ones often transpose.
    let line = Line.read(game % 8 ? "" : Line.read("f5d6c3").current.position);
    for (const length = game % 20 ? random(7) : 60; line.ply < length && !line.over; ) {
      line = line.play(line.current.legal[random(line.current.legal.length)]);
    }
    lines.push(line);
  }
  const said = { white: "", event: "", date: "", result: "", title: "" };
  const search = new Search();
  const table = buildTable((add) => {
    for (const [at, { position }] of lines.entries()) add({ ...said, black: `${at}`, position });
    return [];
  });
  search.set("a", table);

  const places = lines.flatMap(({ plies }, game) =>
    plies.map((ply, at) => ({ ...ply, game, next: plies[at + 1]?.move })),
  );
  const byBoard = new Map();
  for (const place of places) {
    for (const way of WAYS) {
      const key = turnedBoard(place.board, way) + place.toMove;
      byBoard.set(key, [...(byBoard.get(key) ?? []), { ...place, way }]);
    }
  }
  for (const { board, toMove } of places) {
    const asked = turnedBoard(board, random(8));
    const position = `${asked} ${toMove === "white" ? "O" : "X"}`;
    const found = search.find({ ...EVERYONE, position, sources: ["a"] });
    const nexts = new Map();
    for (const { game, next, way } of byBoard.get(asked + toMove)) {
      nexts.set(game, new Set([...(nexts.get(game) ?? []), ...(next ? [turned(next, way)] : [])]));
    }
    const expected = {};
    for (const squares of nexts.values()) {
      const move = SQUARES.filter((square) => squares.has(square)).join();
      if (move) expected[move] = (expected[move] ?? 0) + 1;
    }
    expect(countsOf(found)).toEqual(expected);
    expect(found.games.map(({ number }) => number).reverse()).toEqual([...nexts.keys()]);
  }
  const otherTurn = `${Line.read("f5d6").current.board} O`;
  expect(search.find({ ...EVERYONE, position: otherTurn, sources: ["a"] }).total.games).toBe(0);
});

test("results and years are read as files write them", () => {
  const results = {
    black: ["34-30", "1-0", "B+R", "+64.00:r", "40 - 24", "2.5"],
    white: ["0-64", "0-1", "W+", "-3.120"],
    draw: ["32-32", "1/2-1/2", "½-½", "+0.000"],
    unknown: ["", "*", "0-0", "?", "Void", "2026"],
  };
  for (const [outcome, all] of Object.entries(results)) {
    expect(all.map(outcomeOf)).toEqual(all.map(() => outcome));
  }
  const dates = ["2021", "2021.03.14", "14/3/2021", "２０２１年3月", "20210314", "Mar 14, 2021"];
  expect(dates.map(yearOf)).toEqual(dates.map(() => 2021));
  expect(["", "????.??.??", "14/3/21", "12021"].map(yearOf)).toEqual([0, 0, 0, 0]);
});

const CLUB = [
  pgn("f5 d6 c3 d3 c4", { Black: "Ann Lee", White: "Zoé", Date: "2019", Result: "40-24" }),
  pgn("f5 d6 c4 d3 c3", { Black: "Zoé", White: "Lee, Ann", Date: "2021", Result: "32-32" }),
  pgn("d3 c3", { Black: "Ann Leeds", White: "Zoé", Date: "2020", Result: "0-1" }),
  pgn("e6 f4"),
];

test("the filter chooses by player, colour and year", async () => {
  const tab = openTab();
  await tab.add(file("club.pgn", ...CLUB));
  const { total, years, games } = await tab.find("");
  expect(total).toEqual({ games: 4, black: 1, draw: 1, white: 1, unknown: 1 });
  expect(years).toEqual([2019, 2020, 2021]);
  expect(games.map(({ date }) => date)).toEqual(["2021", "2020", "2019", ""]);
  const dates = async (filter) => (await tab.find("", filter)).games.map(({ date }) => +date);
  expect(await dates({ player: "ann lee" })).toEqual([2021, 2019]);
  expect(await dates({ player: "ann lee", side: "white" })).toEqual([2021]);
  expect(await dates({ player: "ZOE", side: "white", from: 2020 })).toEqual([2020]);
  expect(await dates({ to: 2020 })).toEqual([2020, 2019]);
  expect(await dates({ player: "Club" })).toEqual([]);
  expect(await dates({ listed: 1 })).toEqual([2021]);
  expect((await tab.find("", { player: "lee" })).players).toEqual([
    { name: "Ann Lee", games: 2 },
    { name: "Ann Leeds", games: 1 },
  ]);
});

test("a game counts once however many files have it, and twice if it was played twice", async () => {
  const tab = openTab();
  const club = file("club.pgn", ...CLUB);
  expect(await tab.add(club, file("copy.pgn", ...CLUB))).toMatchObject({ added: 1, present: 1 });
  expect(await tab.add(club)).toMatchObject({ added: 0, present: 1 });
  const sameLine = pgn("d3 c3", { Black: "Bo", White: "Zoé", Date: "2020" });
  await tab.add(file("later.pgn", ...CLUB, CLUB[0], sameLine));
  expect((await tab.find("")).total.games).toBe(6);
  await tab.archives.remove([tab.archives.all.at(-1).id]);
  expect((await tab.find("")).total.games).toBe(4);
});

test("a pasted game that an archive has counts once, whatever it leaves out", async () => {
  const library = new Library("test");
  const copies = [[], [["Date", "2019"]], Object.entries({ Black: "Ann Lee", White: "Zoé" })];
  for (const tags of [...copies, [["Date", "1999"]]]) {
    const game = gameFrom(plainRecord("f5d6c3d3c4", tags, "40-24"));
    await library.write((transaction) => put(transaction, storedGame(game, 1)));
  }
  const tab = openTab();
  await tab.add(file("club.pgn", CLUB[0]));
  expect((await tab.find("")).games).toMatchObject([
    { black: "Ann Lee", date: "2019" },
    { date: "1999" },
  ]);
});

test("a game with names and no year stands for one of the years that have its line", async () => {
  const tab = openTab();
  const years = [1990, 1991].map((year) => wtb(year, [["f5d6", 0, 1, 40]]));
  await tab.add(...years, file("pasted.pgn", pgn("f5 d6", { Black: "Ann", Result: "40-24" })));
  expect((await tab.find("")).total.games).toBe(2);
});

test("a later edition corrects a result, unless it has none", async () => {
  const copy = plainRecord("d3c3", Object.entries({ Black: "Ann", Date: "2020" }), "0-1");
  await new Library("test").write((transaction) => put(transaction, storedGame(gameFrom(copy), 1)));
  const tab = openTab();
  for (const [edition, Result, total] of [
    [1, "0-1", { white: 1 }],
    [2, "1-0", { black: 1 }],
    [3, "*", { black: 1 }],
  ]) {
    await tab.add(
      file(`club-${edition}.pgn`, pgn("d3 c3", { Black: "Ann", Date: "2020", Result })),
    );
    expect((await tab.find("")).total).toMatchObject({ games: 1, ...total });
  }
});

test("a .wtb file takes its names on a later visit, and the longer list of names stays", async () => {
  const first = openTab();
  const same = pgn("f5 d6", { Black: "Ann", White: "Bo", Date: "1990", Result: "40-24" });
  const games = [
    ["f5d6", 0, 1, 40],
    ["f5d6", 1, 2, 20],
  ];
  await first.add(wtb(1990, games), file("same.pgn", same));
  expect((await first.find("f5")).total).toMatchObject({ games: 2, black: 1, white: 1 });
  expect(first.archives.missingNames).toEqual(["WTHOR.JOU", "WTHOR.TRN"]);

  const later = openTab();
  for (const names of [["Ann"], ["Ann", "Bo", "Cy"], ["Ann", "Bo"]]) await later.add(jou(...names));
  expect((await later.find("f5")).total.games).toBe(2);
  expect((await later.find("f5", { player: "Cy" })).games).toMatchObject([{ result: "20-44" }]);
  expect(later.archives.all).toHaveLength(3);
  await expect.poll(() => first.explorer.answer.games.map(({ white }) => white)).toContain("Cy");
});

test("a file that was stored but not indexed is indexed on the next visit", async () => {
  const archive = { id: "a", name: "club.pgn", kind: "text", added: 0, bytes: 1 };
  await new Archives().store.add(archive, file("", ...CLUB));
  expect((await openTab().find("")).total.games).toBe(4);
});

test("files that came while the reader could not be had are added at the next try", async () => {
  const archives = new Archives();
  newClient.mockReturnValueOnce({ ask: () => Promise.reject(new Error("offline")), stop() {} });
  const report = archives.add([file("club.pgn", ...CLUB)]);
  await expect.poll(() => report.isDone).toBe(true);
  expect([archives.failure.message, archives.games]).toEqual(["offline", 0]);
  await archives.refresh();
  expect([archives.failure, archives.games]).toEqual([undefined, 4]);
});

test("a file with no games, too many games or too many bytes is refused", async () => {
  const tab = openTab();
  const huge = Object.defineProperty(file("huge.pgn"), "size", { value: 2 ** 25 + 1 });
  const report = await tab.add(huge, file("a.txt", "Hello"), file("b.pgn", CLUB[0], pgn("f5 a1")));
  expect(report.added).toBe(1);
  expect(report.refused.map(({ refusal }) => refusal.code)).toEqual(["tooLarge", "noGames"]);
  expect(await tab.archives.store.list()).toMatchObject([{ indexed: { games: 1, problems: 1 } }]);
  expect(indexFile(CLUB.join(""), [], 3, () => {})).toEqual({ refusal: { code: "noRoom" } });
  expect(indexFile(CLUB.join(""), [], 4, () => {}).table.years).toHaveLength(4);
});

test("with storage full, a file works for this visit and is saved once there is room", async () => {
  const tab = openTab();
  await tab.add(file("old.pgn", CLUB[0]));
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await tab.add(file("new.pgn", CLUB[1], CLUB[2]));
  expect((await tab.find("")).total.games).toBe(3);
  expect(tab.archives.unsaved).toMatchObject([{ name: "new.pgn" }]);
  const other = openTab();
  expect((await other.find("")).total.games).toBe(1);
  full.mockRestore();
  await tab.archives.refresh();
  expect(tab.archives.unsaved).toEqual([]);
  await expect.poll(() => other.explorer.answer.total.games).toBe(3);
});

test("archives are read and saved after their handle has died without a word", async () => {
  const tab = openTab();
  await tab.add(file("old.pgn", CLUB[0]));
  (await tab.archives.store.database()).close();
  await tab.add(file("new.pgn", CLUB[1]));
  expect([tab.archives.unsaved, (await openTab().find("")).total.games]).toEqual([[], 2]);
});

test("with storage blocked, a file works and can be removed", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = openTab();
  await tab.add(file("club.pgn", ...CLUB));
  expect((await tab.find("")).total.games).toBe(4);
  expect(tab.archives.unsaved).toHaveLength(1);
  await tab.archives.remove([tab.archives.all[0].id]);
  expect((await tab.find("")).total.games).toBe(0);
});

test("a game opens turned to the board, unless it has notes", async () => {
  const tab = openTab();
  const noted = pgn("f5 {Not d3.} f6 e6", { Black: "Bo", Round: "2" });
  await tab.add(file("club.pgn", pgn("f5 d6 c3", { Black: "Ann", Round: "1" }), noted));
  const { games } = await tab.find("d3");
  const found = await Promise.all(games.map((game) => tab.explorer.record(game, "d3")));
  const [bo, ann] = found.map(({ turned }) => turned);
  expect(lineThrough(found[1].recorded)).toEqual(["f5", "d6", "c3"]);
  expect(lineThrough(ann)).toEqual(["d3", "c5", "f6"]);
  expect(ann.tags).toContainEqual(["Round", "1"]);
  expect(lineThrough(bo)).toEqual(["f5", "f6", "e6"]);
  expect(bo.children[0].comment).toBe("Not d3.");
});

test("My games counts the lines that were played, and follows the library", async () => {
  const other = new Library("test");
  const store = (game) => other.write((transaction) => put(transaction, storedGame(game, 1)));
  const seat = (player) => [{ player, moves: 1 }];
  const players = { black: seat({ kind: "person" }), white: seat({ kind: "master", ms: 1000 }) };
  const played = () => ({ ...gameFrom(plainRecord("f5d6")), played: ["f5", "d6"], players });
  const promoted = promote(addLine(played(), ["f5", "f4"]), ["f5", "f4"]);
  await store(promoted);
  await store(gameFrom(plainRecord("f5f6e6")));
  await store(friendGame("abc", ["f5", "f6"]));
  const tab = openTab();
  expect(countsOf(await tab.find("f5", { player: "You" }))).toEqual({ d6: 1 });
  const found = await tab.find("f5");
  expect([countsOf(found), found.games[0].id]).toEqual([{ d6: 1 }, promoted.id]);

  await store(played());
  await expect.poll(() => countsOf(tab.explorer.answer)).toEqual({ d6: 2 });
  await other.remove(promoted.id);
  await expect.poll(() => countsOf(tab.explorer.answer)).toEqual({ d6: 1 });

  // An archive's game is in My games once it has been looked at, perhaps turned two ways.
  await tab.add(file("club.pgn", CLUB[2]));
  const tags = Object.entries({ Black: "Ann Leeds", White: "Zoé", Date: "2020" });
  for (const moves of ["d3c3", "f5f6"]) await store(gameFrom(plainRecord(moves, tags, "0-1")));
  await expect.poll(async () => (await tab.find("f5", { scope: "mine" })).total.games).toBe(2);
  expect(countsOf(await tab.find("f5"))).toEqual({ d6: 1, f6: 1 });
  expect(countsOf(await tab.find("f5", { scope: "archives" }))).toEqual({ f6: 1 });
});
