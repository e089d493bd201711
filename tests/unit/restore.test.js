// A restore only ever adds. tests/unit/backup.test.js has the file itself.
import { expect, test } from "vitest";
import { backUp } from "../../www/library/backup";
import { Library, put, storedGame } from "../../www/library/library";
import { newReport, restore } from "../../www/library/restore";
import { friendGame } from "../../www/model/friend";
import { gameFrom, withTag } from "../../www/model/game";
import { addLine, prune } from "../../www/model/tree";
import { plainRecord } from "../../www/records/record";
import { stringsFor } from "../../www/strings";
import { WIPEOUT } from "../browser/support/games.js";
import { randomFrom, squares } from "./support/boards.js";
import { serveWasm } from "./support/records.js";
import { storedIn } from "./support/storage.js";
import { changed, factsIn, noted, playedOn, reviewed } from "./support/versions.js";

await serveWasm();

let devices = 0;

function newDevice() {
  const library = new Library(`${devices++}`);
  return {
    library,
    games: async () => (await storedIn(library)).map(({ game }) => game),
    keep: (game, time) => library.write((writing) => put(writing, storedGame(game, time))),
    backUp: () => backUp(library, [], stringsFor("en")),
    async restore(file) {
      const report = newReport();
      await restore(library, file, report);
      expect(report.problems).toEqual([]);
      return report;
    },
  };
}

const played = (moves) => playedOn(gameFrom(plainRecord("")), squares(moves));
const GAME = played("f5d6c3");
const VARIED = addLine(GAME, ["f5", "f6"]);
const withComment = (comment, game = GAME) => noted(game, ["f5"], { comment });
const UNDONE = playedOn(GAME, ["c5"], 2);
const ALMOST = played(WIPEOUT.slice(0, -2));
const FRIEND = friendGame("abcdef", ["f5"], "black");
const REPLIED = { ...friendGame("abcdef", ["f5", "d6"]), created: FRIEND.created };

test.for([
  ["a deleted variation", GAME, VARIED, "updated", VARIED],
  ["a deleted main line", prune(VARIED, ["f5", "d6"]), VARIED, "updated", VARIED],
  [
    "a comment, to a review",
    reviewed(GAME, 2),
    withComment("A"),
    "updated",
    withComment("A", reviewed(GAME, 2)),
  ],
  [
    "a review, to a comment",
    withComment("A"),
    reviewed(GAME, 2),
    "updated",
    withComment("A", reviewed(GAME, 2)),
  ],
  ["another comment", withComment("A"), withComment("B"), "updated", withComment("A\n\nB")],
  ["a deeper review", reviewed(GAME, 1), reviewed(GAME, 2), "updated", reviewed(GAME, 2)],
  ["a shallower review", reviewed(GAME, 2), reviewed(GAME, 1), "present", reviewed(GAME, 2)],
  ["later moves", GAME, playedOn(GAME, ["d3"]), "updated", playedOn(GAME, ["d3"])],
  ["a move played over", GAME, UNDONE, "updated", UNDONE],
  ["a move that was since undone", UNDONE, GAME, "present", UNDONE],
  ["a friend's reply", FRIEND, REPLIED, "updated", REPLIED],
  ["another title", withTag(GAME, "Title", "A"), withTag(GAME, "Title", "B"), "forked"],
  [
    "another mark",
    noted(GAME, ["f5"], { mark: "!" }),
    noted(GAME, ["f5"], { mark: "?" }),
    "forked",
  ],
  ["another ending", playedOn(ALMOST, ["c5"]), playedOn(ALMOST, ["c7"]), "forked"],
])("a backup brings %s, whichever is the later", async ([, here, backedUp, outcome, after]) => {
  for (const time of [1000, 3000]) {
    const [device, other] = [newDevice(), newDevice()];
    await device.keep(here, 2000);
    await other.keep(backedUp, time);
    const file = await other.backUp();
    expect(await device.restore(file)).toEqual({ ...newReport(), [outcome]: 1 });
    expect(await device.restore(file)).toEqual({ ...newReport(), present: 1 });
    const copy = { ...backedUp, id: expect.stringContaining(`${here.id}.`) };
    expect(await device.games()).toEqual(after ? [after] : [here, copy]);
  }
});

test("a game that a later version wrote is not written over", async () => {
  const [device, other] = [newDevice(), newDevice()];
  const later = { version: 3, game: { id: GAME.id } };
  await (await device.library.database()).put("games", later);
  await other.keep(GAME, 1);
  expect(await device.restore(await other.backUp())).toMatchObject({ forked: 1 });
  expect(await device.games()).toEqual([later.game, { ...GAME, id: expect.any(String) }]);
});

test.for(Array.from({ length: 30 }, (_, index) => index + 1))(
  "whatever two devices do, a restore keeps all that was there and adds all it has (seed %i)",
  async (seed) => {
    const random = randomFrom(seed);
    const { below, pick } = random;
    const pair = [newDevice(), newDevice()];
    for (const device of pair) await device.keep(GAME, 0);
    const backups = [];
    const lacking = (game, holder) => {
      const held = new Set(factsIn(holder));
      return factsIn(game).filter((fact) => !held.has(fact));
    };
    for (let round = 0; round < 8; round++) {
      for (const device of pair) {
        let game = pick(await device.games());
        for (let edits = below(5); edits > 0; edits--) game = changed(game, random);
        await device.keep(game, below(1000));
        backups.push({ file: await device.backUp(), games: await device.games() });
      }
      const [device, { file, games }] = [pick(pair), pick(backups)];
      const before = await device.games();
      const { added, forked } = await device.restore(file);
      const after = await device.games();
      expect(after).toHaveLength(before.length + added + forked);
      for (const game of before) {
        const same = after.find(({ id }) => id === game.id);
        expect(lacking(game, same)).toEqual([]);
      }
      for (const game of games) {
        expect(after.some((holder) => lacking(game, holder).length === 0)).toBe(true);
      }
      expect(await device.restore(file)).toEqual({ ...newReport(), present: games.length });
      expect(await device.games()).toEqual(after);
    }
  },
);
