// A puzzle's id is its position, so links and progress never depend on the collection.

const CELLS = "-XO";
/** 64 cells and the side to move, as a number in base 3, take this many digits in base 36. */
const LENGTH = 20;

/** `position` is 64 cells, a space and the side to move. */
export function idOf(position: string): string {
  const digits = [...position.replace(" ", "")].map((cell) => BigInt(CELLS.indexOf(cell)));
  const number = digits.reduce((sum, digit) => 3n * sum + digit);
  return number.toString(36).padStart(LENGTH, "0");
}

/** Null for text that is no position's id. */
export function positionOf(id: string): string | null {
  if (id.length !== LENGTH || /[^0-9a-z]/.test(id)) return null;
  const number = [...id].reduce((sum, digit) => 36n * sum + BigInt(Number.parseInt(digit, 36)), 0n);
  const cells = [...number.toString(3).padStart(65, "0")].map((digit) => CELLS[Number(digit)]);
  const side = cells.pop();
  return cells.length === 64 && side !== "-" ? `${cells.join("")} ${side}` : null;
}
