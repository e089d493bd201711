import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Line } from "../../www/model/line";
import { openingName } from "../../www/model/opening-name";
import { squares } from "./support/boards.js";

const [, ...ROWS] = readFileSync(
  new URL("../../www/model/opening-names.tsv", import.meta.url),
  "utf8",
)
  .split(/\r?\n/)
  .filter(Boolean)
  .map((row) => row.split("\t"));

const nameOf = (position, lang = "en") => openingName(Line.read(position), lang);
const mapped = (moves, turn) =>
  squares(moves)
    .map((square) => turn("abcdefgh".indexOf(square[0]), square[1] - 1))
    .map(([x, y]) => `${"abcdefgh"[x]}${y + 1}`)
    .join("");

test("every opening has its name in both languages, from each of the four first moves", () => {
  expect(ROWS).toHaveLength(71);
  const turns = [
    (x, y) => [x, y],
    (x, y) => [y, x],
    (x, y) => [7 - x, 7 - y],
    (x, y) => [7 - y, 7 - x],
  ];
  for (const [moves, english, japanese] of ROWS) {
    for (const played of turns.map((turn) => mapped(moves, turn))) {
      expect([nameOf(played), nameOf(played, "ja")]).toEqual([english, japanese || english]);
    }
  }
});

test("a name belongs to the position, however it was reached or set up", () => {
  const { board } = Line.read("f5d6c3d3c4").current;
  expect(Line.read("f5d6c4d3c3").current.board).toBe(board);
  expect(nameOf("f5d6c4d3c3")).toBe("Tiger");
  const mirrored = board.replace(/.{8}/g, (row) => [...row].reverse().join(""));
  expect([nameOf(`${mirrored} O`), nameOf(`${mirrored} X`)]).toEqual(["Tiger", ""]);
});

test("the name is of the last named position up to the move on the board", () => {
  const line = Line.read("f5d6c3d3c4f4");
  const [perpendicular, tiger] = ["Perpendicular Opening", "Tiger"];
  const names = line.plies.map((_, ply) => openingName(line.at(ply), "en"));
  expect(names).toEqual(["", "", perpendicular, perpendicular, perpendicular, tiger, tiger]);
});
