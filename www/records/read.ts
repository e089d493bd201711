import { faultError } from "./fault";
import { GameList, type Page } from "./list";
import { recordsModule } from "./module";
import type { FromWorker, ToWorker } from "./protocol";
import RecordsWorker from "./worker.ts?worker&inline";

/** The most that is read at once, in all. */
export const MAX_BYTES = 32 * 2 ** 20;

/**
 * Reads files and pasted texts in a worker, finding each one's format. WTHOR's name files serve the
 * games given with them, as do `nameFiles`. A bad game is one of the list's `problems`, and rejects
 * nothing.
 */
export async function readGames(
  given: (Blob | string)[],
  signal?: AbortSignal,
  nameFiles: Blob[] = [],
): Promise<GameList> {
  signal?.throwIfAborted();
  const sources = given.map((source) => (typeof source === "string" ? new Blob([source]) : source));
  if (sources.reduce((total, { size }) => total + size, 0) > MAX_BYTES) {
    throw faultError({ code: "tooLarge", megabytes: MAX_BYTES / 2 ** 20 });
  }
  const worker = new RecordsWorker({ name: "outflank-records" });
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const pages: Page[] = [];
      const fail = (text: string) => reject(faultError({ code: "readingFailed", text }));
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || event.type);
      };
      worker.onmessageerror = (event) => fail(event.type);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "games") pages.push(data.page);
        else if (data.type === "crash") fail(data.reason);
        else resolve(new GameList(pages, data.report));
      };
      const start = (module: WebAssembly.Module) =>
        worker.postMessage({
          module,
          sources: sources.length > 0 ? sources : [new Blob()],
          nameFiles,
        } satisfies ToWorker);
      recordsModule().then(start).catch(reject);
    });
  } finally {
    ended.abort();
    worker.terminate();
  }
}
