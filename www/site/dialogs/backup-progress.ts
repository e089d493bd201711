// What a backup holds besides games: the progress in puzzles, and the best wins.

import * as v from "valibot";
import {
  mergedProgress,
  NO_PROGRESS,
  PROGRESS,
  triedCount,
} from "../../features/puzzles/trainer/progress";
import { SavedProgress } from "../../features/puzzles/trainer/saved-progress";
import { addBestWins, BEST_WINS, savedBestWins } from "../best-wins";
import type { Site } from "../props";

const BACKED_UP = v.object({
  puzzles: v.optional(PROGRESS, NO_PROGRESS),
  bestWins: v.optional(BEST_WINS, {}),
});

/** Nothing, if there is none. */
export function progressToBackUp(): v.InferInput<typeof BACKED_UP> | undefined {
  const [puzzles, bestWins] = [new SavedProgress().read(), savedBestWins()];
  return triedCount(puzzles) > 0 || bestWins ? { puzzles, bestWins } : undefined;
}

export type ProgressOutcome = "added" | "present" | "damaged" | "notSaved";

/** It only ever adds. */
export function restoreProgress(data: unknown, boards: Site["boards"]): ProgressOutcome {
  const { success, output } = v.safeParse(BACKED_UP, data);
  if (!success) return "damaged";
  const saved = new SavedProgress();
  const before = saved.read();
  const after = mergedProgress(before, output.puzzles);
  const hasPuzzles = JSON.stringify(after) !== JSON.stringify(before);
  if (hasPuzzles) saved.write(after);
  const hasWins = addBestWins(boards.play, output.bestWins);
  if (saved.unsaved) return "notSaved";
  return hasPuzzles || hasWins ? "added" : "present";
}
