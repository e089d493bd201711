/** Starts either build of a module, and its pool. */
import type { Invitation, Threads } from "../protocol";

interface Build {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

interface ThreadedBuild {
  default(options: {
    module_or_path: WebAssembly.Module;
    memory?: WebAssembly.Memory;
    thread_stack_size?: number;
  }): Promise<unknown>;
  reserveMemory(): void;
  initThreadPool(workers: number): Promise<unknown>;
  wbg_rayon_start_worker(receiver: number): void;
}

/** Resolves with the build that `module` is, once any shared pool has joined. */
export async function startModule<Single extends Build, Threaded extends ThreadedBuild>(
  single: Single,
  threaded: Threaded,
  module: WebAssembly.Module,
  { count, shared }: Threads,
): Promise<Single | Threaded> {
  await (shared ? threaded : single).default({ module_or_path: module });
  if (!shared) return single;
  threaded.reserveMemory();
  await threaded.initThreadPool(count - 1);
  return threaded;
}

/** Works for the main worker until the page stops this one. */
export async function joinPool(
  threaded: ThreadedBuild,
  { module, memory, receiver }: Invitation,
  stackBytes: number,
): Promise<void> {
  await threaded.default({ module_or_path: module, memory, thread_stack_size: stackBytes });
  threaded.wbg_rayon_start_worker(receiver);
}
