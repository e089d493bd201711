// Cases that other programs have got wrong. Those that need the engine or a page are in the browser's tests.
import { expect, test } from "vitest";
import { Line } from "../../www/model/line";
import { stateOf } from "../../www/rules/state";
import { stringsFor } from "../../www/strings";
import { announcement, figureOf, headline } from "../../www/ui/commentary";
import { BLACK_PASSES_LATE, DRAW, EDGE_FLIP, WIPEOUT } from "../browser/support/games.js";
import { cursorOn, sessionOn } from "./support/boards.js";

const t = stringsFor("en");
const open = (position, human = "both") => sessionOn(cursorOn(position), { human });

test("a pass is not the end", () => {
  const session = open(BLACK_PASSES_LATE);
  expect(stateOf(session.line)).toMatchObject({
    over: false,
    toMove: "white",
    legal: ["c3", "g3", "b4"],
  });
  expect(headline(session, t)).toContain("Black has no move, so White plays again.");
});

test("a flip does not wrap around the edge", () => {
  const session = open(EDGE_FLIP.slice(0, -2));
  session.playAll("g2");
  expect(stateOf(session.line).score).toEqual([15, 9]);
  expect(announcement(session, t)).toContain("Turned f3, e4.");
});

test("a wipe-out ends at once and scores 64-0, also as a start position", () => {
  const end = { over: true, toMove: null, legal: [], score: [64, 0] };
  const state = stateOf(open(WIPEOUT, "black").line);
  expect(state).toMatchObject(end);
  expect(state.board.replaceAll("-", "")).toBe("X".repeat(13));
  const given = open(`${state.board} O`, "black");
  expect(stateOf(given.line)).toMatchObject({ ...end, board: state.board, transcript: "" });
  // Nobody here played it.
  expect(headline(given, t)).toContain("Black wins, 64–0.");
});

test.for(["black", "white"])(
  "a game with an unwritten pass loads, and is a draw for %s",
  (side) => {
    const session = open(DRAW, side);
    expect(stateOf(session.line)).toMatchObject({
      score: [32, 32],
      transcript: DRAW.toLowerCase(),
    });
    expect(headline(session, t)).toContain("A draw, 32–32.");
  },
);

test("a move after stepping back replaces the old line", () => {
  const session = open("f5d6");
  session.goTo(session.undoPly);
  session.playAll("f6");
  expect([session.line.line, session.goTo(session.redoPly)]).toEqual(["f5f6", false]);
});

test.for(["F5 D6 C3", "1. F5 D6\n2. C3", "f5, d6, c3", "ｆ５ｄ６ｃ３", "\uFEFFf5d6c3\r\n"])(
  "%j is read as people mean it",
  (position) => expect(Line.read(position).transcript).toBe("f5d6c3"),
);

test("a margin rounds to the same figure for either side", () => {
  const figures = [0.25, -0.25, 10.5, -10.5, -0.04].map((margin) => figureOf({ margin }));
  expect(figures).toEqual(["+0.3", "−0.3", "+11", "−11", "0"]);
});
