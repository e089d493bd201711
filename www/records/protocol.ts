import type { Page, Problem } from "./list";

export interface ToWorker {
  module: WebAssembly.Module;
  sources: Blob[];
}

export type FromWorker =
  | { type: "games"; page: Page }
  | { type: "done"; problems: Problem[]; problemCount: number }
  | { type: "crash"; reason: string };
