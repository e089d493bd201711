// The messages between the page and a worker that runs the records module.

import type { Fault } from "./fault";

/** What a worker can be asked to do, by name. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface ToWorker {
  id: number;
  module: WebAssembly.Module;
  /** Only once the worker has said that the job needs it. */
  encodings?: WebAssembly.Module;
  job: string;
  args: unknown[];
}

export type FromWorker<Progress> =
  | { progress: Progress }
  | { id: number; result: unknown }
  | { id: number; fault: Fault }
  | { id: number; needsEncodings: true };

/** The typed arrays in a message, which are handed over so that no copy is left to be collected. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffersIn) : [];
}
