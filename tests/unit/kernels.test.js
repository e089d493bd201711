// The kernels as they ship, in real wasm, against a plain statement of the rules.
import { beforeAll, describe, expect, test } from "vitest";
import * as single from "../../www/wasm/single/outflank.js";
import * as threads from "../../www/wasm/threads/outflank.js";
import { startWasm } from "./support/shipped.js";

const BITS = Array.from({ length: 64 }, (_, index) => 1n << BigInt(index));
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
const RAYS = BITS.map((_, index) =>
  STEPS.filter(([dx, dy]) => dx || dy).map(([dx, dy]) => {
    const ray = [];
    let [x, y] = [(index % 8) + dx, (index >> 3) + dy];
    for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += dx, y += dy) ray.push(BITS[y * 8 + x]);
    return ray;
  }),
);
const union = (bits) => bits.reduce((all, bit) => all | bit, 0n);
const OPENING = [BITS[28] | BITS[35], BITS[27] | BITS[36]];

/** The boards after each legal move, as text, the mover's discs first. A pass changes nothing. */
function successors([own, other]) {
  const after = [];
  for (const [index, bit] of BITS.entries()) {
    if ((own | other) & bit) continue;
    let turned = 0n;
    for (const ray of RAYS[index]) {
      let end = 0;
      while (end < ray.length && other & ray[end]) end++;
      if (end > 0 && end < ray.length && own & ray[end]) turned |= union(ray.slice(0, end));
    }
    if (turned) after.push(`${own | bit | turned},${other ^ turned}`);
  }
  return after.length > 0 ? after : [`${own},${other}`];
}

const cases = Object.entries({ single, threads }).flatMap(([build, wasm]) =>
  ["scalar", "paired", "batch"].map((kernel) => ({ build, wasm, kernel })),
);

beforeAll(() => {
  for (const [build, wasm] of Object.entries({ single, threads })) startWasm(wasm, build);
});

const player = (wasm, style, kernel) => (boards, plies, seed) => {
  const pairs = BigUint64Array.from(boards.flat());
  wasm.playPlies(pairs, style, kernel, plies, seed);
  return boards.map((_, game) => [pairs[2 * game], pairs[2 * game + 1]]);
};

describe.each(cases)("$kernel in the $build build", ({ wasm, kernel }) => {
  const play = player(wasm, "classic", kernel);
  const guided = player(wasm, "guided", kernel);

  test("plays the same guided games as the reference, move by move", () => {
    const reference = player(single, "guided", "scalar");
    const starts = Array.from({ length: 131 }, (_, game) => play([OPENING], game % 60, game)[0]);
    for (const plies of [...Array(66).keys(), 1000]) {
      expect(guided(starts, plies, 7).join(" ")).toBe(reference(starts, plies, 7).join(" "));
    }
    for (const [game, after] of guided(starts, 1, 7).entries()) {
      expect(successors(starts[game])).toContain(`${after}`);
    }
  });

  test("plays whole games legally, passes included", () => {
    let boards = Array(131).fill(OPENING);
    let passes = 0;
    for (let ply = 0; ply < 72; ply++) {
      const after = play(boards, 1, ply);
      for (const [game, board] of boards.entries()) {
        expect(successors(board)).toContain(`${after[game]}`);
        const stayed = `${board}` === `${after[game]}`;
        if (stayed && successors(board.toReversed())[0] !== `${board.toReversed()}`) passes++;
      }
      boards = after.map((board) => board.toReversed());
    }
    expect(passes).toBeGreaterThan(10);
  });

  test("plays out to the very end", () => {
    for (const end of [play, guided].flatMap((it) => it(Array(300).fill(OPENING), 1000, 1))) {
      for (const board of [end, end.toReversed()]) expect(successors(board)).toEqual([`${board}`]);
    }
  });

  test("turns every run on every line, up to six discs", () => {
    const boards = RAYS.flat().flatMap((ray) =>
      ray.slice(1).map((anchor, place) => [anchor, union(ray.slice(0, place + 1))]),
    );
    expect(play(boards, 1, 1).map(String)).toEqual(boards.flatMap(successors));
  });

  test("chooses uniformly among any number of moves", () => {
    const byMoves = new Map();
    for (let plies = 0; plies < 56; plies += 4) {
      for (const board of play(Array(64).fill(OPENING), plies, plies)) {
        byMoves.set(successors(board).length, board);
      }
    }
    expect(Math.max(...byMoves.keys())).toBeGreaterThan(16);
    for (const [moves, board] of byMoves) {
      const seen = new Map(successors(board).map((after) => [after, 0]));
      for (const after of play(Array(1000 * moves).fill(board), 1, moves).map(String)) {
        seen.set(after, seen.get(after) + 1);
      }
      const chiSquared = [...seen.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
      expect(chiSquared).toBeLessThan(moves + 6 * Math.sqrt(2 * moves));
    }
  });
});
