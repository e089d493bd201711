// What a backup holds besides games: the progress in puzzles, the rated games' results, the best
// wins, the mistakes that were put right, and the choices for a new game.

import * as v from "valibot";
import { BEST_WINS } from "../../features/ladder/best-wins";
import type { Ladder } from "../../features/ladder/ladder";
import { RESULTS } from "../../features/ladder/results";
import { addRetried, RETRIED, retried } from "../../features/mistakes/queue";
import {
  mergedProgress,
  NO_PROGRESS,
  PROGRESS,
  savedProgress,
  triedCount,
} from "../../features/puzzles/trainer/progress";
import { CHOICES, saveChoices, savedChoices } from "../new-game";

const BACKED_UP = v.object({
  puzzles: v.optional(PROGRESS, NO_PROGRESS),
  results: v.optional(RESULTS, []),
  bestWins: v.optional(BEST_WINS, {}),
  retried: v.optional(RETRIED, []),
  newGame: v.optional(CHOICES),
});

type BackedUp = v.InferOutput<typeof BACKED_UP>;

const hasProgress = ({ puzzles, results, bestWins }: BackedUp) =>
  triedCount(puzzles) + results.length + Object.keys(bestWins).length > 0;

/** Nothing, if there is none. */
export function progressToBackUp(ladder: Ladder): BackedUp | undefined {
  const puzzles = savedProgress().read();
  const all = { puzzles, ...ladder.read(), retried: retried(), newGame: savedChoices() };
  return hasProgress(all) || all.retried[0] || all.newGame ? all : undefined;
}

export type ProgressOutcome = "added" | "present" | "damaged" | "notSaved";

/** It only ever adds. Choices and retries alone are not worth a mention. */
export function restoreProgress(data: unknown, ladder: Ladder): ProgressOutcome | undefined {
  const { success, output } = v.safeParse(BACKED_UP, data);
  if (!success) return "damaged";
  if (output.newGame && !savedChoices()) saveChoices(output.newGame);
  addRetried(output.retried);
  if (!hasProgress(output)) return undefined;
  const saved = savedProgress();
  const before = saved.read();
  const after = mergedProgress(before, output.puzzles);
  const hasPuzzles = JSON.stringify(after) !== JSON.stringify(before);
  if (hasPuzzles) saved.write(after);
  const hasResults = ladder.add(output.results, output.bestWins);
  if (saved.unsaved || ladder.isUnsaved) return "notSaved";
  return hasPuzzles || hasResults ? "added" : "present";
}
