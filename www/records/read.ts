import { faultError } from "./fault";
import { JobClient } from "./job-client";
import { GameList, type Page } from "./list";
import type { Jobs } from "./worker";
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
  const client = new JobClient<Jobs, Page>(new RecordsWorker({ name: "outflank-records" }));
  const pages: Page[] = [];
  client.onProgress = (page) => pages.push(page);
  const cancel = () => client.stop(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    const report = await client.ask("read", sources.length > 0 ? sources : [new Blob()], nameFiles);
    return new GameList(pages, report);
  } finally {
    signal?.removeEventListener("abort", cancel);
    client.stop();
  }
}
