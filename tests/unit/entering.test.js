import { expect, test } from "vitest";
import { withDeletionUndone, withMoveReplaced } from "../../www/features/study/edits";
import { playTyped } from "../../www/features/study/typed-moves";
import { gameFrom, isAsPlayed, lineOf } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { addLine, lineThrough, nodeAt } from "../../www/model/tree";
import { attempt } from "../../www/platform/web-storage";
import { plainRecord } from "../../www/records/record";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { randomGame } from "./support/reasons.js";

test.for([
  ["f5d6c3", "f5d6c3", "", true],
  ["1. F5 D6\n2.c3 d", "f5d6c3", "d", true],
  ["ｆ５，ｄ６ -- pass PA c3", "f5d6c3", "", true],
  ["f5 1", "f5", "1", true],
  ["f5 a1 d6", "f5", "a1 d6", false],
  ["f5 d9", "f5", "d9", false],
  ["f5 x d6", "f5", "x d6", false],
])("typing %s", ([text, played, rest, isUnfinished]) => {
  const session = sessionOn(cursorOn(), { human: "both" });
  const typed = playTyped(text, (square) => !session.play(square));
  expect([session.line.transcript, typed]).toEqual([played, { rest, isUnfinished }]);
});

test("a replaced move keeps the longest legal line after it, and Undo brings the game back", () => {
  const random = randomFrom(1);
  let longest = 0;
  for (let round = 0; round < 60; round++) {
    const line = randomGame(random);
    const { squares } = line;
    const game = gameFrom(plainRecord(line.position, [["Black", "Ann"]]));
    const ply = random.below(squares.length);
    const square = random.pick(line.at(ply).current.legal);
    const replaced = withMoveReplaced(game, squares.slice(0, ply + 1), square);

    const expected = squares.with(ply, square);
    while (!attempt(() => Line.read(expected.join("")))) expected.pop();
    expect([lineThrough(replaced), isAsPlayed(replaced)]).toEqual([expected, true]);
    if (square === squares[ply]) continue;
    longest = Math.max(longest, expected.length - ply);
    const undone = withDeletionUndone(replaced).game;
    expect([lineThrough(undone), isAsPlayed(undone)]).toEqual([squares, true]);
  }
  expect(longest).toBeGreaterThan(8);
});

test("notes and variations after a replaced move stay where they are still legal", () => {
  const start = ["f5", "d6", "c3", "d3", "c4", "f4"];
  let game = gameFrom(plainRecord(""));
  for (const end of [
    ["f6", "f3"],
    ["f6", "b2"],
    ["f6", "g6"],
  ])
    game = addLine(game, [...start, ...end]);
  nodeAt(game, [...start, "f6", "f3"]).comment = "Hm";
  const { children } = nodeAt(withMoveReplaced(game, [...start, "f6"], "e3"), [...start, "e3"]);
  const { legal } = lineOf(game, [...start, "e3"]).current;
  expect(children.map(({ square }) => square)).toEqual(
    ["f3", "b2", "g6"].filter((it) => legal.includes(it)),
  );
  expect([children.length, children[0].comment]).toEqual([2, "Hm"]);
});

test("a game that was played here keeps its moves as the ones that were played", () => {
  const session = sessionOn(cursorOn(), {});
  session.playAll("f5d6c3d3");
  const replaced = withMoveReplaced(session.game, ["f5", "d6", "c3"], "c4");
  expect([replaced.played, isAsPlayed(replaced)]).toEqual([session.game.played, false]);
});
