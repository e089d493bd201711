/** The messages between the page and the workers. */
import type { ExplainOptions, PlayoutsOptions, SearchOptions } from "./types";

export type Task =
  | { kind: "search"; options: Omit<SearchOptions, "signal" | "finish" | "onProgress"> }
  | { kind: "playouts"; options: Omit<PlayoutsOptions, "signal"> }
  | { kind: "explain"; options: Omit<ExplainOptions, "signal"> }
  | { kind: "solve"; position?: string }
  | { kind: "learn"; weights: ArrayBuffer };

/** What a pool worker needs to join the main worker's memory and rayon pool. */
export interface Invitation {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  receiver: number;
}

export type Command =
  | { type: "run"; id: number; task: Task }
  | { type: "finish" | "cancel"; id: number }
  | { type: "forget"; player: string };

export type ToWorker =
  | { type: "lead"; module: WebAssembly.Module; threads: number }
  | { type: "join"; invitation: Invitation }
  | Command;

export type Reply =
  | { type: "progress" | "result"; id: number; value: unknown }
  | { type: "refusal"; id: number; message: string };

export type FromWorker =
  | { type: "invite"; invitation: Invitation }
  | { type: "ready" }
  | { type: "crash"; reason: string }
  | Reply;
