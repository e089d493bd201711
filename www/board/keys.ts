import { columnOf, FILES, RANKS, rowOf } from "./scene";

/** Where a key moves the focus from square `index`, or null if the key is not the board's. */
export function squareAfterKey(index: number, event: KeyboardEvent): number | null {
  const [column, row] = [columnOf(index), rowOf(index)];
  const at = (x: number, y: number) => clamp(y) * 8 + clamp(x);
  if (event.altKey || event.metaKey) return null;
  if (event.ctrlKey) return { Home: 0, End: 63 }[event.key] ?? null;

  const typed = event.key.toLowerCase();
  if (typed.length === 1 && FILES.includes(typed)) return at(FILES.indexOf(typed), row);
  if (typed.length === 1 && RANKS.includes(typed)) return at(column, RANKS.indexOf(typed));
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
