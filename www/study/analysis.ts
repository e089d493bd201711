import type { Line } from "../model/line";
import { emptiesOf, type Oracle } from "./oracle";
import { type Appraisal, seenBy } from "./value";

/** With this many empty squares, solving every move takes seconds rather than minutes. */
const SOLVED_EMPTIES = 22;
const SEARCH_MS = 8000;
const GLANCE_MS = 150;

/** Values every legal move, and shows each step: estimates first, and exact margins if it can. */
export async function analyse(oracle: Oracle, game: Line, show: (soFar: Appraisal) => void) {
  const solvable = emptiesOf(game) <= SOLVED_EMPTIES;
  const estimate = await oracle.estimate(game, solvable ? GLANCE_MS : SEARCH_MS, show);
  show(estimate);
  if (!solvable) return;

  const proven: (Appraisal["moves"][number] & { line: string[] })[] = [];
  for (const { square } of estimate.moves) {
    const { value, line } = await oracle.solve(game.play(square));
    proven.push({ square, value, line: [square, ...line] });
    show({ ...estimate, moves: [...proven, ...estimate.moves.slice(proven.length)] });
  }
  // Equal moves go by name, so that a position always has the same best one.
  const margin = ({ value }: (typeof proven)[number]) => seenBy(game.current.toMove, value).margin;
  const [best] = proven.sort((a, b) => margin(b) - margin(a) || a.square.localeCompare(b.square));
  if (best) show({ value: best.value, line: best.line, moves: proven });
}
