import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { expect, test } from "vitest";
import { backUp, backupOf } from "../../www/library/backup";
import { Library } from "../../www/library/library";
import { newReport, restore } from "../../www/library/restore";
import { gameFrom } from "../../www/model/game";
import { lineThrough } from "../../www/model/tree";
import { stringsFor } from "../../www/strings";
import { randomRecord, seeded, serveWasm } from "../unit/support/records.js";
import { storedIn } from "../unit/support/storage.js";
import { mutants, tally } from "./mutation.js";

await serveWasm();
const t = stringsFor("en");

const WORDS = [
  ...["person", "friend", "bot", "master", "played", "movers", "sent", "id", "Outflank", "pass"],
  ...["[]", "{}", '\\"', '\\"\\"', "\\\\ud83d", "\\\\u0000", "\n\n[", " *\n\n", "(", ")", ",", "."],
];

/** A game with every field that a backup's tag can hold. */
function fullGame(record, number) {
  const played = lineThrough(record);
  const value = { margin: -2.5, exact: false };
  const appraisal = { value, line: ["f5"], moves: [{ square: "f5", value }], depth: 8 };
  const opponent = number % 2 ? { kind: "friend" } : { kind: "guided", playouts: 500 };
  const seat = (player) => [{ player, moves: played.length >> 1 }];
  return {
    ...gameFrom(record),
    id: `game-${number % 8}`,
    created: 1000,
    played,
    players: { black: seat({ kind: "person" }), white: seat(opponent) },
    movers: played.map(() => 0),
    sent: 1,
    clock: { limit: 60_000, black: 1000, white: 2000 },
    reviews: [
      { line: played, appraisals: [appraisal], coached: [{ ply: 1, best: "f5", cost: 2 }] },
    ],
  };
}

async function restored(library, backup) {
  const report = newReport();
  await restore(library, new Blob([backup]), report);
  return report;
}

/** Through JSON, where -0 is 0. */
const contentsOf = async (library) =>
  (await storedIn(library)).map(({ game, changed }) => JSON.parse(JSON.stringify([game, changed])));

async function checkBackup(text) {
  globalThis.indexedDB = new IDBFactory();
  const [first, second] = [new Library("first"), new Library("second")];
  const report = await restored(first, text);
  const contents = await contentsOf(first);
  if (contents.length === 0) return "nothing";

  const { problems } = await restored(second, await backUp(first, [], t));
  deepStrictEqual(problems, []);
  deepStrictEqual(await contentsOf(second), contents);

  const { added, updated, forked } = await restored(first, text);
  deepStrictEqual({ added, updated, forked }, { added: 0, updated: 0, forked: 0 });
  const merging = report.forked ? "forked" : report.updated ? "updated" : "whole";
  return report.problems[0]?.fault.code ?? merging;
}

test("any backup is restored only once, and what it gave is backed up unchanged", async () => {
  const random = seeded(1);
  const games = Array.from({ length: 24 }, (_, number) => fullGame(randomRecord(random), number));
  const files = await Promise.all(games.map((game) => backupOf([game], t)));
  const single = files.map((text) => text.replace(/(?<=changed\\":)\d+/, "2000"));
  const seeds = [
    ...single,
    // Two versions of one game are merged, or kept side by side.
    ...single.map((text) => text + text),
    ...single.slice(8).map((text, number) => single[number] + text),
    readFileSync(new URL("../fixtures/version-2.pgn", import.meta.url), "utf8"),
  ];
  const outcomes = await tally(mutants(seeds, WORDS, 40_000), checkBackup);
  expect(Object.keys(outcomes)).toEqual(
    expect.arrayContaining(["whole", "updated", "forked", "backupCutOff", "backupTagUnread"]),
  );
});
