// The playouts on show, from the shipped engine's own searches.
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ratingsOf, sentenceOf } from "../../www/features/playouts/account";
import { gameOf, layoutOf, refreshed } from "../../www/features/playouts/samples";
import { Show } from "../../www/features/playouts/show";
import { Study } from "../../www/features/study/study";
import { Line } from "../../www/model/line";
import { choicesOf, seatsOf } from "../../www/model/seats";
import { DEFAULTS } from "../../www/model/settings";
import { isMeasurable } from "../../www/model/speed";
import { game as t } from "../../www/strings/en/game";
import { game as japanese } from "../../www/strings/ja/game";
import * as single from "../../www/wasm/single/outflank.js";
import { BLACK_PASSES, drawAfter, WIPEOUT } from "../browser/support/games.js";
import { cursorOn, randomFrom, sessionOn } from "./support/boards.js";
import { shippedEngine } from "./support/shipped-engine.js";

const engine = vi.hoisted(() => ({ threads: 1, forget() {}, destroy() {} }));
vi.mock("../../www/engine", () => ({ createEngine: async () => engine }));

const searcher = new single.Engine(1);

function searchOf({ position, playouts, samples, style = "guided", seed = 1 }) {
  const steps = searcher.search({ position, playouts, samples, style, seed });
  while (!steps.run(1000));
  return searcher.conclude(steps);
}

function jobOn(position, playouts, seed) {
  const line = Line.read(position);
  const search = searchOf({ position: line.current.position, playouts, samples: 60, seed });
  return { line, settings: { kind: "guided", playouts }, search, done: true };
}

beforeEach(() => {
  engine.search = vi.fn(async (options) => searchOf(options));
  engine.playouts = vi.fn(shippedEngine.playouts);
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});

function showing(position, settings) {
  const session = sessionOn(cursorOn(position), settings, { running: true });
  const show = new Show(session);
  const stop = show.activate();
  onTestFinished(() => {
    stop();
    session.running = false;
  });
  const until = (ply) => vi.waitFor(() => expect(session.line.ply).toBe(ply), { interval: 1 });
  return { session, show, until };
}

test.for(["", "f5", BLACK_PASSES, drawAfter(31)])(
  "the sentence and the ratings count the games on the wall, replayed by the rules, after %j",
  (position) => {
    for (let seed = 0; seed < 10; seed++) {
      const job = jobOn(position, 10, seed);
      const { toMove } = job.line.current;
      const games = job.search.samples.map((sample) => gameOf(job.line, sample));
      expect(games.map(({ over }) => over)).toEqual(Array(10).fill(true));
      const tally = (move) => {
        const began = games.filter(({ squares }) => squares[0] === move);
        return [began.filter(({ winner }) => winner === toMove).length, began.length];
      };
      const ratings = ratingsOf(job, t);
      expect(
        Object.fromEntries(ratings.map(({ square, rating }) => [square, rating.text])),
      ).toEqual(
        Object.fromEntries(games.map(({ squares: [move] }) => [move, tally(move).join("/")])),
      );
      const { move } = job.search;
      const [wins, of] = tally(move);
      expect(sentenceOf(job, japanese)).toContain(`${move}から始めた${of}局のうち${wins}勝`);
    }
  },
);

test.for([
  [[4, 2, 8, -2], "It won 3 of the 4"],
  [[4, 2, 8], "It won all 3"],
  [[4, 2], "It won both"],
  [[0, -2], "It won none of the 2"],
  [[0], "It did not win the one"],
])("the margins %j read as %j", ([margins, words]) => {
  const samples = [...margins.map((margin) => ({ line: ["e3"], margin })), ...Array(10)]
    .slice(0, 10)
    .map((sample) => sample ?? { line: ["c3"], margin: 2 });
  const moves = [{ move: "e3", playouts: margins.length }];
  const search = { move: "e3", playouts: 10, samples, moves };
  expect(sentenceOf({ line: Line.read("d3"), search, done: true }, t)).toBe(
    `White played 10 games to the end. ${words} that began with e3.`,
  );
});

test("a larger search gives shares, and rates no move that it hardly tried", () => {
  const job = jobOn("f5", 1000);
  job.search.moves[2].playouts = 4;
  expect(sentenceOf(job, t)).toMatch(/^White played 1,000 games to the end. It scored \d+% in the/);
  expect(ratingsOf(job, t).map(({ rating }) => rating.text)).toEqual(
    job.search.moves.slice(0, 2).map(({ winRate }) => t.percent(winRate)),
  );
});

test("only a long search without a proof shows a speed", () => {
  const searches = [
    { playouts: 10, ms: 60 },
    { playouts: 20_000, ms: 9 },
    { playouts: 200_000, ms: 400, exact: 0 },
    { playouts: 200_000, ms: 400 },
  ];
  expect(searches.map((search) => isMeasurable(search))).toEqual([false, false, false, true]);
});

test("the boards always fit their room, and all ten fit the narrowest phone", () => {
  expect(layoutOf(10, { width: 296, height: 41, gap: 2, caption: 14 }).count).toBe(10);
  const { below } = randomFrom(1);
  for (let trial = 0; trial < 200; trial++) {
    const room = { width: 40 + below(400), height: 40 + below(200), gap: 2, caption: below(15) };
    const { count, columns, size } = layoutOf(1 + below(60), room);
    expect(columns * (size + 2) - 2).toBeLessThanOrEqual(room.width);
    expect(Math.ceil(count / columns) * (size + room.caption + 2) - 2).toBeLessThanOrEqual(
      room.height,
    );
  }
});

test("a later report brings the wall new playouts, and none twice", () => {
  const [early, late] = [100, 5000].map((playouts) => jobOn("f5", playouts, playouts).search);
  const wall = refreshed(early.samples, late);
  expect(wall).toHaveLength(60);
  expect(wall).toContain(late.samples.at(-1));
  const again = refreshed(wall, structuredClone(late));
  expect(new Set(again.map(({ line }) => `${line}`)).size).toBe(60);
});

test("a search stays on show until the player moves, and goes with Undo", async () => {
  const { session, show, until } = showing("f5", { showSearch: true });
  await until(2);
  const { search } = show.latest;
  expect(new Set(show.wall)).toEqual(new Set(search.samples));
  expect([show.wall.length, show.wall[0].line[0]]).toEqual([10, search.move]);
  session.play(session.line.current.legal[0]);
  expect([show.latest, show.wall.length]).toEqual([null, 10]);
  await until(4);
  expect(show.latest.line.ply).toBe(3);
  session.goTo(session.undoPly);
  expect([show.job, show.wall]).toEqual([null, []]);
});

test("a board that hides its search asks for no samples and no forecast", async () => {
  const { show, until } = showing("f5");
  await until(2);
  expect(engine.search.mock.calls).toMatchObject([[{ samples: 0 }]]);
  expect([show.job, engine.playouts.mock.calls]).toEqual([null, []]);
});

test("a replay goes through a playout, holds the engine, and ends when the game changes", async () => {
  const { session, show, until } = showing("f5", { showSearch: true });
  await until(2);
  session.play(session.line.current.legal[0]);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const sample = show.wall[3];
  show.startReplay(sample);
  expect(show.replay.line.current.board).toBe(Line.read("f5").current.board);
  await vi.runAllTimersAsync();
  expect(show.replay.line.path).toEqual(sample.line.filter((move) => move !== "pass"));
  expect(session.line.ply).toBe(3);
  show.endReplay();
  await until(4);

  show.startReplay(show.wall[0]);
  session.goTo(0);
  expect([show.replay, session.held, vi.getTimerCount()]).toEqual([null, false, 0]);
});

test("the forecast is by guided playouts at any difficulty, and knows a corner's owner", async () => {
  const settings = { human: "both", style: "classic", playouts: 1, showForecast: true };
  const { session, show } = showing(BLACK_PASSES, settings);
  await vi.waitFor(() => expect(show.forecast.tints(t)).toHaveLength(64));
  expect(engine.playouts.mock.calls).toMatchObject([[{ count: 10_000, style: "guided" }]]);
  expect(show.forecast.tints(t)[0]).toEqual({
    square: "a1",
    side: "black",
    strength: 1,
    spoken: "forecast 100% Black's",
  });
  const { black, white } = await engine.playouts.mock.results[0].value;
  expect(show.forecast.sentence(t)).toBe(
    `Forecast by 10,000 playouts: Black wins ${t.percent(black / 1e4)}, White ${t.percent(white / 1e4)}.`,
  );
  session.open(cursorOn(WIPEOUT));
  expect([show.forecast.tints(t), show.forecast.sentence(t)]).toEqual([[], ""]);
});

test("a study has the forecast, but not during an exercise", async () => {
  const session = sessionOn(
    cursorOn("f5d6"),
    { mode: "study", showForecast: true },
    { running: true },
  );
  const study = new Study(session);
  session.lead(study);
  onTestFinished(() => session.lead(null));
  await vi.waitFor(() => expect(study.forecast.tints(t)).toHaveLength(64));
  study.drill = {};
  expect(study.forecast.tints(t)).toEqual([]);
});

test("each side of a watched game has its own engine, and gets it back with the game", () => {
  const chosen = { human: "none", playouts: 100, whiteStyle: "classic", whitePlayouts: 100_000 };
  const black = { kind: "guided", playouts: 100 };
  const seats = { black, white: { kind: "classic", playouts: 100_000 } };
  const session = sessionOn(cursorOn(), chosen);
  session.playAll("f5d6");
  expect(session.mode.seats).toEqual(seats);
  expect(seatsOf({ ...DEFAULTS, ...choicesOf(session.game) })).toEqual(seats);
  session.set({ human: "black" });
  expect(session.mode.seats.white).toEqual(black);
});
