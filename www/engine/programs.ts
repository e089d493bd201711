/** What each of the two engines downloads, and how its workers are made. */
import analysisUrl from "../wasm/analysis/outflank_bg.wasm?url";
import analysisThreadsUrl from "../wasm/analysis_threads/outflank_bg.wasm?url";
import singleUrl from "../wasm/single/outflank_bg.wasm?url";
import threadsUrl from "../wasm/threads/outflank_bg.wasm?url";
import bookUrl from "./book.bin?url";
import { Download } from "./download";
import { requireSimd } from "./support";
import weightsUrl from "./weights.bin?url";
import analysisScriptUrl from "./worker/analysis.ts?worker&url";
import PlayingWorker from "./worker/playing.ts?worker&inline";
import type { Program } from "./worker-pool";

export interface Loader {
  load(threads: number): Promise<Program>;
  /** Makes the next `load` download everything anew. */
  discard(): void;
}

const compile = (bytes: ArrayBuffer) => WebAssembly.compile(bytes);

const single = new Download(singleUrl, "The engine", compile);
const threaded = new Download(threadsUrl, "The engine", compile);

/** The Monte-Carlo engine. */
export const playing: Loader = {
  async load(threads) {
    requireSimd();
    const module = await (threads > 1 ? threaded : single).get();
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
 * A worker cannot start from another origin, and a browser may remember a failed `import()` for
 * good, so the script is fetched like the other files. The development server leaves it unbundled.
 */
const scriptAddress = (bytes: ArrayBuffer) =>
  import.meta.env.DEV
    ? analysisScriptUrl
    : URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));

const ANALYSIS = "The analysis engine";
const script = new Download(analysisScriptUrl, ANALYSIS, scriptAddress);
const analysisModule = new Download(analysisUrl, ANALYSIS, compile);
const analysisThreads = new Download(analysisThreadsUrl, ANALYSIS, compile);
const weightsFile = new Download(weightsUrl, ANALYSIS, (bytes) => bytes);
const bookFile = new Download(bookUrl, ANALYSIS, (bytes) => bytes);

/** The deep search and the solver. */
export const analysis: Loader = {
  async load(threads) {
    const build = threads > 1 ? analysisThreads : analysisModule;
    const files = [script.get(), build.get(), weightsFile.get(), bookFile.get()] as const;
    const [address, module, weights, book] = await Promise.all(files);
    return {
      spawn: (role) =>
        new Worker(address, {
          type: "module",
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
