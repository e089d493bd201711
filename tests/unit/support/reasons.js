// Checks what the coach says by playing its lines out under the plain rules.
import { expect } from "vitest";
import { Line } from "../../../www/model/line";
import { after, CORNERS, legalFor, other, SQUARES } from "./plain-engine.js";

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
    xSquare() {
      const isX = (square, beside) => touch(square, beside) && /[b-g][2-7]/.test(square);
      expect(isX(played[0].square, corner)).toBe(true);
      const open = CORNERS.filter((one) => cell(board, one) === "-");
      expect(open.filter((one) => isX(better[0].square, one))).toEqual([]);
      expect(owner(played, corner)).not.toBe(me);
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
  checks[reason.kind]();
}
