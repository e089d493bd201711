// What a backup holds besides games: the progress in puzzles, the best wins, and the choices for a new game.

import * as v from "valibot";
import {
  mergedProgress,
  NO_PROGRESS,
  PROGRESS,
  triedCount,
} from "../../features/puzzles/trainer/progress";
import { SavedProgress } from "../../features/puzzles/trainer/saved-progress";
import { addBestWins, BEST_WINS, savedBestWins } from "../best-wins";
import { CHOICES, saveChoices, savedChoices } from "../new-game";
import type { Site } from "../props";

const BACKED_UP = v.object({
  puzzles: v.optional(PROGRESS, NO_PROGRESS),
  bestWins: v.optional(BEST_WINS, {}),
  newGame: v.optional(CHOICES),
});

/** Nothing, if there is none. */
export function progressToBackUp(): v.InferInput<typeof BACKED_UP> | undefined {
  const [puzzles, bestWins, newGame] = [
    new SavedProgress().read(),
    savedBestWins(),
    savedChoices(),
  ];
  return triedCount(puzzles) > 0 || bestWins || newGame
    ? { puzzles, bestWins, newGame }
    : undefined;
}

export type ProgressOutcome = "added" | "present" | "damaged" | "notSaved";

/** It only ever adds. Choices alone are not worth a mention. */
export function restoreProgress(
  data: unknown,
  boards: Site["boards"],
): ProgressOutcome | undefined {
  const { success, output } = v.safeParse(BACKED_UP, data);
  if (!success) return "damaged";
  if (output.newGame && !savedChoices()) saveChoices(output.newGame);
  if (triedCount(output.puzzles) + Object.keys(output.bestWins).length === 0) return undefined;
  const saved = new SavedProgress();
  const before = saved.read();
  const after = mergedProgress(before, output.puzzles);
  const hasPuzzles = JSON.stringify(after) !== JSON.stringify(before);
  if (hasPuzzles) saved.write(after);
  const hasWins = addBestWins(boards.play, output.bestWins);
  if (saved.unsaved) return "notSaved";
  return hasPuzzles || hasWins ? "added" : "present";
}
