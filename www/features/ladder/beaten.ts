import { type Game, lineOf, playedLine } from "../../model/game";
import { opponentOf, type Side } from "../../model/line";
import { OPENING_MOVES } from "../../model/played";
import { budgetOf, type EngineSettings, isEngine } from "../../model/player";

/**
 * The opponent that a person has beaten in a whole game, at the weakest that it played there. A game
 * with a handicap, or that starts later than a random opening, may have been won already.
 */
export function beatenIn(game: Game): EngineSettings | undefined {
  const { winner, length } = lineOf(game, playedLine(game));
  if (!winner || game.start) return undefined;
  const movers = (side: Side) => game.players[side].filter(({ moves }) => moves > 0);
  const [winners, losers] = [movers(winner), movers(opponentOf(winner))];
  const made = [...winners, ...losers].reduce((sum, { moves }) => sum + moves, 0);
  const opponents = losers.map(({ player }) => player).sort((a, b) => budgetOf(a) - budgetOf(b));
  const [weakest] = opponents;
  const counts =
    made >= length - OPENING_MOVES &&
    winners.every(({ player }) => player.kind === "person") &&
    opponents.every(({ kind }) => kind === weakest?.kind);
  return counts && weakest && isEngine(weakest) ? weakest : undefined;
}
