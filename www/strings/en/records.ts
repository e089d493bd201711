import { type Fault, type Phrases, phraseFor, type Warning } from "../../records/fault";
import type { Omission } from "../../records/record";
import { rulesFaults, SIDES } from "./faults";

const faults: Phrases<Fault> = {
  ...rulesFaults,
  noGames: () => "there are no games to read",
  noMoves: () => "there is no move or board here",
  binary: () => "this is neither text nor a WTHOR file; unpack an archive, and save text as UTF-8",
  oneOrSeveral: () =>
    "these lines could be one game or several; put one game on one line, or a blank line between games",
  looseMoves: ({ text }) =>
    `"${text}" is among other words, so it may or may not be part of the game; put it with the other moves, or remove it`,
  onlyMentioned: ({ text }) =>
    `there is no game here, only a mention of "${text}"; put a game's moves on a line of their own`,
  twoFields: ({ first, second }) =>
    `"${first}" and "${second}" both hold moves, so either could be the game; remove one`,
  rowLength: ({ named, found }) =>
    `this row has ${found} cells, but the header has ${named}; put quotes around its text`,
  badJson: () => "this JSON is damaged or cut off",
  deepJson: ({ limit }) => `this JSON is nested more than ${limit} deep`,
  badDiagram: () => "a drawn board needs 8 rows of 8 squares",
  sheetNumber: ({ number }) => `the score sheet must have one square numbered ${number}`,
  antiReversi: () => "it is anti-reversi, in which the fewer discs win; only Reversi can be read",
  outOfTurn: ({ number, chosen, side }) =>
    `move ${number}, ${chosen}, is given to ${SIDES[side]}, but it is ${SIDES[side === "black" ? "white" : "black"]}'s turn`,
  boardSize: ({ text }) => `the board's size is ${text}, but only 8x8 games can be read`,
  octagon: () => "the board is an octagon, but only 8x8 games can be read",
  otherGame: ({ text }) => `it is not Reversi, but GM[${text}]`,
  badSetUp: ({ text }) => `"${text}" cannot be read as part of the start position`,
  lateSetUp: ({ number }) => `the position is changed by hand after move ${number}`,
  unclosedTag: () => "a tag is never closed",
  unclosedComment: () => "a comment is never closed",
  unclosedVariation: () => "a variation is never closed",
  unclosedGame: () => "the game is never closed",
  unclosedBracket: () => "a [ bracket is never closed",
  unclosedQuote: () => "a quotation mark is never closed",
  tooDeep: ({ limit }) => `variations are nested more than ${limit} deep`,
  tooManyMoves: ({ limit }) => `a game may have at most ${limit} moves in all its lines`,
  tooManyNotes: ({ limit }) => `a game may have at most ${limit} comments, marks and tags`,
  badVariation: ({ reason }) => `a variation is cut short: ${phraseFor(faults, reason)}`,
  notAProperty: ({ text }) => `"${text}" is not a property such as B[d3]`,
  outsideGames: ({ text }) => `"${text}" is outside any game`,
  badCode: ({ number, value }) => `move ${number} has the code ${value}, which is no square`,
  cutOff: () => "the file is cut off before the end of this game",
  noEnding: () =>
    "the file seems to be cut off, as this game stops early and no result follows its moves; if it is whole, add one",
  zeroTail: ({ bytes }) =>
    `the file is damaged: its last ${bytes} bytes are zeros; get a new copy of it`,
  wrongLength: ({ promised, found }) =>
    `the file is damaged: its header promises ${promised} bytes, but it has ${found}`,
  onlyNames: () => "this WTHOR file holds no games; open a name file together with a .wtb file",
  tooLarge: ({ megabytes }) => `at most ${megabytes} MB can be read at once`,
  unopened: () => "this is a folder, or a file that could not be opened",
  downloadFailed: () => "the code for game files could not be downloaded",
  readingFailed: ({ text }) => `reading failed (${text})`,
  backupCutOff: () => "this backup is cut off, so its last games are missing",
  backupTagUnread: () =>
    "its Outflank tag is damaged or from a later version, so it is kept as a study, without its review",
  linkCutOff: () => "this link is cut off, so only a part of the game is here. Ask for it again",
  linkTooNew: () =>
    "this link was made by a later version, so a part of the game may be missing. Reload to update",
  linkDamaged: ({ reason }) =>
    `only a part of the game in this link can be read: ${phraseFor(faults, reason)}`,
};

const sentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");

const warnings: Phrases<Warning> = {
  guessedEncoding: ({ encoding }) =>
    `the text does not name its encoding, and was read as ${encoding}; if names look wrong, save it as UTF-8`,
  badBytes: () => "some bytes are no letters in the text's encoding, and were read as \ufffd",
  mirrored: () =>
    "the game starts with the colours swapped, so it was mirrored from left to right (c5 is now f5); any comments name the squares as they were",
  numberedSquares: () =>
    "the squares are given as numbers, and were counted from 0 for a1 to 63 for h8",
  afterEnd: () =>
    "a variation goes on after the game's last move; it was not played, so it is kept as a comment there",
  mayBeCutOff: () => "no result or * follows this game's last move, so it may be cut off",
};

type Place = { number?: number; line?: number };

function placed({ number, line }: Place, phrase: string) {
  const place = [number && `game ${number}`, line && `line ${line}`].filter(Boolean).join(", ");
  return sentence([place, phrase].filter(Boolean).join(": "));
}

export const records = {
  /** A fault, or any error, as a sentence. */
  fault: (error: unknown) => sentence(phraseFor(faults, error)),
  /** A fault with its place in a file. */
  problem: (it: Place & { fault: Fault }) => placed(it, phraseFor(faults, it.fault)),
  /** What had to be changed or guessed, with its place if it has one. */
  warning: (it: Place & { warning: Warning }) => placed(it, phraseFor(warnings, it.warning)),
  correctable: "One change makes the whole game legal:",
  correction: (move: number, written: string, square: string) =>
    `Open with ${square} for ${written} at move ${move}`,
  openPartial: (moves: number) =>
    moves === 1 ? "Open the first move" : `Open the first ${moves} moves`,
  missingNames: (files: string[]) =>
    `A .wtb file keeps the names of its players and tournaments in two other files. Choose or drop ${files.join(" and ")} to see them.`,
  omitted: (parts: Omission[]) =>
    `This format leaves out the ${new Intl.ListFormat("en-GB").format(parts)}. PGN and SGF do not.`,
  reviewInLink: "Put the review in the link",
  notAsPlayed:
    "These moves are not the game that was played, so the players and the result are left out. PGN, SGF and the link name that game as their source.",
  linkTooLong: "This game is too long for a link. Send it as PGN or SGF.",
};
