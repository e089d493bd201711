/**
 * What can go wrong with a download or with the workers. The English is here, since the engine is
 * also used without a board; www/strings has the translations.
 */

/** Why a file did not arrive. */
export type Reason =
  | { code: "unreachable" | "stalled" | "damaged" }
  | { code: "httpStatus"; status: number }
  | { code: "oversized"; limit: number };

/** What a file is to a player. */
export type Part = "game" | "engine" | "analysis" | "feature";

export type Failure =
  | Reason
  | { code: "notDownloaded"; part: Part; reason: Reason }
  | { code: "oldBrowser" | "wasmBlocked" | "workersFailed" | "sandboxed" };

/** The oldest browsers that have all that the code uses. */
export const BROWSERS = ["Chrome 111", "Firefox 121", "Safari 16.4"];

const PARTS: Record<Part, string> = {
  game: "The game",
  engine: "The engine",
  analysis: "The analysis engine",
  feature: "This part of the game",
};

/** A reason is a phrase, and any other failure a sentence. */
function wordsOf(failure: Failure): string {
  switch (failure.code) {
    case "unreachable":
      return "the server could not be reached";
    case "stalled":
      return "the connection stalled";
    case "damaged":
      return "the file is damaged";
    case "httpStatus":
      return `HTTP status ${failure.status}`;
    case "oversized":
      return `the file is larger than ${failure.limit} bytes`;
    case "notDownloaded":
      return `${PARTS[failure.part]} could not be downloaded (${wordsOf(failure.reason)}).`;
    case "oldBrowser":
      return `This browser lacks WebAssembly SIMD. The game needs ${BROWSERS.join(", ")} or later.`;
    case "wasmBlocked":
      return "This page or browser does not allow WebAssembly, which the game needs.";
    case "workersFailed":
      return "The engine could not start, or keeps stopping.";
    case "sandboxed":
      return "The engine could not start. A sandboxed frame may need allow-same-origin in this browser.";
  }
}

/** An error with the failure's fields as its own. What the browser said is only in `cause`. */
export const failure = <Kind extends Failure>(kind: Kind, cause?: unknown) =>
  Object.assign(new Error(wordsOf(kind), { cause }), kind);

/** Whether an error is one of ours. A `DOMException` has a code too, but that is a number. */
export const isFailure = (error: unknown): error is Error & Failure =>
  typeof (error as Failure | null)?.code === "string";
