import { type Game, lineOf, playedLine } from "./game";
import { opponentOf, type Side } from "./line";
import { budgetOf, type EngineSettings, isEngine } from "./player";

/** A random opening gives this many moves. A game that starts later may have been won already. */
const MOST_GIVEN_MOVES = 8;

/** The opponent that a person has beaten in a whole game, at the weakest that it played there. */
export function beatenIn(game: Game): EngineSettings | undefined {
  const { winner, length } = lineOf(game, playedLine(game));
  if (!winner || game.start) return undefined;
  const movers = (side: Side) => game.players[side].filter(({ moves }) => moves > 0);
  const [winners, losers] = [movers(winner), movers(opponentOf(winner))];
  const made = [...winners, ...losers].reduce((sum, { moves }) => sum + moves, 0);
  const opponents = losers.map(({ player }) => player).sort((a, b) => budgetOf(a) - budgetOf(b));
  const [weakest] = opponents;
  const counts =
    made >= length - MOST_GIVEN_MOVES &&
    winners.every(({ player }) => player.kind === "person") &&
    opponents.every(({ kind }) => kind === weakest?.kind);
  return counts && weakest && isEngine(weakest) ? weakest : undefined;
}
