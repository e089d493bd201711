// Resignation, the clock and handicaps: on a board, between tabs, and in files.
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { beatenIn } from "../../www/features/ladder/beaten";
import { suggestedGame } from "../../www/features/play/suggestion";
import { backupOf } from "../../www/library/backup";
import { readBackupTag } from "../../www/library/backup-schema";
import { merged } from "../../www/library/merge";
import { summaryOf } from "../../www/library/summary";
import { Clock } from "../../www/model/clock";
import { Cursor } from "../../www/model/cursor";
import { handicapOf, startWith } from "../../www/model/handicap";
import { Line, SIDES } from "../../www/model/line";
import { isUnanswered } from "../../www/model/played";
import { readRecords, writeGame } from "../../www/records/module";
import { sharedRecord } from "../../www/site/export";
import { game as t } from "../../www/strings/en/game";
import { cursorOn, sessionOn } from "./support/boards.js";
import { serveWasm } from "./support/records.js";

beforeAll(serveWasm);
afterEach(() => vi.useRealTimers());

const MINUTE = 60_000;

function playing(transcript, { human = "black", limit, start = "", ...listener } = {}) {
  const session = sessionOn(cursorOn(), { human }, listener);
  session.newGame(Line.read(start), limit);
  session.playAll(transcript);
  return session;
}

function lost(transcript, side, reason, options) {
  const session = playing(transcript, options);
  session.concede(side, reason);
  return session;
}

test("a resignation ends the game once, also while the engine is to move", () => {
  const onForfeit = vi.fn();
  const session = lost("f5d6c3", "black", "resignation", { onForfeit });
  session.concede("white", "time");
  expect(onForfeit.mock.calls).toEqual([
    [session.line, { winner: "white", reason: "resignation" }],
  ]);
  expect([session.isOver, session.enginesTurn, session.play("d3")]).toEqual([true, false, "over"]);
  expect(summaryOf(session.game, 0)).toMatchObject({ kind: "finished", result: "W+R" });
  expect(suggestedGame(session)).toEqual({ way: "easier", change: { playouts: 5 }, level: 3 });
  expect(lost("f5", "white", "resignation", { human: "white" }).game.result).toBe("");
});

test("Undo looks back from a resignation, and any move from there is another game", () => {
  const session = lost("f5d6c3d3", "black", "resignation", { limit: MINUTE });
  const { ref } = session.cursor;
  const resigned = ref.current;
  session.goTo(session.undoPly);
  expect(session.isOver).toBe(false);
  session.goTo(session.redoPly);
  expect(session.isOver).toBe(true);
  session.goTo(session.undoPly);
  session.playAll("c3d3c4");
  expect(session.game.id).not.toBe(resigned.id);
  expect([session.game.result, session.game.clock, ref.current]).toEqual(["", undefined, resigned]);
});

test("whoever changes sides and resigns has lost, and earns no best win", () => {
  const session = playing("f5d6");
  session.set({ human: "white" });
  session.concede("white", "resignation");
  expect([suggestedGame(session).way, beatenIn(session.game)]).toEqual(["easier", undefined]);
});

test.for([
  ["black", "resignation", /"resignation".*"0-1".* 0-1$/s, "RE[W+R]", "RE[-64.000:r]"],
  ["white", "time", /"time forfeit".*"1-0".* 1-0$/s, "RE[B+T]", "RE[+64.000:t]"],
])(
  "a loss by %s through %s is written in each format's way",
  async ([side, reason, ...written]) => {
    const { game } = lost("f5d6c3", side, reason, { human: "both" });
    for (const [index, format] of ["pgn", "sgf", "ggf"].entries()) {
      const { text, omitted } = await writeGame(sharedRecord(game, t, format), format);
      expect(text.trim()).toMatch(written[index]);
      expect(omitted).toEqual([]);
    }
  },
);

test("a backup keeps the result and the clock", async () => {
  const { game } = lost("f5d6", "black", "time", { limit: MINUTE });
  const pgn = await backupOf([game], t);
  expect(pgn).toContain('[TimeControl "60"]');
  expect(readBackupTag((await readRecords(pgn))[0]).game).toEqual(game);
});

/** A board whose clock runs. Its other side is a bot that never answers, so that no engine starts. */
function timed(transcript, options) {
  vi.useFakeTimers();
  const session = playing(transcript, { limit: MINUTE, ...options });
  session.bot = {};
  session.running = true;
  const clock = new Clock(session);
  clock.activate();
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return SIDES.map((side) => clock.left(side) / 1000);
  };
  return { session, after };
}

test("a clock runs from the first move, in a person's turn, while the board is seen", () => {
  const { session, after } = timed("");
  expect(after(5000)).toEqual([60, 60]);
  session.playAll("f5");
  expect(after(5000)).toEqual([60, 60]);
  session.playAll("d6");
  expect(after(5000)).toEqual([55, 60]);
  session.isUnseen = true;
  expect([after(MINUTE), session.game.clock.black]).toEqual([[55, 60], 55_000]);
  session.isUnseen = false;
  after(1000);
  session.goTo(session.undoPly);
  expect(after(1000)).toEqual([53, 60]);
  expect(after(MINUTE)).toEqual([0, 60]);
  expect([session.game.result, session.line.transcript, session.isOver]).toEqual([
    "W+T",
    "f5d6",
    true,
  ]);
});

test("two people each have a clock, and a watched game has none running", () => {
  const { session, after } = timed("f5", { human: "both" });
  after(2000);
  session.playAll("d6");
  expect(after(3000)).toEqual([57, 58]);
  session.set({ human: "none" });
  expect(after(MINUTE)).toEqual([57, 58]);
});

test("what two tabs do to a game with a clock is merged, and no result is given to other moves", () => {
  const base = playing("f5d6", { limit: MINUTE }).game;
  function inTab(act, left) {
    const session = sessionOn(Cursor.on(base));
    act(session);
    return { ...session.game, clock: { ...base.clock, black: left } };
  }
  const idle = inTab(() => {}, 20_000);
  const further = inTab((session) => session.playAll("c3d3"), 50_000);
  const resigned = inTab((session) => session.concede("black", "resignation"), 40_000);
  const flagged = inTab((session) => session.concede("black", "time"), 0);
  const outcomes = (a, b, from) =>
    [merged(a, b, from), merged(b, a, from)].map((it) => it && `${it.result} ${it.clock.black}`);
  expect(outcomes(idle, resigned, base)).toEqual(["W+R 20000", "W+R 20000"]);
  expect(outcomes(idle, further, base)).toEqual([" 50000", " 50000"]);
  expect(outcomes(flagged, further, base)).toEqual([" 50000", " 50000"]);
  expect(outcomes(flagged, resigned, base)).toEqual(["W+R 0", "W+R 0"]);
  expect(outcomes(resigned, further, base)).toEqual([undefined, undefined]);
  // A restore drops nothing.
  expect(outcomes(flagged, further)).toEqual([undefined, undefined]);
  expect(outcomes(base, flagged)).toEqual(["W+T 0", "W+T 0"]);
});

test("a handicap is known by its start, and a win with one is no best win", () => {
  const handicap = { side: "black", corners: 2 };
  const { start, current } = Line.read(startWith(handicap));
  expect([handicapOf(start), current.board[0] + current.board[63]]).toEqual([handicap, "XX"]);
  const win = (start) => playing("e6f4e3f6g5d6e7f5c5", { start });
  expect(beatenIn(win("").game)).toEqual({ kind: "guided", playouts: 10 });
  expect([win(start).winner, beatenIn(win(start).game)]).toEqual(["black", undefined]);
});

test("a handicap or a clock that was never played with is not worth keeping, unlike a position", () => {
  const start = startWith({ side: "white", corners: 4 });
  const games = [
    playing("", { start }),
    playing("", { limit: MINUTE }),
    playing("f5", { start, limit: MINUTE, human: "white" }),
    playing("f5", { start }),
    playing("", { start: start.replace("O-", "OO") }),
  ];
  expect(games.map(({ game }) => isUnanswered(game))).toEqual([true, true, true, false, false]);
});
