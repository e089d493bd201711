import { whole } from "../../../../strings/en/game";

export const puzzles = {
  title: "Outflank: Reversi puzzles",
  name: "Puzzles",
  series: "Which puzzles",
  rated: "For your rating",
  daily: "Puzzle of the day",
  failed: (count: number) => `Failed ones (${whole(count)})`,
  levels: { 1: "First steps", 2: "Easy", 3: "Medium", 4: "Hard", 5: "Expert" },
  rating: "Rating",
  grade: (level: string, rating: number) => `${level}, rated ${rating}`,
  unrated: "Not rated",
  oneWins: "Only one move wins",
  failedBefore: "You failed this before",
  solvedBefore: "Solved before",
  comesBack: "It will come back",
  solvedSoFar: (count: number) => `${whole(count)} solved so far`,
  notSaved: "Progress is not kept: storage is full or blocked.",
  next: "Next puzzle",
  share: "Share this puzzle",
  badLink: "That link is cut off or damaged, so here is another puzzle.",
};
