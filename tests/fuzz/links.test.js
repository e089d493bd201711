import { deepStrictEqual, ok } from "node:assert";
import { expect, test } from "vitest";
import { friendFragment, readFriendLink } from "../../www/features/friend/friend-link";
import { lineOf } from "../../www/model/game";
import { fragmentOf, MAX_LINK_LENGTH, readFragment } from "../../www/records/link";
import { plainRecord } from "../../www/records/record";
import { randomRecord, seeded, serveWasm } from "../unit/support/records.js";
import { mutants, tally } from "./mutation.js";

await serveWasm();

/** One has a pass, and one ends the game. */
const GAMES = ["", "f5d6c3", "d3c3b3b2f5a3a1c1e3", "e6f4e3f6g5d6e7f5c5"];

const KEYS =
  "v position ply at black result tag tag0 tag1 note0 note2 mark1 line0 line1 line4 moves";
const WORDS = [
  ...KEYS.split(" ").flatMap((key) => [key, `&${key}=`]),
  ...["&end", "pass", "pa", "--", "%", "%3A", "%E8", "%00", "#", "&", "=", "+", ":", "\ud83d"],
  ...["Black", "Result", "FEN", "+X+", "+O+"],
];

/** The squares to the end of each line. */
const linesOf = ({ children }) =>
  children.length === 0
    ? [[]]
    : children.flatMap((child) => linesOf(child).map((line) => [child.square, ...line]));

function checkLink(address) {
  const read = readFragment(address);
  if (!read) return "none";
  const { record, path, fault } = read;
  const lines = linesOf(record);
  for (const line of lines) deepStrictEqual(lineOf(record, line).squares, line);
  ok(lines.some((line) => line.join("").startsWith(path.join(""))));
  const written = fragmentOf(record, path);
  if (written.length <= MAX_LINK_LENGTH) deepStrictEqual(readFragment(written), { record, path });
  return fault?.code ?? "whole";
}

test("any link gives a legal game, which a link carries unchanged", async () => {
  const random = seeded(1);
  const seeds = [
    ...GAMES.map((moves) => fragmentOf(plainRecord(moves, [["Black", "Zoé"]]), ["f5"])),
    ...Array.from({ length: 60 }, () => randomRecord(random)).map((record) =>
      fragmentOf(record, linesOf(record).at(-1)),
    ),
  ];
  const outcomes = await tally(mutants(seeds, WORDS, 600_000), checkLink);
  expect(Object.keys(outcomes).sort().join()).toBe("linkCutOff,linkDamaged,linkTooNew,none,whole");
});

function checkFriendLink(address) {
  const link = readFriendLink(address);
  if (!link) return "refused";
  deepStrictEqual(lineOf(plainRecord(""), link.moves).squares, link.moves);
  ok(address.includes(friendFragment(link)));
  deepStrictEqual(readFriendLink(friendFragment(link)), link);
  return "whole";
}

test("a friend's link is refused, or gives just the legal game that it spells out", async () => {
  const seeds = GAMES.map((game) => friendFragment({ id: "1a2b-3c_4d", moves: [game] }));
  const outcomes = await tally(mutants(seeds, WORDS, 5_000_000), checkFriendLink);
  expect(Object.keys(outcomes).sort()).toEqual(["refused", "whole"]);
});
