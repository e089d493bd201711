import { faultError } from "../records/fault";
import { recordsModule } from "../records/module";
import type { Jobs } from "./jobs";
import { buffersIn, type FromWorker, type ToWorker } from "./protocol";
import ExplorerWorker from "./worker.ts?worker&inline";

/** A worker that indexes or searches. It holds its memory until it is stopped. */
export class Client {
  /** Hears how many of a file's games have been indexed. */
  onProgress: (games: number) => void = () => {};
  readonly #worker = new ExplorerWorker({ name: "outflank-explorer" });
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(e: Error): void }>();
  #failure: Error | undefined;
  #asked = 0;

  static async start(): Promise<Client> {
    const module = await recordsModule();
    const client = new Client();
    await client.ask("start", module).catch((error) => {
      client.stop();
      throw error;
    });
    return client;
  }

  private constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message || event.type);
    };
    this.#worker.onmessageerror = (event) => this.stop(event.type);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) return this.onProgress(data.progress);
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("fault" in data) waiting?.reject(faultError(data.fault));
      else waiting?.resolve(data.result as never);
    };
  }

  /** A table that is given is no longer the caller's. */
  ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>) {
    return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const id = this.#asked++;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, job, args } satisfies ToWorker, args.flatMap(buffersIn));
    });
  }

  stop(reason = "stopped") {
    this.#worker.terminate();
    this.#failure ??= faultError({ code: "readingFailed", text: reason });
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
  }
}
