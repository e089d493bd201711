import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fitRatings } from "../../scripts/fit-ratings.js";
import { Ladder } from "../../www/features/ladder/ladder";
import { expectedScore, ratingsAfter } from "../../www/features/ladder/rating";
import { evenBudget, RATINGS, stepOf } from "../../www/features/ladder/steps";
import { suggestedGame } from "../../www/features/play/suggestion";
import { startWith } from "../../www/model/handicap";
import { Line } from "../../www/model/line";
import { STYLES } from "../../www/model/player";
import { budgetKey, STOPS } from "../../www/model/settings";
import { WIPEOUT } from "../browser/support/games.js";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { webStorage } from "./support/storage.js";

beforeEach(() => vi.stubGlobal("localStorage", webStorage()));
afterEach(() => vi.unstubAllGlobals());

test("the fit finds the ratings from which results were made, and weighs matches that disagree", () => {
  const truth = { a: 0, b: 150, c: 420, d: 300 };
  const match = ([first, second]) => {
    const points = 1e5 * expectedScore(truth[first], truth[second]);
    return { first, second, games: 1e5, points };
  };
  const matches = ["ba", "cb", "db", "dc"].map(match);
  matches.push({ first: "d", second: "a", games: 10, points: 0 });
  for (const [name, rating] of fitRatings(matches, "a")) {
    expect(Math.abs(rating - truth[name])).toBeLessThan(1);
  }
  const sweep = fitRatings([{ first: "b", second: "a", games: 99, points: 99 }], "a");
  expect(sweep.get("b")).toBeCloseTo(400 * Math.log10(199));
});

test.for(STYLES)(
  "each step of %s is rated above the one below, and is even with itself",
  (style) => {
    const key = budgetKey(style);
    const steps = STOPS[key].map((budget) => stepOf({ kind: style, [key]: budget }));
    expect(steps.filter(({ rating }, index) => rating <= steps[index - 1]?.rating)).toEqual([]);
    expect(steps.map(({ rating }) => evenBudget(style, rating))).toEqual(STOPS[key]);
    const measured = STOPS[key].filter((_, index) => !steps[index].isExtrapolated);
    expect(measured.at(-1)).toBe(style === "master" ? 200 : 100_000);
  },
);

test.for([150, 900, 2200])(
  "a player of strength %i who takes each suggestion is found",
  (truth) => {
    const { below } = randomFrom(truth);
    const games = [];
    let ratings = [];
    while (games.length < 120) {
      const playouts = games[0] ? evenBudget("guided", ratings.at(-1)) : 10;
      const opponent = stepOf({ kind: "guided", playouts }).rating;
      games.push({ opponent, score: Number(below(1000) < 1000 * expectedScore(truth, opponent)) });
      ratings = ratingsAfter(games);
    }
    const mean = ratings.slice(40).reduce((sum, rating) => sum + rating) / 80;
    expect(Math.abs(mean - truth)).toBeLessThan(100);
  },
);

test("a win never costs points and a loss never gains any, whoever the opponent is", () => {
  const { below, pick } = randomFrom(1);
  const all = Object.values(RATINGS).flat();
  const games = Array.from({ length: 500 }, () => ({ opponent: pick(all), score: below(2) }));
  const ratings = ratingsAfter(games);
  const gain = (game) => ratings[game] - ratings[game - 1];
  expect(games.filter(({ score }, game) => gain(game) * (score - 0.5) < 0)).toEqual([]);
  expect(ratings.every(Number.isInteger)).toBe(true);
});

test("one win far up the ladder places a player there, and one loss there says little", () => {
  const [[won], [lost]] = [1, 0].map((score) => ratingsAfter([{ opponent: 2500, score }]));
  expect(Math.abs(won - 2500)).toBeLessThan(300);
  expect(lost).toBeLessThan(600);
});

/** A page that has just loaded. */
function visit(cursor = cursorOn(), settings = {}) {
  const [ladder, session] = [new Ladder(), sessionOn(cursor, settings)];
  ladder.follow(session);
  return { ladder, session };
}

const [EARLY, LATE] = [WIPEOUT.slice(0, 8), WIPEOUT.slice(8)];

test.for([
  ["black", 1, "harder", "white"],
  ["white", 0, "easier", "black"],
])("a game as %s is rated once, through a reload", ([human, score, way, next]) => {
  const first = visit(cursorOn(), { human });
  first.session.playAll(EARLY);
  const { ladder, session } = visit(cursorOn(), { human });
  session.open(first.session.cursor);
  session.playAll(LATE);
  session.goTo(session.undoPly);
  session.playAll(WIPEOUT.slice(2 * session.line.ply));
  const opponent = { kind: "guided", playouts: 10 };
  expect(new Ladder().results).toMatchObject([{ id: session.game.id, opponent, score }]);
  expect(suggestedGame(session, ladder)).toMatchObject({ way, change: { human: next } });
  expect(ladder.bestWins).toEqual(score ? { guided: 10 } : {});
});

test("a resignation is a loss to the step that made the moves, wherever the slider is by then", () => {
  const { ladder, session } = visit(cursorOn(), { style: "master" });
  session.playAll("f5d6");
  session.set({ ms: 10 });
  session.concede("black", "resignation");
  expect(ladder.results).toMatchObject([{ opponent: { kind: "master", ms: 1000 }, score: 0 }]);
});

const HELP = {
  Undo(session) {
    session.goTo(session.undoPly);
    session.goTo(session.redoPly);
  },
  "a hint"(session) {
    session.running = true;
    session.hint();
    session.running = false;
  },
  "the forecast"(session) {
    session.set({ showForecast: true });
    session.set({ showForecast: false });
  },
  "Move now"(session) {
    session.play("g5");
    session.running = true;
    session.engine.finish();
    session.running = false;
  },
  "another step": (session) => session.set({ playouts: 20 }),
  "the other side": (session) => session.set({ human: "white" }),
};

test.for(Object.keys(HELP))("a game with %s is not rated, even after a reload", (help) => {
  const first = visit();
  first.session.playAll(EARLY);
  HELP[help](first.session);
  const { ladder, session } = visit(cursorOn(), first.session.chosen);
  session.open(first.session.cursor);
  session.playAll(WIPEOUT.slice(2 * session.line.ply));
  expect([session.isOver, ladder.results]).toEqual([true, []]);
});

test("a hint for the first move counts, and so does one in the game before another ending", () => {
  const { ladder, session } = visit();
  HELP["a hint"](session);
  session.playAll(WIPEOUT);
  session.goTo(4);
  session.play("c5");
  session.concede("black", "resignation");
  expect([session.isOver, ladder.results]).toEqual([true, []]);
  session.newGame(Line.read(""));
  session.playAll(WIPEOUT);
  expect(ladder.results).toHaveLength(1);
});

test.for([
  ["a level opening", "f5d6c3d3c4f4f6f3", 1],
  ["a later position", "f5d6c3d3c4f4f6f3e6e7", 0],
  ["a handicap", startWith({ side: "black", corners: 2 }), 0],
])("from %s, so many games are rated", ([, position, rated]) => {
  const { ladder, session } = visit();
  session.newGame(Line.read(position));
  session.play(session.line.current.legal[0]);
  session.concede("black", "resignation");
  expect([session.isOver, ladder.results.length]).toEqual([true, rated]);
});

test("a restore only adds results, in the order that they were played", () => {
  const opponent = { kind: "classic", playouts: 50 };
  const [a, b, c] = [1, 2, 3].map((time) => ({ id: `${time}`, time, opponent, score: 1 }));
  const [ladder, otherTab] = [new Ladder(), new Ladder()];
  expect([ladder.add([a, c], {}), otherTab.add([b, { ...c, score: 0 }], {})]).toEqual([true, true]);
  expect([ladder.add([a], {}), ladder.results]).toEqual([false, [a, b, c]]);
});

test("with storage blocked, a rating lasts for the visit", () => {
  vi.stubGlobal("localStorage", undefined);
  const { ladder, session } = visit();
  session.playAll(WIPEOUT);
  expect([ladder.ratings.length, ladder.isUnsaved]).toEqual([1, true]);
});
