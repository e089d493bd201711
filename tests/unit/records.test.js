// The records module and its words, without a browser.
import { expect, test } from "vitest";
import { isolated } from "../../www/records/bidi";
import { decodeLegacy, NeedsEncodings, startEncodings } from "../../www/records/encoding";
import { encodingModule, readRecords, writeGame } from "../../www/records/module";
import { plainRecord } from "../../www/records/record";
import { records as english } from "../../www/strings/en/records";
import { records as japanese } from "../../www/strings/ja/records";
import { Reader, replay } from "../../www/wasm/records/outflank.js";
import { OPENING_BOARD, WIPEOUT } from "../browser/support/games.js";
import { randomRecord, seeded, serveWasm } from "./support/records.js";

await serveWasm();
await readRecords("");

test("PGN and SGF hold any record", async () => {
  const random = seeded(1);
  for (let round = 0; round < 200; round++) {
    const record = randomRecord(random);
    for (const format of ["pgn", "sgf"]) {
      const { text, omitted } = await writeGame(record, format);
      expect([await readRecords(text), omitted], text).toEqual([[record], []]);
    }
  }
});

test("the other formats say what they leave out, and an illegal record is refused", async () => {
  const [record] = await readRecords('[Opening "Tiger"] f5! {a} (d3) d6 0-64');
  const { text, omitted } = await writeGame(record, "transcript");
  expect(text).toBe("f5d6");
  expect(english.omitted(omitted)).toContain("variations, comments, marks, tags and result.");
  expect((await writeGame(plainRecord("f5"), "board")).text).toBe(replay("f5").plies[1].position);
  await expect(writeGame(plainRecord("f5d6a1"), "pgn")).rejects.toMatchObject({
    code: "noFlips",
    number: 3,
    move: "a1",
  });
});

test("right-to-left text is isolated, with whatever isolates it holds", () => {
  expect(isolated("Léa 高梨")).toBe("Léa 高梨");
  expect(isolated(`${isolated("דוד")} – Bo`)).toBe("\u2068\u2068דוד\u2069 – Bo\u2069");
  expect(isolated("\u2069a\u2067b")).toBe("\u2068a\u2067b\u2069\u2069");
});

const wthor = (count, names, ...moves) =>
  Uint8Array.of(
    20,
    25,
    1,
    31,
    count,
    0,
    0,
    0,
    names,
    ...Array(15).fill(0),
    ...moves,
    ...Array(60 - moves.length).fill(0),
  );

test.for(
  [
    [`f5${" ".repeat(20_000)}d6`, "at most 16384 bytes"],
    ["-------- X", "this one has 9 in all"],
    [OPENING_BOARD, "followed by the side to move"],
    [`${OPENING_BOARD.replace("O", "?")} X`, 'cell d4 of the board is "?"'],
    ["f5z9", 'move 2, "z9", is not a square'],
    [`${WIPEOUT}a1`, "move 10, a1, is illegal: the game is already over"],
    ["f5f5", "move 2, f5, is illegal: the square is taken"],
    ["f5d6a1", "Game 1, line 1: move 3, a1, is illegal: it turns no discs for Black."],
    ["f5 pass", "White has a move and may not pass"],
    ["", "There are no games to read."],
    ["34-30", "no move or board"],
    ["PK\0", "neither text nor"],
    ["f5f6\ne6f4", "one game or several"],
    ["(;B[f5];B[d6])", "move 2, d6, is given to Black, but it is White's turn"],
    ["(;SZ[10])", "size is 10x10"],
    ["(;TY[88])", "octagon"],
    ["(;GM[1])", "but GM[1]"],
    ["(;AB[11])", '"AB[11]" cannot be read'],
    ["(;B[f5];AB[aa])", "by hand after move 1"],
    ['[Black "A', "a tag is never closed"],
    ["1. f5 {", "a comment is never closed"],
    ["1. f5 (1. d3", "a variation is never closed"],
    ["(;B[f5]", "the game is never closed"],
    ["(;B[f5", "a [ bracket is never closed"],
    ["(;".repeat(501), "more than 500 deep"],
    [`(;B[f5]LB${"[]".repeat(500_001)})`, "at most 500000 comments"],
    ["1. f5 (1. a1)", "a variation is cut short: move 1, a1, is illegal"],
    ["(;B[f5] d6)", '"d6)" is not a property'],
    ["(;B[f5])W[d6]", 'Line 1: "W[d6]" is outside any game.'],
    ["f5d6c3\nd3 was next", '"d3" is among other words'],
    ["Never play b2.", 'only a mention of "b2"'],
    ["黒の手順,白の手順\nf5d6,f5f6", '"黒の手順" and "白の手順" both hold moves'],
    ["id,moves\n1,f5d6,c3", "this row has 3 cells, but the header has 2"],
    ['id,moves\n1,"f5d6\nc3', "a quotation mark is never closed"],
    ['{"moves":', "Line 1: this JSON is damaged"],
    [`${"[".repeat(20)}"f5"${"]".repeat(20)}`, "JSON is nested more than 16 deep"],
    ["1 - - X O - - - -\n".repeat(5), "needs 8 rows of 8 squares"],
    [`${". . . . . . . .\n".repeat(7)}. . . . . . . 2`, "one square numbered 1"],
    ["(;TY[8a])", "it is anti-reversi"],
    [wthor(1, 0, 99), "Game 1: move 1 has the code 99"],
    [wthor(2, 0, 56), "promises 152 bytes, but it has 84"],
    [wthor(0, 1), "holds no games"],
    ['[Event "A"] d3 *\n[Result "1-0"] f5', "seems to be cut off"],
    ['[Event "A"]\n[Bla', "cut off before the end of this game"],
    [Uint8Array.of(...wthor(2, 0, 56), ...Array(68).fill(0)).fill(0, 16), "136 bytes are zeros"],
  ].map(([file, words]) => ({ file, words })),
)("a fault has words in each language: $words", ({ file, words }) => {
  const flaws = [];
  const reader = new Reader(9, (found) => found.fault && flaws.push(structuredClone(found)));
  if (typeof file === "string") reader.readText(file);
  else reader.readWthor(file);
  expect(english.problem(flaws[0])).toContain(words);
  expect(japanese.problem(flaws[0])).toMatch(/^(?!.*[a-z]{4}).*。$/);
});

test.for([
  ["c5e6", "Game 1, line 1: the game starts with the colours swapped"],
  ["[37, 43, 18]", "counted from 0 for a1"],
  ["1. f5 (1. f5 d6)", "kept as a comment"],
  ['[Result "*"] f5', "may be cut off"],
])("a warning has words in each language: %s", ([text, words]) => {
  const found = [];
  const reader = new Reader(1, (finding) => finding.warning && found.push(finding));
  reader.readText(text);
  reader.readText(text);
  expect([found.length, reader.warningCount, reader.problemCount]).toEqual([1, 2, 0]);
  expect(english.warning(found[0])).toContain(words);
  expect(japanese.warning(found[0])).toMatch(/^(?!.*[a-z]{4}).*。$/);
});

test("text that is not Unicode asks for the encoding module, and says what it guessed", async () => {
  const warnings = [];
  const read = (text) => decodeLegacy(Buffer.from(text, "latin1"), warnings);
  expect(() => read("Léa")).toThrow(NeedsEncodings);
  startEncodings(await encodingModule());
  expect([read("Léa Marché "), read("\xef\xbb\xbfLéa")]).toEqual(["Léa Marché ", "L\ufffda"]);
  expect(warnings.map((warning) => english.warning({ warning }))).toEqual([
    expect.stringContaining("read as windows-1252"),
    expect.stringContaining("Some bytes are no letters"),
  ]);
});
