/** What each of the two engines downloads, and how its workers are made. */

import { compile, Download } from "../platform/download";
import type { Part } from "../platform/failure";
import { host, type Spawn, type Thread } from "../platform/host";
import analysisUrl from "../wasm/analysis/outflank_bg.wasm?url";
import analysisThreadsUrl from "../wasm/analysis_threads/outflank_bg.wasm?url";
import singleUrl from "../wasm/single/outflank_bg.wasm?url";
import threadsUrl from "../wasm/threads/outflank_bg.wasm?url";
import bookUrl from "./book.bin?url";
import type { Threads } from "./protocol";
import { requireSimd } from "./support";
import weightsUrl from "./weights.bin?url";
import analysisScriptUrl from "./worker/analysis.ts?worker&url";
import playingScriptUrl from "./worker/playing.ts?worker&url";
import type { Program } from "./worker-pool";

export interface Loader {
  part: Part;
  load(threads: Threads): Promise<Program>;
  /** Makes the next `load` download everything anew. */
  discard(): void;
}

/** A worker's script is fetched like the other files. The development server leaves it unbundled. */
const workerScript = (url: string, part: Part) =>
  new Download<Spawn>(url, part, async (file) => {
    if (import.meta.env.DEV) return (name) => new Worker(url, { type: "module", name }) as Thread;
    const script = await file.text();
    // The whole script is one function, which its last characters call.
    if (!/\(\);?$/m.test(script)) throw new SyntaxError("It is cut off.");
    return host.spawner(script);
  });

const playingScript = workerScript(playingScriptUrl, "engine");
const single = new Download(singleUrl, "engine", compile);
const threaded = new Download(threadsUrl, "engine", compile);

/** The Monte-Carlo engine. */
export const playing: Loader = {
  part: "engine",
  async load(threads) {
    requireSimd();
    const build = threads.shared ? threaded : single;
    const [spawn, module] = await Promise.all([playingScript.get(), build.get()]);
    return {
      spawn: (role) => spawn(`outflank-${role}`),
      start: { type: "start", module, threads },
    };
  },
  discard() {
    for (const file of [playingScript, single, threaded]) file.discard();
  },
};

const analysisScript = workerScript(analysisScriptUrl, "analysis");
const analysisModule = new Download(analysisUrl, "analysis", compile);
const analysisThreads = new Download(analysisThreadsUrl, "analysis", compile);
const weightsFile = new Download(weightsUrl, "analysis", (file) => file.arrayBuffer());
const bookFile = new Download(bookUrl, "analysis", (file) => file.arrayBuffer());

/** The deep search and the solver. */
export const analysis: Loader = {
  part: "analysis",
  async load(threads) {
    const build = threads.shared ? analysisThreads : analysisModule;
    const files = [analysisScript.get(), build.get(), weightsFile.get(), bookFile.get()] as const;
    const [spawn, module, weights, book] = await Promise.all(files);
    return {
      spawn: (role) => spawn(role === "main" ? "outflank-analysis" : "outflank-analysis-pool"),
      start: { type: "start-analysis", module, threads, weights, book },
    };
  },
  discard() {
    for (const file of [analysisScript, analysisModule, analysisThreads, weightsFile, bookFile])
      file.discard();
  },
};
