// Who sits at a board, by its settings.

import type { Game, Seats } from "./game";
import { SIDES, type Side } from "./line";
import { isEngine, PERSON, type Player } from "./player";
import { asWhites, engineOf, opponentAt, type PlayersChoices } from "./settings";

export function seatsOf(choices: PlayersChoices, bot?: Player): Seats {
  const seat = (side: Side) =>
    choices.human === "both" || choices.human === side
      ? PERSON
      : (bot ?? engineOf(opponentAt(choices, side)));
  return { black: seat("black"), white: seat("white") };
}

/** The settings that seat a game's players again, as they sat at its latest move. */
export function choicesOf({ players }: Game): Partial<PlayersChoices> {
  const seated = SIDES.flatMap((side) => players[side].at(-1)?.player ?? []);
  if (seated.length === 0) return {};
  const people = SIDES.filter((_, index) => seated[index]?.kind === "person");
  const human = people.length === 2 ? "both" : (people[0] ?? "none");
  const [first, second] = seated
    .filter(isEngine)
    .map(({ kind, ...budget }) => ({ style: kind, ...budget }));
  return { human, ...first, ...(second && asWhites(second)) };
}
