import { signed } from "../../../ui/commentary";
import type { Step } from "../steps";

export const ladder = {
  rated: ({ rating, isExtrapolated }: Step) => `Rated ${isExtrapolated ? "about " : ""}${rating}`,
  newRating: (rating: number, change?: number) =>
    `Rating: ${rating}${change === undefined ? "" : ` (${signed(change)})`}`,
  none: "Finish a game against the engine without hints or Undo, and you get a rating.",
  summary: (rating: number, games: number) =>
    `Your rating is ${rating}, after ${games} rated ${games === 1 ? "game" : "games"}`,
  graph: (first: number, lowest: number, highest: number) =>
    `Your rating after each game. It began at ${first}, and has been from ${lowest} to ${highest}.`,
  scale:
    "The scale is Outflank's own, on which random play is 0. A game with a hint, Undo, a handicap or a change of opponent is not rated.",
  columns: ["Opponent", "Rating", "Won", "Drawn", "Lost"],
};
