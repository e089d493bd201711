import { columnOf, FILES, RANKS, rotated, rowOf } from "./scene";

/**
 * Where a key moves the focus from square `index`, or null if the key is not the board's. On a
 * turned board the arrows go as the eye does, and letters and digits to the lines that they name.
 */
export function squareAfterKey(index: number, event: KeyboardEvent, rotate = 0): number | null {
  const seen = rotated(index, rotate);
  const [column, row] = [columnOf(seen), rowOf(seen)];
  const at = (x: number, y: number) => rotated(clamp(y) * 8 + clamp(x), -rotate);
  if (event.altKey || event.metaKey) return null;
  if (event.ctrlKey) return { Home: at(0, 0), End: at(7, 7) }[event.key] ?? null;

  const typed = event.key.toLowerCase();
  if (typed.length === 1 && FILES.includes(typed)) return rowOf(index) * 8 + FILES.indexOf(typed);
  if (typed.length === 1 && RANKS.includes(typed))
    return RANKS.indexOf(typed) * 8 + columnOf(index);
  const targets: Record<string, number> = {
    ArrowLeft: at(column - 1, row),
    ArrowRight: at(column + 1, row),
    ArrowUp: at(column, row - 1),
    ArrowDown: at(column, row + 1),
    Home: at(0, row),
    End: at(7, row),
  };
  return targets[event.key] ?? null;
}

export const clamp = (line: number) => Math.min(7, Math.max(0, line));
