import { expect, test } from "vitest";
import { Evaluator } from "../../www/analysis/evaluator";
import { costliest } from "../../www/analysis/findings";
import { lessonOf } from "../../www/analysis/lesson";
import { reasonFor } from "../../www/analysis/reasons";
import { coachMarks } from "../../www/features/study/view/coach-marks";
import { coachWords } from "../../www/features/study/view/coach-words";
import { Line } from "../../www/model/line";
import { game as english } from "../../www/strings/en/game";
import { translation as japanese } from "../../www/strings/ja";
import { randomFrom } from "./support/boards.js";
import { plainEngine, SOLVED_EMPTIES } from "./support/plain-engine.js";
import { expectTrue, randomGame } from "./support/reasons.js";

const GAMES = 60;

/** Lessons on some moves of seeded games, with all of their last ones and those on X-squares. */
async function* lessons() {
  const evaluator = new Evaluator(plainEngine(), new AbortController().signal);
  for (let seed = 1; seed <= GAMES; seed++) {
    const random = randomFrom(seed);
    const game = randomGame(random);
    for (const [ply, square] of game.squares.entries()) {
      const here = game.at(ply);
      const isTelling = here.empties <= SOLVED_EMPTIES || /[bg][27]/.test(square);
      if (!isTelling && random.below(12) > 0) continue;
      const [best] = (await evaluator.search(here, 1)).line;
      const moment = { side: here.current.toMove, square, best, cost: 4 };
      if (best !== square) yield [moment, await lessonOf(evaluator, here, moment)];
    }
  }
}

test("every reason is true, and its words and marks say what it holds", async () => {
  const seen = {};
  for await (const [moment, lesson] of lessons()) {
    const { reason, played, better } = lesson;
    const kind = reason?.kind ?? "none";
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
    expect(drawn("dot", moment.side)).toEqual(reason?.played?.own ?? []);
    if (!reason) expect(better.squares.join("")).toContain(drawn("disc").join(""));
    if (!reason) expect(drawn("disc")[0]).toBe(moment.best);

    const session = { game: { players: { black: [], white: [] } } };
    const say = (t) => coachWords({ session, t, study: { coach: { lesson } } }, moment)[2];
    for (const said of [say(english), say(japanese)]) {
      expect(said === "").toBe(!reason);
      expect(said).toContain(reason?.corner ?? "");
    }
    if (kind === "mobility") {
      const [own, theirs] = [reason.played.own.length, reason.played.theirs.length];
      expect(say(english)).toMatch(new RegExp(`${own || "no"} moves? against ${theirs},`));
    }
  }
  const kinds = ["gaveCorner", "lastInRegion", "missedCorner", "mobility", "none", "xSquare"];
  expect(kinds.filter((kind) => !(seen[kind] >= 10))).toEqual([]);
});

test("a corner that falls either way is no reason", () => {
  const start = Line.read("d3c3b3b2");
  const choice = (...lines) => lines.map((line) => start.play(line).at(start.ply));
  const [played, better, alike] = choice("b1a1", "c4c5", "c4c5b1a1");
  expect(reasonFor({ played, better })).toEqual({ kind: "gaveCorner", corner: "a1", via: [] });
  expect(reasonFor({ played, better: alike })?.kind).not.toBe("gaveCorner");
});

test("the costliest moves are the blunders and then the largest losses, in the order of play", () => {
  const costs = [[1], [2, "blunder"], [10], [30, "mistake"], [8, "mistake"], [1]];
  const moments = costs.map(([cost, grade], ply) => ({ ply, cost, grade }));
  const plies = (some) => costliest(some).map(({ ply }) => ply);
  expect([plies(moments), plies(moments.slice(4))]).toEqual([[1, 2, 3], [4]]);
});
