import { type Fault, type Phrases, phraseFor } from "../../records/fault";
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
  outOfTurn: ({ number, move, side }) =>
    `move ${number}, ${move}, is given to ${SIDES[side]}, but it is ${SIDES[side === "black" ? "white" : "black"]}'s turn`,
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

export const records = {
  /** A fault, or any error, as a sentence. */
  fault: (error: unknown) => sentence(phraseFor(faults, error)),
  /** A fault with its place in a file. */
  problem({ number, line, fault }: { number?: number; line?: number; fault: Fault }) {
    const place = [number && `game ${number}`, line && `line ${line}`].filter(Boolean).join(", ");
    return sentence([place, phraseFor(faults, fault)].filter(Boolean).join(": "));
  },
  openPartial: (moves: number) =>
    moves === 1 ? "Open the first move" : `Open the first ${moves} moves`,
  missingNames: (files: string[]) =>
    `A .wtb file keeps the names of its players and tournaments in two other files. Choose or drop ${files.join(" and ")} to see them.`,
  omitted: (parts: Omission[]) =>
    `This format leaves out the ${new Intl.ListFormat("en-GB").format(parts)}. PGN and SGF keep everything.`,
  linkTooLong: "This game is too long for a link. Send it as PGN or SGF.",
};
