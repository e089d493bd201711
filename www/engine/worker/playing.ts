/** The Monte-Carlo engine's workers. The first message makes one the main worker or one of the pool. */
import * as single from "../../wasm/single/outflank.js";
import * as threaded from "../../wasm/threads/outflank.js";
import type { PlayingTask, Threads, ToPlayingWorker } from "../protocol";
import { listen, post } from "./messages";
import { PlayoutWorkers } from "./playout-workers";
import { Queue } from "./queue";
import { joinPool, startModule } from "./threads";
import { plain, type Work } from "./work";

const POOL_STACK_BYTES = 512 * 1024;

/** What the two builds of the engine have in common. */
let wasm: Pick<typeof single, "Engine" | "Playouts" | "explain">;
let engine: single.Engine;

async function start(module: WebAssembly.Module, threads: Threads): Promise<void> {
  wasm = await startModule(single, threaded, module, threads);
  engine = new wasm.Engine(threads.count, threads.shared ? undefined : new PlayoutWorkers());
  post({ type: "ready" });
}

/** Answers the main worker's requests until the page stops this one. */
async function serve(module: WebAssembly.Module, port: MessagePort): Promise<void> {
  await single.default({ module_or_path: module });
  port.onmessage = ({ data }: MessageEvent<BigUint64Array>) => port.postMessage(single.serve(data));
  port.postMessage("ready");
}

function begin(task: PlayingTask): Work {
  switch (task.kind) {
    case "search": {
      const steps = engine.search(task.options);
      return { steps, conclude: () => engine.conclude(steps) };
    }
    case "playouts": {
      const { position = "", count, kernel, seed, style, owners = false } = task.options;
      return plain(new wasm.Playouts(position, count, kernel, seed, style, owners));
    }
    case "explain": {
      const { position = "", playout, exploration = Math.SQRT2, seed = 1 } = task.options;
      const explanation = wasm.explain(position, playout, exploration, seed);
      return plain({ run: () => true, report: () => explanation, free() {} });
    }
  }
}

const queue = new Queue(begin);

listen(async (message: ToPlayingWorker) => {
  if (message.type === "start") await start(message.module, message.threads);
  else if (message.type === "join") await joinPool(threaded, message.invitation, POOL_STACK_BYTES);
  else if (message.type === "serve") await serve(message.module, message.port);
  else if (message.type === "forget") engine.forget(message.player);
  else queue.handle(message);
});
