import { count } from "./game";

export const study = {
  analysis: "Analysis",
  bestLine: "Best line",
  estimated: (standing: string) => `Estimated lead in discs: ${standing}.`,
  moves: "Moves",
  noMoves: "Move for either side, and the moves will be listed here.",
  promote: "Make main line",
  deleteVariation: "Delete variation",
  deleteFromHere: "Delete from here",
  deleted: (square: string) => `Deleted ${square} and what followed.`,
  undoDelete: "Undo",
  title: "Title",
  comment: "Comment",
  commentOn: (square: string) => `Comment on ${square}`,
  mark: "Mark",
  noMark: "No mark",
  marks: {
    "!!": "Brilliant",
    "!": "Good",
    "!?": "Interesting",
    "?!": "Dubious",
    "?": "Mistake",
    "??": "Blunder",
  },

  review: {
    title: "Review",
    start: "Review game",
    progress: "Review progress",
    cancel: "Cancel",
    graph: "Graph of the game",
    grades: { mistake: "mistake", blunder: "blunder" },
    was: {
      mistake: (square: string) => `${square} was a mistake.`,
      blunder: (square: string) => `${square} was a blunder.`,
    },
    cost: (discs: number) => `It cost ${count(discs, "disc")}.`,
    better: (square: string) => `${square} was better.`,
    turned: (ply: number, square: string) => `The game turned on move ${ply}, ${square}.`,
    neverTurned: "No one move turned this game.",
    columns: { mistake: "Mistakes", blunder: "Blunders", discs: "Endgame discs lost" },
    retry: "Retry my mistakes",
    noMistakes: "No mistakes to retry.",
    as: (side: string) => `as ${side}`,
    source: (number: number, of: number, ply: number, square: string) =>
      `Mistake ${number} of ${of}. In the game, move ${ply} was ${square}.`,
    nextMistake: "Next mistake",
    done: "Done",
  },

  puzzle: {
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
  },
};
