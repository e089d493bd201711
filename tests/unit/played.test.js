// Who made each move, and what follows from that: verdicts, files, My games and the last game.
import { expect, test } from "vitest";
import { roughly } from "../../www/analysis/value";
import { Study } from "../../www/features/study/study";
import { readBackupTag } from "../../www/library/backup-schema";
import { backupTag } from "../../www/library/backup-tag";
import { summaryOf } from "../../www/library/summary";
import { Cursor } from "../../www/model/cursor";
import { gameFrom, lineOf, tagOf, withReview } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { dealtIn, moversOf } from "../../www/model/played";
import { expectedMs, recordSpeed } from "../../www/model/speed";
import { plainRecord } from "../../www/records/record";
import { sharedRecord } from "../../www/site/export";
import { stringsFor } from "../../www/strings";
import { playerName } from "../../www/strings/player-name";
import { headline } from "../../www/ui/commentary";
import { drawAfter, WIPEOUT } from "../browser/support/games.js";
import { cursorOn, randomFrom, sessionOn, squares } from "./support/boards.js";

const t = stringsFor("en");
const kinds = (game) => moversOf(game).map((mover) => mover?.kind);

/** A study of a game, in whose review every move is a blunder. */
function reviewedBadly(game) {
  const { plies, squares: line } = lineOf(game, game.played);
  const appraisals = plies.map(({ toMove }) => {
    const value = roughly(toMove === "black" ? 20 : -20);
    return { value, afterBest: value, line: ["pass"], moves: [] };
  });
  const session = sessionOn(Cursor.on(withReview(game, { line, appraisals })), { mode: "study" });
  const study = new Study(session);
  session.lead(study);
  return { session, study };
}

const pliesOf = (moments) => moments.map(({ ply }) => ply);

test("whoever changes sides and is wiped out has not won", () => {
  const session = sessionOn(cursorOn());
  session.playAll(WIPEOUT.slice(0, 14));
  session.set({ human: "white" });
  session.playAll(WIPEOUT.slice(14));
  expect(headline(session, t)).toBe("Black wins, 64–0.");
  expect(pliesOf(reviewedBadly(session.game).study.errorsOf("white"))).toEqual([1, 3, 5, 7, 8]);
});

test("each move is put down to its maker, through any undos and changes of players", () => {
  const { below, pick } = randomFrom(22);
  const session = sessionOn(cursorOn());
  session.newGame(Line.read("f5d6"));
  let expected = [undefined, undefined];
  for (let step = 0; step < 300; step++) {
    session.set({ human: pick(["black", "white", "both"]), playouts: 1 + below(3) });
    if (below(4) === 0 || session.line.ply > 20) session.goTo(2 + below(session.line.ply - 1));
    const { ply, current, squares } = session.line;
    const square = pick(current.legal.slice(0, 2));
    if (square !== squares[ply]) expected = expected.slice(0, ply);
    expected[ply] = session.mode.seats[current.toMove];
    session.playAll(square);
    expect(moversOf(session.game)).toEqual(expected);
  }
  const { start, children, result } = session.game;
  const tags = [backupTag({ game: session.game, changed: 1 })];
  expect(moversOf(readBackupTag({ start, children, result, tags }).game)).toEqual(expected);
});

test("a game that was stored with counts alone has its first moves dealt", () => {
  const session = sessionOn(cursorOn());
  session.newGame(Line.read("f5d6"));
  session.playAll("c3d3c4");
  const { movers: _movers, ...stored } = session.game;
  expect(kinds(stored)).toEqual([undefined, undefined, "person", "guided", "person"]);
});

test("moves that were taken over are nobody's mistakes, and a file says where the players began", () => {
  const session = sessionOn(cursorOn());
  session.newGame(Line.read(drawAfter(8)));
  session.playAll(drawAfter(12).slice(16));
  const { study } = reviewedBadly(session.game);
  expect(pliesOf(study.errorsOf("black"))).toEqual([9, 11]);
  expect(pliesOf(study.errorsOf("white"))).toEqual([10, 12]);
  const record = sharedRecord(session.game, t);
  expect(tagOf(record, "Black")).toBe("You, from move 9");
  expect(dealtIn(gameFrom(record))).toBe(8);
});

test.for([
  ["xot", [9, 11]],
  ["", [1, 3, 5, 7, 9, 11]],
])("in a game of the variant '%s', Black's mistakes are %j", ([variant, plies]) => {
  const tags = Object.entries({ Black: "Ada", Variant: variant });
  const { study } = reviewedBadly(gameFrom({ ...plainRecord(drawAfter(12)), tags }));
  expect(pliesOf(study.errorsOf("black"))).toEqual(plies);
});

test("an engine whose only move was undone is not named", () => {
  const session = sessionOn(cursorOn(), { style: "master" });
  session.playAll("f5d6");
  session.goTo(0);
  session.set({ style: "guided" });
  session.playAll("e6f4");
  expect(playerName(session.game, "white", t)).toBe("Guided (10 playouts)");
});

test("a game's row follows a deletion, and its undoing", () => {
  const playing = sessionOn(cursorOn());
  playing.playAll(WIPEOUT);
  const { session, study } = reviewedBadly(playing.game);
  study.delete(squares(WIPEOUT).slice(0, 5));
  expect(summaryOf(session.game, 0)).toMatchObject({ moves: 4, result: "", kind: "study" });
  study.undoDelete();
  expect(summaryOf(session.game, 0)).toMatchObject({ moves: 9, result: "64-0", kind: "finished" });
});

test.for([
  ["reopened", (session) => session.resume(cursorOn("e6f4")), "e6f4"],
  ["dealt", (session) => session.newGame(Line.read("d3c3")), "d3c3"],
  ["finished", (session) => session.resume(cursorOn(WIPEOUT)), WIPEOUT],
  ["left for the host's position", (session) => session.restart(Line.read("c4")), "f5d6"],
])("the last game is the right one after one was %s, and the slider stays", ([, act, last]) => {
  const session = sessionOn(cursorOn());
  session.playAll("f5d6");
  act(session);
  session.restart(Line.none);
  session.set({ playouts: 500 });
  session.backToLastGame();
  expect([session.line.transcript, session.settings.playouts]).toEqual([last, 500]);
});

test("one slow search of a few playouts is not the device's speed", () => {
  recordSpeed(60, { style: "guided", playouts: 100_000, ms: 70 });
  recordSpeed(60, { style: "guided", playouts: 10, ms: 41 });
  expect(expectedMs("guided", 60, 10_000_000)).toBeCloseTo(7000);
});

test("a retry shares the position that it shows", () => {
  const { session, study } = reviewedBadly(
    gameFrom({ ...plainRecord("f5d6c3d3"), result: "0-64" }),
  );
  study.startRetry(session.line, [{ ply: 3 }], 0);
  session.play("c5");
  expect([session.shownPlace.transcript, session.shownPlace.line]).toEqual(["f5d6", "f5d6c3d3"]);
});
