// Checks what the coach says, by playing its lines out under the plain rules and by a count of its own.
import { expect } from "vitest";
import { Line } from "../../../www/model/line";
import * as wasm from "../../../www/wasm/single/outflank.js";
import { after, CORNERS, countOf, legalFor, other, SQUARES } from "./plain-engine.js";
import { startWasm } from "./shipped.js";

startWasm(wasm, "single");

const GAMES = 8192;
/** Over four standard errors of the difference between two counts of one square. */
const TOLERANCE = 0.035;

/** A whole game of random moves. */
export function randomGame({ pick }) {
  let [position, moves] = [{ board: Line.read("").current.board, disc: "X" }, ""];
  for (let square = "f5"; square; square = pick(legalFor(position.board, position.disc))) {
    position = after(position, square);
    moves += square;
  }
  return Line.read(moves);
}

const touch = (a, b) => [0, 1].every((at) => Math.abs(a.charCodeAt(at) - b.charCodeAt(at)) <= 1);

/** Each move of a line, with who made it and the board that it left. */
function playOut(start, { squares, ply }) {
  let position = start;
  return squares.slice(ply).map((square) => {
    const by = position.disc;
    position = after(position, square);
    return { square, by, board: position.board };
  });
}

/**
 * How often a side really holds a square on the final boards of fresh playouts. It uses
 * neither the coach's seed nor the engine's tally, and an empty square is nobody's.
 */
function heldAfter({ board, by }, disc) {
  const bitsOf = (cell) =>
    [...board].reduce((bits, one, at) => bits | (BigInt(one === cell) << BigInt(at)), 0n);
  const start = [bitsOf(other(by)), bitsOf(by)];
  const pairs = new BigUint64Array(2 * GAMES).map((_, at) => start[at % 2]);
  // A pass is a ply, so after an even number each side is where it began.
  wasm.playPlies(pairs, "guided", "batch", 2 * (countOf(board, "-") + 1), 977);
  const ends = pairs.filter((_, at) => at % 2 === Number(disc === by));
  return (square) => {
    const bit = 1n << BigInt(SQUARES.indexOf(square));
    return ends.filter((end) => end & bit).length / GAMES;
  };
}

/** For a reason from playouts, it returns how far the coach's shares are from its own. */
export function expectTrue({ reason, ...lines }) {
  const { board, toMove } = lines.played.current;
  const me = toMove === "black" ? "X" : "O";
  const [played, better] = [lines.played, lines.better].map((line) =>
    playOut({ board, disc: me }, line),
  );
  const cell = (cells, square) => cells[SQUARES.indexOf(square)];
  const owner = (line, square) => cell(line.at(-1).board, square);
  const { corner, region } = reason;
  if (corner) expect([CORNERS.includes(corner), cell(board, corner)]).toEqual([true, "-"]);
  const checks = {
    missedCorner() {
      expect(legalFor(board, me)).toContain(corner);
      expect(better[0].square).toBe(corner);
      expect(CORNERS).not.toContain(played[0].square);
      expect(owner(played, corner)).not.toBe(me);
    },
    gaveCorner() {
      const via = played.slice(1, reason.via.length + 1);
      expect(reason.via).toEqual(via.map(({ square, by }) => ({ square, own: by === me })));
      expect(played[via.length + 1]).toMatchObject({ square: corner, by: other(me) });
      expect(owner(better, corner)).not.toBe(other(me));
      const lost = (line) => CORNERS.filter((one) => owner(line, one) === other(me)).length;
      expect(lost(played)).toBeGreaterThan(lost(better));
    },
    gaveSquares() {
      const { shape, squares } = reason;
      const isShaped = {
        corner: squares.length === 1 && CORNERS.includes(squares[0]),
        edge: /^(a[1-8]){8}$|^(h[1-8]){8}$|^([a-h]1){8}$|^([a-h]8){8}$/.test(squares.join("")),
        area: squares.length >= 3,
      };
      expect([isShaped[shape], new Set(squares).size]).toEqual([true, squares.length]);
      const counts = [played, better].map(([move]) => heldAfter(move, other(me)));
      const sharesOn = (some) =>
        counts.map((held) => some.reduce((sum, one) => sum + held(one), 0) / some.length);
      const [had, could] = sharesOn(squares);
      expect(Math.abs(had - reason.played)).toBeLessThan(TOLERANCE);
      expect(Math.abs(could - reason.better)).toBeLessThan(TOLERANCE);
      expect(had - could).toBeGreaterThan(0.1);
      expect(reason.lost.length).toBeGreaterThan(0);
      for (const square of reason.lost) {
        const [had, could] = sharesOn([square]);
        expect([squares.includes(square), had - could > 0.1]).toEqual([true, true]);
      }
      // Best play to the end loses them too.
      const held = (line) => squares.filter((one) => owner(line, one) === other(me)).length;
      const isOver = (line) => ["X", "O"].every((disc) => !legalFor(line.at(-1).board, disc)[0]);
      if (isOver(played) && isOver(better)) expect(held(played)).toBeGreaterThan(held(better));
      return Math.max(Math.abs(had - reason.played), Math.abs(could - reason.better));
    },
    lastInRegion() {
      const empty = SQUARES.filter((square) => cell(board, square) === "-");
      const grown = region.reduce(
        (found) => empty.filter((square) => found.some((one) => touch(one, square))),
        region.slice(0, 1),
      );
      expect(grown.sort()).toEqual([...region].sort());
      const filler = (line) =>
        line.find((step) => region.every((one) => cell(step.board, one) !== "-"));
      expect([filler(played)?.by, filler(better)?.by]).toEqual([other(me), me]);
    },
    mobility() {
      const movesIn = ([move, reply]) => {
        const theirs = legalFor(move.board, other(me));
        return { theirs, own: legalFor((theirs.length > 0 ? reply : move).board, me) };
      };
      const [had, could] = [movesIn(played), movesIn(better)];
      expect([reason.played, reason.better]).toEqual([had, could]);
      const lead = ({ own, theirs }) => own.length - theirs.length;
      expect(lead(had)).toBeLessThan(Math.min(0, lead(could)));
    },
  };
  return checks[reason.kind]();
}
