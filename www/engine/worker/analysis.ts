/** The analysis engine's worker. */
import init, { Analyser } from "../../wasm/analysis/outflank.js";
import type { AnalysisTask, ToAnalysisWorker } from "../protocol";
import { isRefusal, listen, post } from "./messages";
import { Queue } from "./queue";
import { plain, type Work } from "./work";

let analyser: Analyser;

async function start(module: WebAssembly.Module, weights: ArrayBuffer): Promise<void> {
  await init({ module_or_path: module });
  try {
    analyser = new Analyser(new Uint8Array(weights));
    post({ type: "ready" });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    post({ type: "crash", reason: error.message, fatal: true });
  }
}

function begin(task: AnalysisTask): Work {
  const { position = "" } = task.options;
  if (task.kind === "solve") return plain(analyser.solve(position));
  const { ms, depth, moves } = task.options;
  return plain(analyser.analyse(position, ms, depth, moves === "all"));
}

const queue = new Queue(begin);

listen(async (message: ToAnalysisWorker) => {
  if (message.type === "start-analysis") await start(message.module, message.weights);
  else queue.handle(message);
});
