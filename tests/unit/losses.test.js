import { beforeAll, expect, test } from "vitest";
import { Evaluator } from "../../www/analysis/evaluator";
import { lossesOf } from "../../www/analysis/losses";
import { Reviewer } from "../../www/analysis/review";
import { bookMoves } from "../../www/features/explorer/book";
import { historyOf, seatsByPlayer } from "../../www/features/mistakes/history";
import { withoutMove } from "../../www/features/study/edits";
import { splitReview, withReviewTags } from "../../www/features/study/recorded-review";
import { reportAlong, reviewsOf } from "../../www/features/study/report";
import { Library } from "../../www/library/library";
import { recordOf } from "../../www/model/export";
import { gameFrom } from "../../www/model/game";
import { Line, SIDES } from "../../www/model/line";
import { editMove } from "../../www/model/tree";
import { fragmentOf, readFragment } from "../../www/records/link";
import { readRecords, writeGame } from "../../www/records/module";
import { plainRecord } from "../../www/records/record";
import { randomFrom } from "./support/boards.js";
import { randomGame } from "./support/reasons.js";
import { serveWasm } from "./support/records.js";
import { shippedEngine } from "./support/shipped-engine.js";
import "./support/storage.js";

/** It solves the last twelve squares, and otherwise looks a little way ahead. */
const quickEngine = {
  analyse({ position, ...options }) {
    const { empties } = Line.read(position);
    return shippedEngine.analyse({ ...options, position, depth: empties > 12 ? 3 : empties });
  },
};

const line = randomGame(randomFrom(3));
const { squares } = line;
let game;

beforeAll(async () => {
  await serveWasm();
  const evaluator = new Evaluator(quickEngine, new AbortController().signal);
  const { appraisals } = await new Reviewer(line, 1).run(evaluator, () => {});
  const tags = Object.entries({ Black: "Ann", White: "Bo", Date: "2021.03.??" });
  game = {
    ...gameFrom(plainRecord(line.position, tags)),
    reviews: [{ line: squares, appraisals }],
  };
});

const momentsIn = (game) => reportAlong(game, squares).findings.moments;
const figuresIn = (game) =>
  momentsIn(game).map(({ square, best, lost }) => [square, lost.margin && best, lost]);

test("the proven losses are what separates the first solved value from the result", () => {
  const [black, white] = SIDES.map((side) =>
    lossesOf(momentsIn(game).filter((it) => it.side === side)),
  );
  const solved = game.reviews[0].appraisals.find(({ value }) => value.exact).value.margin;
  const [blacks, whites] = line.current.score;
  expect(solved - black.proven.discs + white.proven.discs).toBe(blacks - whites);
  expect(black.proven.discs * black.estimated.discs).toBeGreaterThan(0);
  expect(black.whole.discs).toBeCloseTo(black.proven.discs + black.estimated.discs);
});

test("deleting a late move keeps the review of those before it", () => {
  const shorter = withoutMove(game, squares.slice(0, 50));
  expect(momentsIn(shorter)).toEqual(momentsIn(game).slice(0, 49));
  expect(reviewsOf(withoutMove(game, squares.slice(0, 1)))).toEqual([]);
});

test.for(["pgn", "sgf", "link"])(
  "a review comes back from %s, beside a file's own values",
  async (format) => {
    const own = editMove(game, squares.slice(0, 5), (node) => ({ ...node, tags: [["eval", "7"]] }));
    const sent = recordOf(withReviewTags(own), () => "");
    const [read] =
      format === "link"
        ? [readFragment(fragmentOf(sent)).record]
        : await readRecords((await writeGame(sent, format)).text);
    const { record, reviews } = splitReview(read);
    expect([record.children, record.tags.length]).toEqual([own.children, own.tags.length]);
    expect(figuresIn({ ...gameFrom(record), reviews })).toEqual(figuresIn(game));
  },
);

test("PGN has each side's totals, and GGF each move's value to its mover", async () => {
  const { whole } = lossesOf(momentsIn(game).filter(({ side }) => side === "white"));
  const pgn = await writeGame(withReviewTags(game), "pgn");
  expect(pgn.text).toContain(`[LossWhite "${whole.discs}"]`);
  const { text, omitted } = await writeGame(withReviewTags(game, true), "ggf");
  const [blacks, whites] = line.current.score;
  const [, colour, value] = text.match(/([BW])\[\w\d\/(-?\d+)\];\)$/);
  expect([Number(value), omitted]).toEqual([
    colour === "B" ? blacks - whites : whites - blacks,
    [],
  ]);
});

test.for([
  ["best", "a1"],
  ["loss", "1e9"],
  ["eval", ""],
])("a review is read only as far as a move whose %s is damaged", ([name, value]) => {
  const damaged = editMove(withReviewTags(game), squares.slice(0, 4), (node) => ({
    ...node,
    tags: [[name, value], ...node.tags],
  }));
  expect(splitReview(damaged).reviews[0].line).toEqual(squares.slice(0, 3));
});

test("a player's history has each wholly reviewed game by its date, with its losses by phase", async () => {
  const library = new Library("losses");
  const later = { ...game, id: "later", tags: [["White", "Ann"]] };
  const part = { line: squares.slice(0, 9), appraisals: game.reviews[0].appraisals.slice(0, 10) };
  for (const one of [later, game, { ...game, id: "part", reviews: [part] }]) {
    await library.save({
      version: 2,
      game: one,
      changed: 1,
      revision: { writer: one.id, count: 1 },
    });
  }
  const seats = await seatsByPlayer(library);
  expect([...seats.keys()]).toEqual(["Ann", "Bo"]);
  const history = await historyOf(library, seats.get("Ann"));
  expect(history.map(({ id, side }) => [id, side])).toEqual([
    [game.id, "black"],
    ["later", "white"],
  ]);
  const blacks = (from) =>
    momentsIn(game)
      .slice(from, from + 20)
      .filter((it) => it.side === "black");
  expect(history[0].lost).toEqual([0, 20, 40].map((from) => lossesOf(blacks(from)).whole.discs));
});

test("the book gives equal moves as one, and nothing for a position that it lacks", async () => {
  const [first, ...others] = await bookMoves(shippedEngine, "");
  expect([first.squares.sort(), others]).toEqual([["c4", "d3", "e6", "f5"], []]);
  expect(await bookMoves(shippedEngine, line.at(30).position)).toEqual([]);
});
