/** What each of the two engines downloads, and how its workers are made. */

import { compile, Download } from "../platform/download";
import type { Part } from "../platform/failure";
import analysisUrl from "../wasm/analysis/outflank_bg.wasm?url";
import analysisThreadsUrl from "../wasm/analysis_threads/outflank_bg.wasm?url";
import singleUrl from "../wasm/single/outflank_bg.wasm?url";
import threadsUrl from "../wasm/threads/outflank_bg.wasm?url";
import bookUrl from "./book.bin?url";
import type { Threads } from "./protocol";
import { requireSimd } from "./support";
import weightsUrl from "./weights.bin?url";
import analysisScriptUrl from "./worker/analysis.ts?worker&url";
import PlayingWorker from "./worker/playing.ts?worker&inline";
import type { Program } from "./worker-pool";

export interface Loader {
  part: Part;
  load(threads: Threads): Promise<Program>;
  /** Makes the next `load` download everything anew. */
  discard(): void;
}

const single = new Download(singleUrl, "engine", compile);
const threaded = new Download(threadsUrl, "engine", compile);

/** The Monte-Carlo engine. */
export const playing: Loader = {
  part: "engine",
  async load(threads) {
    requireSimd();
    const module = await (threads.shared ? threaded : single).get();
    return {
      spawn: (role) => new PlayingWorker({ name: `outflank-${role}` }),
      start: { type: "start", module, threads },
    };
  },
  discard() {
    for (const file of [single, threaded]) file.discard();
  },
};

/**
 * A worker cannot start from another origin, so its script is fetched like the other files and
 * started from a blob. The development server leaves it unbundled.
 */
async function scriptAddress(file: Blob): Promise<string> {
  if (import.meta.env.DEV) return analysisScriptUrl;
  // The whole script is one function, which its last characters call.
  if (!/\(\);?$/m.test(await file.text())) throw new SyntaxError("It is cut off.");
  return URL.createObjectURL(new Blob([file], { type: "text/javascript" }));
}

const script = new Download(analysisScriptUrl, "analysis", scriptAddress);
const analysisModule = new Download(analysisUrl, "analysis", compile);
const analysisThreads = new Download(analysisThreadsUrl, "analysis", compile);
const weightsFile = new Download(weightsUrl, "analysis", (file) => file.arrayBuffer());
const bookFile = new Download(bookUrl, "analysis", (file) => file.arrayBuffer());

/** The deep search and the solver. */
export const analysis: Loader = {
  part: "analysis",
  async load(threads) {
    const build = threads.shared ? analysisThreads : analysisModule;
    const files = [script.get(), build.get(), weightsFile.get(), bookFile.get()] as const;
    const [address, module, weights, book] = await Promise.all(files);
    return {
      spawn: (role) =>
        new Worker(address, {
          type: import.meta.env.DEV ? "module" : "classic",
          name: role === "main" ? "outflank-analysis" : "outflank-analysis-pool",
        }),
      start: { type: "start-analysis", module, threads, weights, book },
    };
  },
  discard() {
    for (const file of [script, analysisModule, analysisThreads, weightsFile, bookFile])
      file.discard();
  },
};
