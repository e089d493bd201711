import { count } from "../../../strings/en/game";

export const lesson = {
  title: "Step through a search",
  introduction:
    "This is the engine’s own search, one playout at a time. It chooses by UCB1: a move’s {mean} " +
    "is the share of its playouts that it won, and its {bonus}, {formula}, is large while its " +
    "{ni} playouts are few beside its parent’s n.",
  mean: "mean",
  bonus: "bonus",
  position: "Position: moves, or 64 cells and a side",
  example: "The opening, or try f5d6c3",
  playout: "Playout",
  seed: "Seed",
  exploration: "Exploration, c",
  gameOver: "That game is over, so there is nothing to search.",

  steps: "Steps",
  stepNames: ["Start", "Select", "Expand", "Simulate", "Back up"],
  back: "Back",
  next: "Next",
  playoutNumber: (number: number) => `Playout ${number}. `,
  start: (playouts: number) =>
    `The tree holds ${count(playouts, "playout")} from this position. ` +
    "Play a move on the board to study another.",
  select: "At each level, take the move with the highest mean + bonus.",
  tried: (move: string, mean: string, bonus: string) =>
    `At the top, ${move} has ${mean} + ${bonus}.`,
  untried: (move: string) => `At the top, ${move} is untried, so its bonus is infinite.`,
  wayDown: (moves: string[]) => `The way down is ${moves.join(", ")}.`,
  grows: (leaf: string, nodes: number, first: string) =>
    `This is the second visit to ${leaf}, so it grows ${count(nodes, "node")}, ` +
    `one for each reply. The search goes on into the first, ${first}.`,
  ends: (leaf: string) => `The game ends at ${leaf}, so there is nothing to add.`,
  firstVisit: (leaf: string) =>
    `This is the first visit to ${leaf}, so nothing is added. A leaf grows on its second.`,
  randomMoves: (moves: number) => `${count(moves, "random move")}.`,
  nothingToPlay: "There is nothing left to play.",
  simulate: "Both sides play at random to the end, outside the tree:",
  backUp: (winner: string | null) =>
    `Every node on the path counts one more playout, and ${
      winner ? `${winner}’s moves count a win` : "half a win for the draw"
    }. Then the bonuses change.`,

  pass: "pass",
  root: "The root",
  end: "The end.",
  legend:
    "Under each move: wins/playouts, then mean + bonus, and their sum. Choose a move to see what " +
    "lies below it.",
  rootOf: (playouts: string) => `Root: ${playouts}`,
  movesOf: (side: string, above: string[]) =>
    `${side}’s moves ${above.length > 0 ? `after ${above.join(", ")}` : "at the root"}`,
};
