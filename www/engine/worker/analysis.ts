/** The analysis engine's workers. The first message makes one the main worker or one of the pool. */
import * as single from "../../wasm/analysis/outflank.js";
import * as threaded from "../../wasm/analysis_threads/outflank.js";
import type { AnalysisTask, ToAnalysisWorker } from "../protocol";
import { isRefusal, listen, post } from "./messages";
import { Queue } from "./queue";
import { joinPool, startModule } from "./threads";
import { plain, type Work } from "./work";

const POOL_STACK_BYTES = 256 * 1024;

let analyser: single.Analyser;

type Start = Extract<ToAnalysisWorker, { type: "start-analysis" }>;

async function start({ module, threads, weights, book }: Start): Promise<void> {
  const { Analyser } = await startModule(single, threaded, module, threads);
  try {
    analyser = new Analyser(new Uint8Array(weights), new Uint8Array(book), threads.count);
    post({ type: "ready" });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    post({ type: "crash", reason: error.message, damaged: true });
  }
}

function begin(task: AnalysisTask): Work {
  const { position = "" } = task.options;
  if (task.kind === "solve") return plain(analyser.solve(position));
  const { ms, depth, moves, book = true, seed, nodes } = task.options;
  return plain(analyser.analyse(position, ms, depth, moves === "all", book, seed, nodes));
}

const queue = new Queue(begin);

listen(async (message: ToAnalysisWorker) => {
  if (message.type === "start-analysis") await start(message);
  else if (message.type === "join") await joinPool(threaded, message.invitation, POOL_STACK_BYTES);
  else queue.handle(message);
});
