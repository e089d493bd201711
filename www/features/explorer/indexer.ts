import { type Client, newClient } from "./client";

/** A worker is slow to collect its garbage, and a new one has none. */
const GAMES_FOR_A_WORKER = 15_000;

/** Reads files in a worker, which it starts when one is needed. */
export class Indexer {
  #worker: Client | undefined;
  #games = 0;

  identify(file: Blob) {
    return this.#started().ask("identify", file);
  }

  async index(file: Blob, names: Blob[], room: number, onProgress: (games: number) => void) {
    const worker = this.#started();
    worker.onProgress = onProgress;
    const indexing = await worker.ask("index", file, names, room);
    if ("table" in indexing) this.#games += indexing.table.years.length;
    if (this.#games >= GAMES_FOR_A_WORKER) this.stop();
    return indexing;
  }

  stop() {
    this.#worker?.stop();
    this.#worker = undefined;
    this.#games = 0;
  }

  #started() {
    this.#worker ??= newClient();
    return this.#worker;
  }
}
