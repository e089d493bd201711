/** What this browser and page can run, and the download of the module that fits. */
import singleUrl from "../wasm/single/outflank_bg.wasm?url";
import threadsUrl from "../wasm/threads/outflank_bg.wasm?url";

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

export function usableThreads(wanted = navigator.hardwareConcurrency || 1): number {
  return canShareMemory() ? Math.min(wanted, MAX_THREADS) : 1;
}

const compiled = new Map<string, WebAssembly.Module>();

export async function download(url: string, what: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(`${what} could not be downloaded (${describe(cause)}).`, { cause });
  }
}

/** The engine's module for this many threads. It is kept, so that a restart needs no network. */
export async function engineModule(threads: number): Promise<WebAssembly.Module> {
  if (!WebAssembly.validate(new Uint8Array(USES_SIMD))) {
    throw new Error(
      "The engine needs WebAssembly SIMD: Chrome or Edge 91, Firefox 89, Safari 16.4, or later.",
    );
  }
  const url = threads > 1 ? threadsUrl : singleUrl;
  const module =
    compiled.get(url) ?? (await WebAssembly.compile(await download(url, "The engine")));
  compiled.set(url, module);
  return module;
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
