/** What this browser and page can run. */
import { failure } from "../platform/failure";
import { host } from "../platform/host";
import type { Threads } from "./protocol";
import type { Engine } from "./types";

export const ONE_THREAD: Threads = { count: 1, shared: false };

/** Beyond this the tree's one thread cannot feed the pool, and stacks would eat the memory budget. */
const MAX_THREADS = 16;

/** A module whose only content is a function type that returns a v128. */
const USES_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Shared memory can be made on any page, but only an isolated one may pass it on. */
function canShareMemory(): boolean {
  try {
    structuredClone(new WebAssembly.Memory({ initial: 0, maximum: 1, shared: true }).buffer);
    return typeof SharedArrayBuffer === "function";
  } catch {
    return false;
  }
}

export function usableThreads(wanted = host.cores()): Threads {
  return { count: Math.min(wanted, MAX_THREADS), shared: wanted > 1 && canShareMemory() };
}

export const analysisThreads = (engine: Pick<Engine, "threads" | "sharedMemory">) =>
  engine.sharedMemory ? engine.threads : 1;

export function requireSimd(): void {
  if (!globalThis.WebAssembly) throw failure({ code: "wasmBlocked" });
  if (!WebAssembly.validate(new Uint8Array(USES_SIMD))) throw failure({ code: "oldBrowser" });
}
