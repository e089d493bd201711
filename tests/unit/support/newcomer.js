// A model of a newcomer, and its matches against the shipped engine, asked as a board asks it.
import { chooseMove } from "../../../www/model/choose-move";
import { Line, SIDES } from "../../../www/model/line";
import * as wasm from "../../../www/wasm/single/outflank.js";
import { randomFrom } from "./boards.js";
import * as plain from "./plain-engine.js";
import { startWasm } from "./shipped.js";

startWasm(wasm, "single");

const CORNERS = { a1: "b1 a2 b2", h1: "g1 h2 g2", a8: "a7 b8 b7", h8: "h7 g8 g7" };

const cellAt = (board, square) => board[(square[1] - 1) * 8 + "abcdefgh".indexOf(square[0])];

/** Keeps only the position, so that a move costs no replay of the game. */
const after = (line, square) => Line.read(`${line.current.position} ${square}`);

/**
 * Takes a corner if it can, avoids the squares beside an empty corner, and otherwise plays at
 * random or turns the most discs, half the time each.
 */
export function newcomersMove(line, { below, pick }) {
  const { board, legal, toMove } = line.current;
  const corners = legal.filter((square) => square in CORNERS);
  if (corners.length > 0) return pick(corners);
  const risky = Object.keys(CORNERS).filter((corner) => cellAt(board, corner) === "-");
  const safe = legal.filter((square) => !risky.some((corner) => CORNERS[corner].includes(square)));
  const moves = safe.length > 0 ? safe : legal;
  if (below(2)) return pick(moves);
  const own = toMove === "black" ? "X" : "O";
  const discs = moves.map((square) =>
    plain.countOf(plain.after({ board, disc: own }, square).board, own),
  );
  return pick(moves.filter((_, index) => discs[index] === Math.max(...discs)));
}

/** The engine on one thread, with a seed for each search where a page leaves that to chance. */
export function seededEngine({ below }) {
  const engine = new wasm.Engine(1);
  return {
    async search(options) {
      const search = engine.search({ ...options, seed: below(2 ** 30) });
      while (!search.run(10));
      return engine.conclude(search);
    },
    free: () => engine.free(),
  };
}

/** The moves of one game in which the newcomer has `side`, and its winner. */
async function playOut(engine, settings, side, random) {
  const moves = [];
  let line = Line.read("");
  while (!line.over) {
    const move =
      line.current.toMove === side
        ? newcomersMove(line, random)
        : (await chooseMove(engine, { line, settings, player: "engine" })).move;
    moves.push(move);
    line = after(line, move);
  }
  return { moves, winner: line.winner };
}

/** A seed's game, and the side that the newcomer had in it. */
export async function newcomersGame(settings, seed) {
  const random = randomFrom(seed);
  const engine = seededEngine(random);
  const side = SIDES[seed % 2];
  const { moves } = await playOut(engine, settings, side, random);
  engine.free();
  return { game: Line.read(moves.join("")), side };
}

/** The newcomer's score from 0 to 1 as each side and in all, and half the width of its 95% interval. */
export async function newcomersScore(settings, games) {
  const random = randomFrom(1);
  const engine = seededEngine(random);
  const points = { black: [], white: [] };
  for (let game = 0; game < games; game++) {
    const side = SIDES[game % 2];
    const { winner } = await playOut(engine, settings, side, random);
    points[side].push(winner ? Number(winner === side) : 0.5);
  }
  engine.free();
  const all = [...points.black, ...points.white];
  const score = mean(all);
  const margin = 1.96 * Math.sqrt(mean(all.map((point) => (point - score) ** 2)) / games);
  return { score, margin, black: mean(points.black), white: mean(points.white) };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
