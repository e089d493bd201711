import { isolated } from "../../records/bidi";
import { count } from "./game";

export const dialogs = {
  close: "Close",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with your keyboard or menu.",
  download: "Download",
  versus: (black: string, white: string) => `${isolated(black)} – ${isolated(white)}`,
  moves: (moves: number) => count(moves, "move"),

  embed: {
    title: "Put this game on your page",
    snippet: "Code",
    preview: "Preview",
    method: "Embed with",
    methods: { script: "Script tag", iframe: "Iframe", npm: "npm package" },
    start: "Start from",
    starts: { current: "This position", opening: "The opening" },
    mode: "Visitors",
    modes: {
      play: "Play on",
      view: "Step through",
      puzzle: "Solve a puzzle",
      study: "Study it",
      diagram: "See a diagram",
    },
    gameStart: "The game's start",
    answer: "Answer",
    answers: { engine: "The engine's", author: "My line" },
    numbers: {
      none: "None",
      discs: "On the discs",
      from: (move: number) => `Book style, from ${move}`,
    },
    home: "Game record",
    homes: { code: "In the code", file: "In a file" },
    putFile: {
      page: (name: string) => `Download ${name} and put it beside your page.`,
      frame: (name: string) =>
        `Download ${name} and put it beside embed.html: a frame reads files from its own site alone. If that site is not yours, use the script tag.`,
    },
    language: "Language",
    visitorsLanguage: "The visitor's",
    obstacles: {
      noMoves: "There are no moves to step through. Play some, or choose a diagram.",
      played:
        "The game is over here, so nobody can play on. Start from the opening, or let visitors step through it.",
      finished:
        "The game is over here, so there is nothing to solve. Close this and go back to an earlier move.",
      noPuzzle: "The opening has nothing to solve. Start from a later position.",
    },
    tooLong:
      "This game is too long for an iframe's address. Use the script tag, or put the record in a file.",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  },

  share: {
    title: "Share and export",
    link: "Link",
    format: "Format",
    formats: { transcript: "Transcript", board: "Board", pgn: "PGN", sgf: "SGF", ggf: "GGF" },
    record: "Game record",
    picture: "Save as PNG",
  },

  editor: {
    title: "Set up a position",
    brush: "Place",
    empty: "Empty",
    toMove: "To move",
    clear: "Clear",
    fromBoard: "As on the board",
    reset: "Opening",
    over: "Neither side has a move here.",
  },

  newGame: {
    colour: "You play",
    humans: { black: "Black", white: "White", both: "Both", none: "Watch" },
    opening: "Opening",
    openings: { usual: "Usual", random: "Random and level" },
    handicap: "Handicap, in corners",
    taker: "The corners go to",
    clock: "Clock, in minutes for each person",
    none: "None",
    start: "Start",
    seeking: "Looking for eight moves that leave the game level…",
    given: (side: string, corners: number) => `${count(corners, "corner")} for ${side}`,
  },

  rules: {
    outflank: {
      title: "Outflank",
      text: "Place a disc so that a straight run of the other colour lies between it and one of yours. Dots show where you can.",
    },
    turn: {
      title: "Turn",
      text: "Every run that you outflank turns to your colour: across, down or diagonally. With no move, you pass.",
    },
    win: {
      title: "Count",
      text: "When neither side can move, the one with more discs wins, and any empty squares go to the winner. Corners can never be turned, so they are worth fighting for.",
    },
    playouts:
      "The engine chooses each move by playouts: games that it plays to the end in its head. The slider sets how many, and more of them make it stronger. Search shows them.",
  },
};
