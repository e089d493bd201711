/** What can be wrong with a position, a file or a link. The words for each are in www/strings. */

import type { Fault as ReaderFault, Warning } from "../wasm/records/outflank.js";
import type { NotationError as RulesFault } from "../wasm/rules/outflank.js";

// These two are generated from their definitions in Rust, as is `ReaderFault`.
export type { RulesFault, Warning };

/** What goes wrong outside Rust. */
type PageFault =
  | { code: "tooLarge"; megabytes: number }
  | { code: "unopened" | "downloadFailed" }
  | { code: "readingFailed"; text: string }
  | { code: "linkCutOff" | "linkTooNew" | "backupCutOff" | "backupTagUnread" }
  | { code: "linkDamaged"; reason: Fault };

export type Fault = ReaderFault | PageFault;

/** A language's phrase for each code of `Faults`. */
export type Phrases<Faults extends Fault | Warning> = {
  [Code in Faults["code"]]: (fault: Faults & { code: Code }) => string;
};

/** An error as the wasm modules throw it: the fault's fields are its own. */
export const faultError = (fault: Fault, options?: ErrorOptions) =>
  Object.assign(new Error(fault.code, options), fault);

/** The phrase for a fault, or for an error that is one. Any other error gives its message. */
export function phraseFor<Faults extends Fault | Warning>(
  phrases: Phrases<Faults>,
  error: unknown,
): string {
  const fault = error as Faults;
  const phrase = phrases[fault?.code as Faults["code"]];
  if (phrase) return phrase(fault);
  return error instanceof Error ? error.message : String(error);
}

/** Whether an error is one of ours. A `DOMException` has a code too, but that is a number. */
export const isFault = (error: unknown) => typeof (error as Fault | null)?.code === "string";
