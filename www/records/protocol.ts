import type { Page, Report } from "./list";

export interface ToWorker {
  module: WebAssembly.Module;
  sources: Blob[];
  /** WTHOR's name files from an earlier reading. */
  nameFiles: Blob[];
}

export type FromWorker =
  | { type: "games"; page: Page }
  | { type: "done"; report: Report }
  | { type: "crash"; reason: string };
