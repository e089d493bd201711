import { count } from "../../../strings/en/game";

export const puzzle = {
  aims: {
    win: (side: string) => `${side} to play and win.`,
    draw: (side: string) => `${side} to play and draw.`,
    limit: (side: string) => `${side} to play, and lose by the least.`,
    best: (side: string) => `Find the best move for ${side}.`,
  },
  nothingToSolve: "There is nothing left to solve.",
  checking: "Working it out…",
  best: (square: string) => `${square} is best.`,
  good: (square: string) => `${square} is a good move.`,
  keptLess: (square: string, discs: number) =>
    `${square} keeps the win, but costs ${count(discs, "disc")}.`,
  lost: {
    win: (square: string) => `${square} gives up the win.`,
    draw: (square: string) => `${square} gives up the draw.`,
  },
  worse: (square: string) => `There is better than ${square}.`,
  solved: "Solved.",
  solution: "Solution",
  right: (square: string) => `${square} is right.`,
  notAnswer: (square: string) => `${square} is not the answer.`,
  seeWhy: "Step on to see why, or try again.",
  answer: (square: string) => `The answer is ${square}.`,
  stepThrough: "Step on to see the line.",
};
