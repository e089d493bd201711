import type { Strings } from "../../strings";

/** A message in whichever language the board has when it is shown. */
export type Words = (t: Strings) => string;

/** Why a record cannot be shown. */
export interface RecordFailure {
  explain: Words;
  /** Whether the same request might succeed another time. */
  canRetry?: boolean;
}

export const isRecordFailure = (error: unknown): error is RecordFailure =>
  error instanceof Object && "explain" in error;

export const recordFailure = (explain: Words, canRetry = false): Error & RecordFailure =>
  Object.assign(new Error("The record cannot be shown."), { explain, canRetry });
