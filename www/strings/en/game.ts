import type { Side } from "../../model/line";
import { fault } from "./faults";

const numbers = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat("en", options).format;
export const whole = numbers();
const compact = numbers({ notation: "compact" });
const percent = numbers({ style: "percent" });
const rough = numbers({ maximumSignificantDigits: 2 });
export const count = (amount: number, noun: string) =>
  `${whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;
const sides = { black: "Black", white: "White" };

export const game = {
  lang: "en",
  whole,
  compact,
  percent,
  sides,
  game: "Reversi",
  board: "Board",
  you: "You",
  engine: "Engine",
  players: "Players",
  humans: { black: "Play Black", white: "Play White", both: "Play both", none: "Watch" },

  newGame: "New game",
  playAgain: "Play again",
  lastGame: "Back to last game",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  moveNow: "Move now",
  hintNow: "Hint now",
  pause: "Pause",
  resume: "Resume",
  search: "Search",
  showSearch: "Show search",
  first: "Start",
  previous: "Previous",
  next: "Next",
  last: "End",
  retry: "Try again",
  dismiss: "OK",
  boardOptions: {
    title: "Board options",
    rotate: "Turn the board",
    showNumbers: "Move numbers",
    showFlips: "Preview flips",
    sound: "Sound",
  },

  opponent: "Opponent",
  opponents: {
    guided: { name: "Guided", about: "Plays its games out to the end, with learned habits." },
    classic: { name: "Classic", about: "Plays its games out at random, as in the 2009 paper." },
    master: { name: "Master", about: "Looks ahead with learned patterns. Far the strongest." },
  },
  timeAMove: "Time a move",
  seconds: (ms: number) => `${ms / 1000} s`,
  playoutsAMove: "Playouts a move",
  playouts: (playouts: number) => count(playouts, "playout"),
  strengths: {
    random: "Random",
    beginner: "Beginner",
    casual: "Casual",
    steady: "Steady",
    club: "Club",
    strong: "Strong",
    tough: "Tough",
    fierce: "Fierce",
  },
  aMove: (time: string) => `${time} a move`,
  duration: (ms: number) =>
    ms < 100 ? "under 0.1 s" : `about ${rough(Math.round(ms / 100) / 10)} s`,
  move: "Move",
  moveOf: (ply: number, length: number) => `Move ${ply} of ${length}`,

  progress: "Search progress",
  searched: (done: number, budget: number) => `${compact(done)} of ${compact(budget)} playouts`,
  speed: (perSecond: number, threads: number) =>
    `${compact(perSecond)} playouts a second · ${count(threads, "core")}`,
  candidates: "The engine's last search",
  columns: { move: "Move", playouts: "Playouts", winRate: "Wins", margin: "Final margin in discs" },
  depth: (plies: number) => `Searched ${count(plies, "move")} deep`,
  kinds: { estimate: "estimate", exact: "exact" },
  shortKinds: { estimate: "est.", exact: "exact" },
  noSearchYet: "The engine's next search will show here.",

  loading: "Loading…",
  yourMove: "Your move.",
  howToMove: "Place a disc on a dotted square.",
  toMove: (side: Side) => `${sides[side]} to move.`,
  thinking: (side: Side) => `${sides[side]} is thinking…`,
  paused: "Paused.",
  enterToPlay: "Press Enter to go on with these players.",
  seekingHint: "Looking for a hint…",
  tryMove: (square: string) => `Hint: try ${square}.`,
  passes: (side: Side) => `${sides[side]} passes`,
  youPass: (other: Side) => `You have no move, so ${sides[other]} plays again.`,
  youPassed: (other: Side) => `You had no move, so ${sides[other]} played again.`,
  youPlayAgain: (passer: Side) => `${sides[passer]} has no move, so you play again.`,
  playsAgain: (passer: Side, other: Side) =>
    `${sides[passer]} has no move, so ${sides[other]} plays again.`,
  youWin: (most: number, least: number) => `You win, ${most}–${least}`,
  wins: (side: Side, most: number, least: number) => `${sides[side]} wins, ${most}–${least}`,
  draw: "A draw, 32–32",
  sentence: (words: string) => `${words}.`,
  margin: (blacks: number) =>
    blacks ? `${sides[blacks > 0 ? "black" : "white"]} wins by ${Math.abs(blacks)}` : "A draw",
  withBestPlay: (outcome: string) => `${outcome} with best play.`,
  emptiesToWinner: "Empty squares go to the winner.",
  played: (side: Side, square: string) => `${sides[side]} played ${square}.`,
  turned: (squares: string[]) => `Turned ${squares.join(", ")}.`,
  score: (black: number, white: number) => `Black ${black}, White ${white}.`,
  legalMoves: (squares: string[]) => `Legal moves: ${squares.join(", ")}.`,
  refusals: {
    illegal: (square: string) => `${square} is not a legal move.`,
    notYourTurn: () => "It is not your turn.",
    over: () => "The game is over.",
    viewOnly: () => "This game is only for viewing.",
    notReady: () => "The board is not ready.",
  },
  cell: {
    black: "black",
    white: "white",
    empty: "empty",
    legal: "legal move",
    last: "last move",
    hint: "hint",
    candidate: (winRate: string, playouts: string) => `wins ${winRate} of ${playouts} playouts`,
  },

  restarted: (threads: number) =>
    `The engine stopped, and restarted on ${count(threads, "core")}. Your game is safe.`,
  notSaved: "This game could not be kept: storage is full or blocked.",
  exportGames: "Export",
  storageUnavailable: "Games will not be kept. Check your connection and reload the page.",
  loadFailed: (cause: string) => `The game could not be downloaded or started. (${cause})`,
  badValue: (name: string, value: string, expected: string) =>
    `${name} must be ${expected}, not "${value}".`,
  badPosition: (cause: string) => `The position cannot be read: ${cause}`,
  oneOf: (values: readonly string[]) =>
    new Intl.ListFormat("en", { type: "disjunction" }).format(values),
  wholeNumber: (least: number, most: number) =>
    `a whole number from ${whole(least)} to ${whole(most)}`,

  fault,
  featureFailed: "That could not be downloaded. Check your connection and reload the page.",

  site: {
    title: "Outflank: play Reversi",
    play: "Play",
    study: "Study",
    puzzles: "Puzzles",
    review: "Review",
    playFromHere: "Play from here",
    studyMyGame: "Study my game",
    recorded: (result: string) => `Result ${result}`,
    menu: "Menu",
    rules: "How to play",
    open: "Open",
    myGames: "My games",
    opening: "Random opening",
    edit: "Set up",
    share: "Share",
    lab: "Lab",
    embed: "Embed",
    theme: "Theme",
    switchTheme: "Switch between light and dark",
  },
};
