import type { Fault } from "../records/fault";
import type { Jobs } from "./jobs";

/** The typed arrays in a message, which are handed over so that no copy is left to be collected. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffersIn) : [];
}

export interface ToWorker {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

export type FromWorker =
  { progress: number } | { id: number; result: unknown } | { id: number; fault: Fault };
