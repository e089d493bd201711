/** The messages between the page and the workers. */
import type {
  AnalyseOptions,
  ExplainOptions,
  PlayoutsOptions,
  SearchOptions,
  SolveOptions,
} from "./types";

/** Signals and callbacks stay on the page. */
type Sent<Options> = Omit<Options, "signal" | "finish" | "onProgress">;

export type PlayingTask =
  | { kind: "search"; options: Sent<SearchOptions> }
  | { kind: "playouts"; options: Sent<PlayoutsOptions> }
  | { kind: "explain"; options: Sent<ExplainOptions> };

export type AnalysisTask =
  | { kind: "analyse"; options: Sent<AnalyseOptions> }
  | { kind: "solve"; options: Sent<SolveOptions> };

export type Task = PlayingTask | AnalysisTask;

/** The threads of one engine, its main worker included. */
export interface Threads {
  count: number;
  /** Whether they share memory. One thread does not. */
  shared: boolean;
}

/** What a pool worker needs to join the main worker's memory and rayon pool. */
export interface Invitation {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  receiver: number;
}

export type JobCommand<Kind> =
  { type: "run"; id: number; task: Kind } | { type: "finish" | "cancel"; id: number };

type Forget = { type: "forget"; player: string };

export type Command = JobCommand<Task> | Forget;

export type ToPlayingWorker =
  | { type: "start"; module: WebAssembly.Module; threads: Threads }
  | { type: "join"; invitation: Invitation }
  | { type: "serve"; module: WebAssembly.Module; port: MessagePort }
  | JobCommand<PlayingTask>
  | Forget;

export type ToAnalysisWorker =
  | {
      type: "start-analysis";
      module: WebAssembly.Module;
      threads: Threads;
      weights: ArrayBuffer;
      book: ArrayBuffer;
    }
  | { type: "join"; invitation: Invitation }
  | JobCommand<AnalysisTask>;

export type ToWorker = ToPlayingWorker | ToAnalysisWorker;

/** A main worker's first message. */
export type Start = Extract<ToWorker, { threads: Threads }>;

export type Reply =
  | { type: "progress" | "result"; id: number; value: unknown }
  | { type: "refusal"; id: number; message: string };

export type FromWorker =
  | { type: "invite"; invitation: Invitation }
  | { type: "start-worker"; id: number; port: MessagePort }
  | { type: "stop-worker"; id: number }
  | { type: "ready" }
  | { type: "crash"; reason: string; damaged?: boolean }
  | Reply;
