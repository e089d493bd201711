import { afterEach, expect, test, vi } from "vitest";
import { ratingsOf, sentenceOf } from "../../www/features/playouts/account";
import { chooseMove } from "../../www/model/choose-move";
import { Line } from "../../www/model/line";
import { game as t } from "../../www/strings/en/game";
import { openingsOf } from "./support/openings.js";

afterEach(() => vi.restoreAllMocks());

const settings = { kind: "guided", playouts: 1_000_000 };
const candidate = (move, playouts, margin, winRate = 0.5) => ({ move, playouts, margin, winRate });
const FOUND = {
  move: "c5",
  line: ["c5", "f4"],
  playouts: 1_000_000,
  ms: 1,
  style: "guided",
  samples: [],
  moves: [
    candidate("c5", 900_000, 1),
    candidate("c6", 90_000, -2.5),
    candidate("c3", 9000, -1.5, 0.47),
    candidate("c4", 400, 2),
  ],
};

/** What is played for each of some lots, from the least to the greatest. */
async function drawsFrom(found, position = "f5d6") {
  const results = [];
  for (const lot of [0, 0.3, 0.6, 0.99]) {
    vi.spyOn(Math, "random").mockReturnValue(lot);
    const request = { line: Line.read(position), settings };
    results.push(await chooseMove({ search: async () => found }, request));
  }
  return results;
}

const movesIn = (results) => [...new Set(results.map(({ move }) => move))].sort();

test("lots go only to moves that enough playouts found level, in the first twelve moves", async () => {
  expect(movesIn(await drawsFrom(FOUND))).toEqual(["c3", "c5"]);
  expect(movesIn(await drawsFrom({ ...FOUND, exact: 2 }))).toEqual(["c5"]);
  const twelve = "f5d6c3d3c4f4f6f3e6e7d7g6";
  expect(movesIn(await drawsFrom(FOUND, twelve.slice(0, -2)))).toEqual(["c3", "c5"]);
  expect(movesIn(await drawsFrom(FOUND, twelve))).toEqual(["c5"]);
  const moves = FOUND.moves.map(({ margin: _margin, ...classic }) => classic);
  expect(movesIn(await drawsFrom({ ...FOUND, moves }))).toEqual(["c5", "c6"]);
});

test("one engine draws each level move before it draws any again", async () => {
  vi.spyOn(Math, "random").mockReturnValue(0);
  const engine = { search: async () => FOUND };
  const draw = async () => (await chooseMove(engine, { line: Line.read("f5d6"), settings })).move;
  expect([await draw(), await draw(), await draw()]).toEqual(["c3", "c5", "c3"]);
});

test("the playouts on show speak of the move that was drawn", async () => {
  const [search] = await drawsFrom(FOUND);
  const job = { line: Line.read("f5d6"), settings, search, done: true };
  expect(search.line).toEqual(["c3"]);
  expect(sentenceOf(job, t)).toMatch(/47%.*9,000.*c3/);
  expect(ratingsOf(job, t).map(({ square }) => square)).toEqual(["c5", "c6", "c3"]);
});

test("at least 9 of 12 openings differ against one fixed opponent", async () => {
  const { transcripts, drawn } = await openingsOf(
    { kind: "guided", playouts: 20_000 },
    "white",
    12,
  );
  expect(drawn.length).toBeGreaterThan(0);
  expect(new Set(transcripts).size).toBeGreaterThanOrEqual(9);
});
