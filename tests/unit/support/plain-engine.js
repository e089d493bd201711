// The rules and a small search, stated plainly and apart from the product's.

export const SQUARES = [..."12345678"].flatMap((rank) =>
  [..."abcdefgh"].map((file) => file + rank),
);
export const CORNERS = ["a1", "h1", "a8", "h8"];
export const other = (disc) => (disc === "X" ? "O" : "X");

const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
export const SOLVED_EMPTIES = 6;

/** From each square, the squares in each direction up to the edge. */
const RAYS = SQUARES.map((_, index) =>
  STEPS.filter(([dx, dy]) => dx || dy).map(([dx, dy]) =>
    [1, 2, 3, 4, 5, 6, 7]
      .map((far) => [(index % 8) + far * dx, (index >> 3) + far * dy])
      .filter((at) => at.every((one) => one >= 0 && one < 8))
      .map(([x, y]) => y * 8 + x),
  ),
);

/** How many discs a move turns along a ray. */
function runOn(board, ray, disc) {
  let length = 0;
  while (length < ray.length && board[ray[length]] === other(disc)) length++;
  return length < ray.length && board[ray[length]] === disc ? length : 0;
}

export const legalFor = (board, disc) =>
  SQUARES.filter((_, at) => board[at] === "-" && RAYS[at].some((ray) => runOn(board, ray, disc)));

/** The board after a move, and who moves next. */
export function after({ board, disc }, square) {
  const index = SQUARES.indexOf(square);
  const turned = RAYS[index].flatMap((ray) => ray.slice(0, runOn(board, ray, disc)));
  if (board[index] !== "-" || turned.length === 0) throw new Error(`${square} is illegal`);
  const cells = [...board];
  for (const at of [index, ...turned]) cells[at] = disc;
  const next = cells.join("");
  return { board: next, disc: legalFor(next, other(disc)).length > 0 ? other(disc) : disc };
}

export const countOf = (board, cell) => board.split(cell).length - 1;

/** The mover's margin and line: perfect when `plies` reach the end, and otherwise a rough guess. */
export function search(position, plies) {
  const { board, disc } = position;
  const moves = legalFor(board, disc);
  if (moves.length === 0) {
    const lead = countOf(board, disc) - countOf(board, other(disc));
    return { margin: lead + Math.sign(lead) * countOf(board, "-"), line: [] };
  }
  if (plies === 0) {
    const corners = CORNERS.map((corner) => board[SQUARES.indexOf(corner)]).join("");
    const lead = countOf(corners, disc) - countOf(corners, other(disc));
    return { margin: 8 * lead + moves.length - legalFor(board, other(disc)).length, line: [] };
  }
  const tried = moves.map((square) => {
    const next = after(position, square);
    const { margin, line } = search(next, plies - 1);
    return { margin: next.disc === disc ? margin : 0 - margin, line: [square, ...line] };
  });
  return tried.reduce((best, one) => (one.margin > best.margin ? one : best));
}

/** Stands in for `engine.analyse`. Like the real one, it gives only the start of its line. */
export const plainEngine = () => ({
  threads: 2,
  async analyse({ position, depth }) {
    const [board, disc] = position.split(" ");
    const empties = countOf(board, "-");
    const exact = empties <= SOLVED_EMPTIES;
    const { margin, line } = search({ board, disc }, exact ? empties : 1);
    return {
      move: line[0],
      depth,
      line: line.slice(0, 3),
      moves: [{ move: line[0], margin, exact, line }],
    };
  },
});
