import { personsSide } from "./game";
import type { Session } from "./session";
import { budgetKey, levelOf, nextLevel } from "./settings";

/** The step for the next game: one up after a win against the engine, and one down after a loss. */
export function suggestedStep({ game, winner, settings }: Session) {
  const side = winner && personsSide(game);
  const way = winner === side ? "harder" : "easier";
  const change = side && nextLevel(settings, way);
  if (!change) return undefined;
  const { style, [budgetKey(style)]: budget } = { ...settings, ...change };
  return { way, change, level: levelOf(style, budget) } as const;
}
