import { type Phrases, phraseFor, type RulesFault } from "../../records/fault";

export const SIDES = { black: "Black", white: "White" };

const illegal = ({ number, move }: { number: number; move: string }, why: string) =>
  `move ${number}, ${move}, is illegal: ${why}`;

export const rulesFaults: Phrases<RulesFault> = {
  tooLong: ({ limit }) => `a position may be at most ${limit} bytes long`,
  cellCount: ({ count }) =>
    `a board needs 64 cells and the side to move, but this one has ${count} in all`,
  noSide: () => "the board's 64 cells must be followed by the side to move, X or O",
  badCell: ({ square, text }) => `cell ${square} of the board is "${text}", but must be X, O or -`,
  notAMove: ({ number, text }) => `move ${number}, "${text}", is not a square from a1 to h8`,
  gameOver: (fault) => illegal(fault, "the game is already over"),
  squareTaken: (fault) => illegal(fault, "the square is taken"),
  noFlips: (fault) => illegal(fault, `it turns no discs for ${SIDES[fault.side]}`),
  needlessPass: (fault) => illegal(fault, `${SIDES[fault.side]} has a move and may not pass`),
};

/** Why the rules refused a position, as a phrase with no full stop; or why a download or the engine failed. */
export const fault = (error: unknown) => phraseFor(rulesFaults, error);
