/** The script of every worker. Its first message makes it the main worker or one of the pool. */
import * as single from "../../wasm/single/outflank.js";
import * as threaded from "../../wasm/threads/outflank.js";
import type { Invitation, ToWorker } from "../protocol";
import { post } from "./post";
import { Queue } from "./queue";

const POOL_STACK_BYTES = 512 * 1024;

let queue: Queue | undefined;

async function lead(module: WebAssembly.Module, threads: number): Promise<void> {
  const wasm = threads > 1 ? threaded : single;
  await wasm.default({ module_or_path: module });
  if (threads > 1) {
    threaded.reserveMemory();
    await threaded.initThreadPool(threads - 1);
  }
  queue = new Queue(wasm, new wasm.Engine(threads));
  post({ type: "ready" });
}

/** Runs batches until the page stops this worker. */
async function join({ module, memory, receiver }: Invitation): Promise<void> {
  await threaded.default({ module_or_path: module, memory, thread_stack_size: POOL_STACK_BYTES });
  threaded.wbg_rayon_start_worker(receiver);
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.type === "lead") await lead(data.module, data.threads);
    else if (data.type === "join") await join(data.invitation);
    else queue?.obey(data);
  } catch (error) {
    // A rejection, unlike an exception, would never reach the page.
    post({ type: "crash", reason: String(error) });
  }
};

self.onmessageerror = () => post({ type: "crash", reason: "a worker could not read its orders" });
