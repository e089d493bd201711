import { personsSide } from "../../model/game";
import { opponentOf } from "../../model/line";
import type { Session } from "../../model/session";
import { budgetKey, levelOf, nextLevel, type Settings } from "../../model/settings";
import type { Standing } from "../../ui/props";

export interface Suggestion {
  /** Missing if the step stays. */
  way?: "harder" | "easier";
  level: number;
  change: Partial<Settings>;
}

/**
 * The game to follow one against the engine. After a rated game it is at the step that would be
 * even, and otherwise one up after a win and one down after a loss. Where players are rated, colours
 * alternate, unless the game began from a board that favours one of them.
 */
export function suggestedGame(session: Session, standing?: Standing): Suggestion | undefined {
  const { game, winner, settings } = session;
  const side = personsSide(game);
  if (!side) return undefined;
  const { style } = settings;
  const key = budgetKey(style);
  const next = winner && nextLevel(settings, winner === side ? "harder" : "easier");
  const budget = standing?.evenAfter(game, style) ?? next?.[key] ?? settings[key];
  const alternates = standing && !game.start && settings.human === side;
  const way = budget === settings[key] ? undefined : budget > settings[key] ? "harder" : "easier";
  const change = { ...(way && { [key]: budget }), ...(alternates && { human: opponentOf(side) }) };
  return { way, level: levelOf(style, budget), change };
}
