import { expect, test } from "vitest";
import { backUp } from "../../www/library/backup";
import { Library, put, storedGame } from "../../www/library/library";
import { listIds, newestIds, searchIds } from "../../www/library/list";
import { isBackup, newReport, restore } from "../../www/library/restore";
import { gameFrom } from "../../www/model/game";
import { addLine, lineThrough } from "../../www/model/tree";
import { MAX_BYTES } from "../../www/records";
import { plainRecord } from "../../www/records/record";
import { stringsFor } from "../../www/strings";
import { randomRecord, seeded, serveWasm } from "./support/records.js";
import { storedIn } from "./support/storage.js";

await serveWasm();
const t = stringsFor("en");

const value = { margin: -2.5, exact: false };
const appraisal = { value, line: ["f5"], moves: [{ square: "f5", value }], afterBest: value };
const PLAYERS = {
  black: [{ player: { kind: "person" }, moves: 2 }],
  white: [
    { player: { kind: "classic", playouts: 500 }, moves: 1 },
    { player: { kind: "master", ms: 1000 }, moves: 1 },
  ],
};

function randomGames(count) {
  const random = seeded(3);
  return Array.from({ length: count }, () => {
    const game = gameFrom(randomRecord(random));
    // Where this is not the main line, the PGN names no players and has no result.
    const played = lineThrough(
      game,
      game.children.slice(-1).map(({ square }) => square),
    );
    const reviews = [{ line: played, appraisals: [appraisal] }];
    return random(2) ? game : { ...game, played, players: PLAYERS, reviews };
  });
}

async function libraryWith(key, games, changed = 1000) {
  const library = new Library(key);
  await library.write(async (transaction) => {
    for (const [index, game] of games.entries())
      await put(transaction, storedGame(game, changed + index));
  });
  return library;
}

const backupText = async (games, changed) =>
  (await backUp(await libraryWith(`${Math.random()}`, games, changed), [], t)).text();
const contentsOf = async (library) =>
  (await storedIn(library)).map(({ game, changed }) => ({ game, changed }));

async function restored(library, ...parts) {
  const report = newReport();
  await restore(library, new Blob(parts), report);
  return report;
}

test("a backup restores every game exactly, however it was saved, and only once", async () => {
  const from = await libraryWith("from", randomGames(300));
  const text = await (await backUp(from, [], t)).text();
  expect(text).toContain('[White "Classic (500 playouts) + Master');
  for (const [key, saved] of [
    ["a", text],
    ["b", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ]) {
    const to = new Library(key);
    expect(await isBackup(new Blob([saved]))).toBe(true);
    expect(await restored(to, saved)).toEqual({ ...newReport(), added: 300 });
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
    expect(await restored(to, saved, saved)).toEqual({ ...newReport(), present: 600 });
  }
  expect(await isBackup(new Blob(['[Event "Outflank"]\n1. f5']))).toBe(false);
});

test("a backup may be larger than any other file", async () => {
  const study = (_, index) =>
    gameFrom({ ...plainRecord("f5"), comment: `${index}`.padEnd(400_000, "棋") });
  const file = await backUp(await libraryWith("from", Array.from({ length: 30 }, study)), [], t);
  expect(file.size).toBeGreaterThan(MAX_BYTES);
  expect(await restored(new Library("to"), file)).toEqual({ ...newReport(), added: 30 });
});

test("games that could not be saved are in the backup, in place of their older versions", async () => {
  const [old, other] = [gameFrom(plainRecord("f5")), gameFrom(plainRecord("d3"))];
  const later = addLine(old, ["f5", "d6"]);
  const to = new Library("to");
  await restored(to, await backUp(await libraryWith("from", [old]), [later, other], t));
  expect(new Set((await contentsOf(to)).map(({ game }) => game))).toEqual(new Set([later, other]));
});

test("a backup that is cut off gives its whole games, and the rest come from the whole file", async () => {
  const games = ["f5d6", "d3c3c4e3"].map((moves) => gameFrom(plainRecord(moves)));
  const text = await backupText(games);
  for (const end of [text.indexOf("c4 e3"), text.lastIndexOf("created")]) {
    const library = new Library(`${end}`);
    const problems = [{ fault: { code: "backupCutOff" } }];
    expect(await restored(library, text.slice(0, end))).toMatchObject({ added: 1, problems });
    expect(await restored(library, text)).toMatchObject({ added: 1, present: 1, problems: [] });
  }
});

test.for([
  ['\\"version\\":2', '\\"version\\":3'],
  ['\\"classic\\"', '\\"other\\"'],
  ['\\"played\\":[\\"f5', '\\"played\\":[\\"a1'],
  ['\\"margin\\":-2.5', '\\"margin\\":null'],
  ['\\"margin\\":-2.5', '\\"margin\\":1e999'],
  ['\\"ms\\":1000', '\\"ms\\":1e999'],
  ["{", ""],
])("with %s changed in its tag, a game is kept as a study and reported", async ([from, to]) => {
  const reviews = [{ line: ["f5"], appraisals: [appraisal] }];
  const text = await backupText([
    { ...gameFrom(plainRecord("f5")), played: ["f5"], players: PLAYERS, reviews },
  ]);
  const [library, damaged] = [
    new Library("to"),
    `${text.replace(from, to)}[Black "Bad"]\n1. a1 *\n`,
  ];
  const problems = [
    { number: 1, fault: { code: "backupTagUnread" } },
    { number: 2, fault: { code: "noFlips" } },
  ];
  expect(await restored(library, damaged)).toMatchObject({ added: 1, problems });
  expect(await restored(library, damaged)).toMatchObject({ added: 0, present: 1 });
  expect((await storedIn(library))[0].game).toMatchObject({
    children: [{ square: "f5" }],
    reviews: [],
  });
});

test("the list is newest first, and a search finds words and opening moves", async () => {
  const game = (_, index) =>
    gameFrom(plainRecord(index % 2 ? "f5d6" : "e6", [["Black", `Zoé ${index}x`]]));
  const games = Array.from({ length: 1200 }, game);
  const library = await libraryWith("many", games);
  expect(await listIds(library)).toEqual(games.map(({ id }) => id).reverse());
  expect(await newestIds(library, 2)).toEqual([games[1199].id, games[1198].id]);
  const search = (query) => searchIds(library, query, ({ black }) => black);
  expect(await search(" ZOE １１９９x ")).toEqual(new Set([games[1199].id]));
  expect([(await search("zoe f5")).size, (await search("d6")).size]).toEqual([600, 0]);
});
