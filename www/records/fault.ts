/** What can be wrong with a position, a file or a link. The words for each are in www/strings. */

type Side = "black" | "white";

/** What the rules refuse. Moves are numbered from 1, leaving out passes. */
export type RulesFault =
  | { code: "tooLong"; limit: number }
  | { code: "cellCount"; count: number }
  | { code: "noSide" }
  | { code: "badCell"; square: string; text: string }
  | { code: "notAMove"; number: number; text: string }
  | { code: "gameOver" | "squareTaken"; number: number; move: string }
  | { code: "noFlips" | "needlessPass"; number: number; move: string; side: Side };

export type RecordFault =
  | { code: "noGames" | "noMoves" | "binary" | "oneOrSeveral" | "onlyNames" | "octagon" }
  | { code: "antiReversi" | "badDiagram" | "badJson" }
  | { code: "looseMoves" | "onlyMentioned"; text: string }
  | { code: "twoFields"; first: string; second: string }
  | { code: "rowLength"; named: number; found: number }
  | { code: "unclosedTag" | "unclosedComment" | "unclosedVariation" }
  | { code: "unclosedGame" | "unclosedBracket" | "unclosedQuote" }
  | { code: "outOfTurn"; number: number; move: string; side: Side }
  | { code: "boardSize" | "otherGame" | "badSetUp" | "notAProperty" | "outsideGames"; text: string }
  | { code: "lateSetUp" | "sheetNumber"; number: number }
  | { code: "tooDeep" | "tooManyMoves" | "tooManyNotes" | "deepJson"; limit: number }
  | { code: "badCode"; number: number; value: number }
  | { code: "wrongLength"; promised: number; found: number }
  | { code: "badVariation"; reason: Fault }
  // The rest arise outside Rust.
  | { code: "tooLarge"; megabytes: number }
  | { code: "unopened" | "downloadFailed" }
  | { code: "readingFailed"; text: string }
  | { code: "linkCutOff" | "linkTooNew" | "backupCutOff" | "backupTagUnread" }
  | { code: "linkDamaged"; reason: Fault };

export type Fault = RulesFault | RecordFault;

/** A language's phrase for each code of `Faults`. */
export type Phrases<Faults extends Fault> = {
  [Code in Faults["code"]]: (fault: Faults & { code: Code }) => string;
};

/** An error as the wasm modules throw it: the fault's fields are its own. */
export const faultError = (fault: Fault, options?: ErrorOptions) =>
  Object.assign(new Error(fault.code, options), fault);

/** The phrase for a fault, or for an error that is one. Any other error gives its message. */
export function phraseFor<Faults extends Fault>(phrases: Phrases<Faults>, error: unknown): string {
  const fault = error as Faults;
  const phrase = phrases[fault?.code as Faults["code"]];
  if (phrase) return phrase(fault);
  return error instanceof Error ? error.message : String(error);
}

/** Whether an error is one of ours. A `DOMException` has a code too, but that is a number. */
export const isFault = (error: unknown) => typeof (error as Fault | null)?.code === "string";
