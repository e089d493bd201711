import type { Appraisal } from "../model/appraisal";
import type { Line } from "../model/line";
import type { Appraiser } from "./appraiser";
import { seenBy } from "./value";

/** With this many empty squares, solving every move takes seconds rather than minutes. */
const SOLVED_EMPTIES = 22;
const SEARCH_MS = 8000;
const FIRST_LOOK_MS = 150;

/** Values every legal move, and shows each step: estimates first, and exact margins if it can. */
export async function analyse(appraiser: Appraiser, game: Line, show: (soFar: Appraisal) => void) {
  const solvable = game.empties <= SOLVED_EMPTIES;
  const estimate = await appraiser.estimate(game, solvable ? FIRST_LOOK_MS : SEARCH_MS, show);
  show(estimate);
  if (!solvable) return;

  const proven: (Appraisal["moves"][number] & { line: string[] })[] = [];
  for (const { square } of estimate.moves) {
    const { value, line } = await appraiser.solve(game.play(square));
    proven.push({ square, value, line: [square, ...line] });
    show({ ...estimate, moves: [...proven, ...estimate.moves.slice(proven.length)] });
  }
  // Equal moves go by name, so that a position always has the same best one.
  const margin = ({ value }: (typeof proven)[number]) => seenBy(game.current.toMove, value).margin;
  const [best] = proven.sort((a, b) => margin(b) - margin(a) || a.square.localeCompare(b.square));
  if (best) show({ value: best.value, line: best.line, moves: proven });
}
