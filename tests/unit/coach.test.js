import { expect, test } from "vitest";
import { Evaluator } from "../../www/analysis/evaluator";
import { byImportance } from "../../www/analysis/findings";
import { chooseLessons, lessonOf } from "../../www/analysis/lesson";
import { sharesOf } from "../../www/analysis/ownership";
import { reasonFor } from "../../www/analysis/reasons";
import { coachMarks, coachTints } from "../../www/features/study/view/coach-marks";
import { coachWords } from "../../www/features/study/view/coach-words";
import { Line } from "../../www/model/line";
import { game as english } from "../../www/strings/en/game";
import { translation as japanese } from "../../www/strings/ja";
import { randomFrom } from "./support/boards.js";
import { coachNewcomer } from "./support/coached-newcomer.js";
import { plainEngine, SOLVED_EMPTIES } from "./support/plain-engine.js";
import { expectTrue, randomGame } from "./support/reasons.js";
import { fromMove, review } from "./support/reviews.js";
import { shippedEngine } from "./support/shipped-engine.js";

const GAMES = 30;
/** The others are given playouts that see nothing, which is far quicker. */
const PLAYED_OUT = 4;

const BLIND = { playouts: async () => ({}) };

/** Lessons on some moves of seeded games, with all of their last ones and those on X-squares. */
async function* lessons() {
  for (let seed = 1; seed <= GAMES; seed++) {
    const engine = { ...(seed <= PLAYED_OUT ? shippedEngine : BLIND), ...plainEngine() };
    const evaluator = new Evaluator(engine, new AbortController().signal);
    const random = randomFrom(seed);
    const game = randomGame(random);
    for (const [ply, square] of game.squares.entries()) {
      const here = game.at(ply);
      const isTelling = here.empties <= SOLVED_EMPTIES || /[bg][27]/.test(square);
      if (!isTelling && random.below(12) > 0) continue;
      const [best] = (await evaluator.search(here, 1)).line;
      const moment = { ply: ply + 1, side: here.current.toMove, square, best, cost: 4 };
      if (best !== square) yield [moment, await lessonOf(evaluator, game, moment)];
    }
  }
}

test("every reason is true, and its words and marks say what it holds", async () => {
  const seen = {};
  for await (const [moment, lesson] of lessons()) {
    const { reason, played, better } = lesson;
    const kind = reason?.shape ?? reason?.kind ?? "none";
    seen[kind] = (seen[kind] ?? 0) + 1;
    expect([played, better].map(({ squares, ply }) => squares[ply])).toEqual([
      moment.square,
      moment.best,
    ]);
    if (played.empties <= SOLVED_EMPTIES) expect(better.at(better.length).over).toBe(true);
    if (reason) expectTrue(lesson);

    const marks = coachMarks(moment, lesson, english);
    const drawn = (shape, side) =>
      marks
        .filter((mark) => mark.shape === shape && (!side || mark.side === side))
        .map(({ square }) => square);
    expect(drawn("cross")).toEqual([moment.square]);
    expect(drawn("shade")).toEqual(reason?.region ?? (reason?.corner ? [reason.corner] : []));
    const tinted = coachTints(moment, lesson).filter(({ side }) => side !== moment.side);
    expect(tinted.map(({ square }) => square)).toEqual(reason?.lost ?? []);
    expect(drawn("outline")).toEqual(reason?.lost ?? []);
    expect(drawn("dot", moment.side)).toEqual(reason?.played?.own ?? []);
    if (!reason) expect(better.squares.join("")).toContain(drawn("disc").join(""));
    if (!reason) expect(drawn("disc")[0]).toBe(moment.best);

    const session = { game: { players: { black: [], white: [] } }, settings: { rotate: 0 } };
    const say = (t) => coachWords({ session, t, study: { coach: { lesson } } }, moment).reason;
    for (const said of [say(english), say(japanese)]) {
      expect(said === "").toBe(!reason);
      expect(said).toContain(reason?.corner ?? "");
    }
    if (reason?.shape) {
      const shares = [reason.played, reason.better].map((share) => english.percent(share));
      for (const t of [english, japanese]) expect(say(t).match(/\d+%/g)).toEqual(shares);
      expect(say(english)).toContain(`${moment.side === "black" ? "White" : "Black"} ends up with`);
    }
    if (kind === "mobility") {
      const [own, theirs] = [reason.played.own.length, reason.played.theirs.length];
      expect(say(english)).toMatch(new RegExp(`${own || "no"} moves? against ${theirs},`));
    }
  }
  const kinds = [
    "gaveCorner",
    "lastInRegion",
    "missedCorner",
    "mobility",
    "none",
    "corner",
    "edge",
    "area",
  ];
  expect(kinds.filter((kind) => !(seen[kind] >= 3))).toEqual([]);
});

test("a corner that falls either way is no reason", () => {
  const start = Line.read("d3c3b3b2");
  const choice = (...lines) => lines.map((line) => start.play(line).at(start.ply));
  const [played, better, alike] = choice("b1a1", "c4c5", "c4c5b1a1");
  const level = { played: Array(64).fill(0.5), better: Array(64).fill(0.5) };
  expect(reasonFor({ played, better }, level)).toEqual({
    kind: "gaveCorner",
    corner: "a1",
    via: [],
  });
  expect(reasonFor({ played, better: alike }, level)?.kind).not.toBe("gaveCorner");
});

test("the costliest move comes first, then the blunders, and then the largest losses", () => {
  const costs = [[1], [2, "blunder"], [10], [30, "mistake"], [8, "mistake"], [1]];
  const moments = costs.map(([cost, grade], ply) => ({ ply, cost, grade }));
  const plies = (some) => byImportance(some).map(({ ply }) => ply);
  expect([plies(moments), plies(moments.slice(4))]).toEqual([[3, 1, 2, 4], [4]]);
});

test("a move without a reason is chosen only if it is the costliest, or too few have one", async () => {
  const evaluator = new Evaluator({ ...BLIND, ...plainEngine() }, new AbortController().signal);
  const passedOver = [];
  for (let seed = 1; seed <= 8; seed++) {
    const game = Line.read(randomGame(randomFrom(seed)).at(40).position);
    const moments = byImportance(await review(evaluator, game)).slice(0, 6);
    const all = await Promise.all(moments.map((moment) => lessonOf(evaluator, game, moment)));
    const [costliest, ...rest] = all;
    const wanted = [
      costliest,
      ...rest.filter(({ reason }) => reason),
      ...rest.filter(({ reason }) => !reason),
    ].slice(0, 3);
    const plies = (lessons) => lessons.map(({ mistake }) => mistake.ply);
    const chosen = plies(await chooseLessons(evaluator, game, moments));
    expect(chosen).toEqual(plies(wanted).sort((a, b) => a - b));
    passedOver.push(...plies(all.slice(0, 3)).filter((ply) => !chosen.includes(ply)));
  }
  expect(passedOver.length).toBeGreaterThan(0);
});

test("squares that playouts leave empty are nobody's", async () => {
  const evaluator = new Evaluator(shippedEngine, new AbortController().signal);
  // Black's only move takes White's last disc.
  const game = Line.read(`${"XO".padEnd(64, "-")} X`);
  for (const line of [game, game.play("c1")]) {
    expect(await sharesOf(evaluator, line, "black")).toEqual([1, 1, 1, ...Array(61).fill(0)]);
    expect(await sharesOf(evaluator, line, "white")).toEqual(Array(64).fill(0));
  }
});

test.for([
  [0, "left", "左辺"],
  [90, "top", "上辺"],
  [180, "right", "右辺"],
  [270, "bottom", "下辺"],
])("on a board turned by %i degrees, the a-file is the %s edge", ([rotate, edge, name]) => {
  const squares = [..."12345678"].map((rank) => `a${rank}`);
  const reason = { kind: "gaveSquares", shape: "edge", squares, played: 0.9, better: 0.4 };
  const session = { game: { players: { black: [], white: [] } }, settings: { rotate } };
  const moment = { side: "black", square: "b2", best: "d3", cost: 9 };
  const say = (t) => coachWords({ session, t, study: { coach: { lesson: { reason } } } }, moment);
  expect(say(english)).toMatchObject({
    cost: "b2 cost an estimated 9 discs in the final score.",
    reason: `In playouts after b2, White ends up with 90% of the ${edge} edge on average; after d3, with 40%.`,
  });
  expect(say(japanese).reason).toContain(name);
});

// tests/measure/coach.js does this for 50 whole games.
test("the ends of a newcomer's games get true reasons", async () => {
  const lessons = [];
  for (const seed of [1, 2, 3, 4]) {
    lessons.push(...(await coachNewcomer(shippedEngine, seed, (game) => fromMove(game, 43))));
  }
  expect(lessons.length).toBeGreaterThanOrEqual(8);
  expect(lessons.filter(({ reason }) => reason).length / lessons.length).toBeGreaterThanOrEqual(
    0.8,
  );
});
