import { count } from "../../../strings/en/game";

export const mistakes = {
  summary: (discs: string, games: number) =>
    `${discs} discs lost a game, in ${count(games, "reviewed game")}`,
  player: "Player",
  visitor: "Your games here",
  phases: { opening: "Moves 1–20", midgame: "Moves 21–40", endgame: "Moves 41–60" },
  chart: (first: string, last: string, most: number) =>
    `The discs lost in each game from ${first} to ${last}. The most was ${most}.`,
  retry: (mistakes: number) => `Retry ${count(mistakes, "mistake")}`,
  noneLeft: "No mistakes are waiting to be retried.",
};
