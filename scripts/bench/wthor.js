// Makes an archive of any size, as WTHOR files, by varying real games.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADER = 16;
const GAME = 68;
/** WTHOR's code for a square is ten times its row plus its column, so these step between squares. */
const STEPS = [-11, -10, -9, -1, 1, 9, 10, 11];
const SQUARES = Array.from({ length: 64 }, (_, at) => 11 + 10 * (at >> 3) + (at & 7));

/** @param {Int8Array} cells @param {number} square @param {number} disc @returns {boolean} */
function place(cells, square, disc) {
  let isLegal = false;
  for (const step of STEPS) {
    let end = square + step;
    while (cells[end] === -disc) end += step;
    if (cells[end] !== disc || end === square + step) continue;
    for (let at = square; at !== end; at += step) cells[at] = disc;
    isLegal = true;
  }
  return isLegal;
}

/**
 * Follows an opening, and then plays at random. The rules module would take minutes over so many
 * moves; the reader checks every one of these.
 * @param {number[]} opening
 * @param {(below: number) => number} random
 */
function playOn(opening, random) {
  const cells = new Int8Array(100);
  [cells[44], cells[45], cells[54], cells[55]] = [-1, 1, 1, -1];
  /** @type {number[]} */
  const moves = [];
  for (let disc = 1, passes = 0; passes < 2; disc = -disc) {
    const given = opening[moves.length];
    const first = random(64);
    let square = given && place(cells, given, disc) ? given : 0;
    for (let tried = 0; !given && !square && tried < 64; tried++) {
      const next = SQUARES[(first + 27 * tried) & 63] ?? 0;
      if (!cells[next] && place(cells, next, disc)) square = next;
    }
    if (square) moves.push(square);
    passes = square ? 0 : passes + 1;
  }
  const lead = cells.reduce((sum, cell) => sum + cell, 0);
  return { moves, black: 32 + (lead + Math.sign(lead) * (60 - moves.length)) / 2 };
}

/**
 * Writes a file for each of 50 years, and the name files. Each game follows a real one for 8 to 50
 * moves, and is between two of 2,000 real names.
 * @param {string} corpus
 * @param {string} folder
 * @param {number} count
 */
export function writeArchive(corpus, folder, count) {
  const records = join(corpus, "records");
  const real = readFileSync(join(records, "WTH_1984.wtb"));
  const games = Array.from({ length: real.readUInt32LE(4) }, (_, game) =>
    [...real.subarray(HEADER + GAME * game + 8, HEADER + GAME * (game + 1))].filter(Boolean),
  );
  let state = 2009;
  const random = (/** @type {number} */ below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const files = Array.from({ length: 50 }, (_, file) => {
    const length = Math.floor((count + file) / 50);
    const bytes = Buffer.alloc(HEADER + GAME * length);
    real.copy(bytes, 0, 0, HEADER);
    bytes.writeUInt32LE(length, 4);
    bytes.writeUInt16LE(1977 + file, 10);
    for (let at = HEADER; at < bytes.length; at += GAME) {
      const { moves, black } = playOn(
        games[random(games.length)]?.slice(0, 8 + random(43)) ?? [],
        random,
      );
      bytes.writeUInt16LE(random(400), at);
      bytes.writeUInt16LE(random(2000), at + 2);
      bytes.writeUInt16LE(random(2000), at + 4);
      bytes.set([black, black, ...moves], at + 6);
    }
    const path = join(folder, `WTH_${1977 + file}.wtb`);
    writeFileSync(path, bytes);
    return path;
  });
  for (const name of ["WTHOR.JOU", "WTHOR.TRN"]) {
    copyFileSync(join(records, name), join(folder, name));
    files.push(join(folder, name));
  }
  const line = (games[0] ?? []).map(
    (code) => "_abcdefgh".charAt(code % 10) + Math.floor(code / 10),
  );
  return { files, line };
}
