import { count, game, whole } from "../../../strings/en/game";

const all = (squares: string[]) => new Intl.ListFormat("en").format(squares);
const any = game.oneOf;

/** How much of some squares the opponent ends up with, after the move and after the better one. */
type Shares = Record<"square" | "best" | "opponent" | "played" | "better", string>;

export const study = {
  analysis: "Analysis",
  bestLine: "Best line",
  start: "Starting position",
  moves: "Moves",
  noMoves: "Move for either side, and the moves will be listed here.",
  promote: "Make main line",
  deleteVariation: "Delete variation",
  deleteFromHere: "Delete from here",
  deleted: (square: string) => `Deleted ${square} and what followed.`,
  undoDelete: "Undo deletion",
  replace: "Replace this move",
  replacing: (square: string) => `Play the move that should replace ${square}.`,
  replaced: (square: string, before: number, now: number) =>
    now < before
      ? `Replaced ${square}. Of the ${count(before, "move")} after it, ${now} ${now === 1 ? "is" : "are"} still legal.`
      : `Replaced ${square}, and kept all that followed.`,
  more: "More",
  report: "Report",
  notes: "Notes",
  played: "played",
  box: { label: "Type moves", noSquare: "Type a square from a1 to h8." },
  details: {
    fields: {
      Title: "Title",
      Black: "Black",
      White: "White",
      Event: "Event",
      Date: "Date",
      Result: "Result",
    },
    notAsPlayed: "The main line is no longer these players' game, so it is shared without them.",
    markAsPlayed: "This is what they played",
  },
  comment: "Comment",
  commentOn: (square: string) => `Comment on ${square}`,
  tooLong: (length: number, most: number) =>
    `That was not added: it would make ${whole(length)} characters, and ${whole(most)} is the most.`,
  tooLongToEdit: "Too long to edit here",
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

  live: {
    depth: (plies: number) => `Depth ${plies}`,
    book: "From the opening book",
    proven: "Solved to the end",
    deeper: "Deeper",
    solve: "Solve",
    stop: "Stop",
    progress: "Solving progress",
    solving: (seconds: number, plies: number) => `Solving: ${seconds} s, depth ${plies}`,
    settled: (done: number, total: number) => `${done} of ${count(total, "move")} proven.`,
    atLeast: (side: string, margin: string) => `${side} is sure of at least ${margin}.`,
    waits: {
      minutes: (empties: number) => `With ${empties} empty squares this may take minutes.`,
      hours: (empties: number) => `With ${empties} empty squares this may take hours.`,
      ages: (empties: number) =>
        `With ${empties} empty squares this is unlikely to finish, but the estimate improves.`,
    },
  },

  review: {
    title: "Review",
    start: "Review game",
    progress: "Review progress",
    cancel: "Cancel",
    reviewing: "Going through the moves…",
    deepening: "Checking more deeply…",
    provisional: "A deeper check may change these marks.",
    deepen: "Check deeper",
    graph: "Graph of the game",
    grades: { mistake: "mistake", blunder: "blunder" },
    was: {
      mistake: (square: string) => `${square} was a mistake.`,
      blunder: (square: string) => `${square} was a blunder.`,
    },
    seems: {
      mistake: (square: string) => `${square} looks like a mistake.`,
      blunder: (square: string) => `${square} looks like a blunder.`,
    },
    cost: (discs: number) => `It cost ${count(discs, "disc")}.`,
    estimatedCost: (discs: number) => `Estimated cost: ${count(discs, "disc")}.`,
    better: (square: string) => `${square} was better.`,
    turned: (ply: number, square: string) => `The game turned on move ${ply}, ${square}.`,
    neverTurned: "No one move turned this game.",
    none: "Review the game to see the discs that each move lost.",
    tally: {
      whole: "Discs lost",
      estimated: "estimated",
      proven: "proven",
      average: (discs: string) => `${discs} a move`,
      mistake: "Mistakes",
      blunder: "Blunders",
    },
    retry: "Retry my mistakes",
    noMistakes: "No mistakes to retry.",
    as: (side: string) => `as ${side}`,
    source: (number: number, of: number, ply: number, square: string) =>
      `Mistake ${number} of ${of}. In the game, move ${ply} was ${square}.`,
    nextMistake: "Next mistake",
    done: "Done",
  },

  coach: {
    title: "Coach",
    close: "Close the coach",
    moment: (ply: number) => `Move ${ply}`,
    choosing: "Choosing the moves to look at…",
    cost: (square: string, discs: number) =>
      `${square} cost ${count(discs, "disc")} in the final score.`,
    estimatedCost: (square: string, discs: number) =>
      `${square} cost an estimated ${count(discs, "disc")} in the final score.`,
    corrected: (discs: number) => `A deeper check puts the cost at ${count(discs, "disc")}.`,
    playouts: "A playout is a quick game played to the end.",
    edges: {
      left: "the left edge",
      right: "the right edge",
      top: "the top edge",
      bottom: "the bottom edge",
    },
    area: (squares: number) => `the ${squares} shaded squares`,
    you: "you",
    reasons: {
      missedCorner: (corner: string) => `It passed up the corner ${corner}.`,
      gaveCorner: (corner: string, opponent: string, atOnce: boolean) =>
        `It gave up the corner ${corner}: ${opponent} can take it ${atOnce ? "at once" : "after the numbered moves"}.`,
      cornerShare: (corner: string, { square, best, opponent, played, better }: Shares) =>
        `After ${square}, ${opponent} ends up with the corner ${corner} in ${played} of playouts; after ${best}, in ${better}.`,
      share: (squares: string, { square, best, opponent, played, better }: Shares) =>
        `In playouts after ${square}, ${opponent} ends up with ${played} of ${squares} on average; after ${best}, with ${better}.`,
      lastInRegion: (mover: string, opponent: string, better: string) =>
        `It gave ${opponent} the last move in the shaded region. After ${better}, ${mover} would have had it.`,
      mobility: (mover: string, own: number, theirs: number) =>
        `It left ${mover} ${own ? count(own, "move") : "no move"} against ${theirs}, as the dots show.`,
    },
    instead: (better: string, own: number, theirs: number) =>
      `${better} leaves ${own} against ${theirs}.`,
    marks: {
      played: "the move that was played",
      corner: "the corner at stake",
      region: "in the region",
      givenAway: (side: string) => `shaded: it goes to ${side} more often`,
      move: (side: string) => `a move for ${side}`,
      step: (number: number, side: string) => `move ${number} of the line, ${side}`,
    },
  },

  drill: {
    title: "Drill",
    choose: "Which side will you play?",
    about: "The board plays the other from this study.",
    nothing: "There are no moves to find.",
    side: (side: string, moves: number) => `${side}: ${count(moves, "move")}`,
    resume: (side: string, left: number) => `Go on as ${side}: ${count(left, "move")} left`,
    fromHere: (ply: number, square: string) => `Only what follows move ${ply}, ${square}`,
    opponent: "Study",
    find: (side: string) => `Find the study's move for ${side}.`,
    again: "You missed this one. Try it again.",
    mirrored: (square: string, answer: string) => `${square} is right: it mirrors ${answer}.`,
    alsoRight: (square: string, others: string[]) =>
      `${square} is right, and so ${others.length > 1 ? "are" : "is"} ${all(others)}.`,
    notInStudy: (square: string) => `${square} is not in the study.`,
    markedBad: (move: string) => `The study advises against ${move}.`,
    shown: (answers: string[]) => `The study plays ${any(answers)}.`,
    play: (answers: string[]) => `Play ${any(answers)} to go on. You will be asked again.`,
    studysMove: "the study's move",
    wrongMove: "your wrong move",
    showMove: "Show move",
    lineEnd: "End of the line.",
    noAnswer: "The study has no answer to this move.",
    newLine: "A new line…",
    nextLine: "Next line",
    enterGoesOn: "Press Enter for the next line.",
    progress: "Drill progress",
    found: (found: number, total: number) => `${whole(found)} of ${whole(total)} found`,
    toRepeat: (moves: number) => `${whole(moves)} to repeat`,
    complete: "Drill complete.",
    score: (right: number, total: number) =>
      `${whole(right)} of ${count(total, "move")} right the first time.`,
    missed: "Missed:",
    restart: "Drill again",
  },
};
