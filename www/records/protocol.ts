import type { Batch } from "../wasm/records/outflank.js";
import type { Problem } from "./list";

export interface ToWorker {
  module: WebAssembly.Module;
  sources: Blob[];
}

export type FromWorker =
  | { type: "games"; file: string; batch: Batch }
  | { type: "done"; problems: Problem[]; problemCount: number }
  | { type: "crash"; reason: string };
