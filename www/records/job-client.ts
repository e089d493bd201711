import { faultError } from "./fault";
import { buffersIn, type FromWorker, type Jobs, type ToWorker } from "./job-protocol";
import { recordsModule } from "./module";

const readingFailed = (text: string) => faultError({ code: "readingFailed", text });

/** The page's side of a worker that calls `serveJobs`. That holds its memory until it is stopped. */
export class JobClient<Offered extends Jobs, Progress> {
  onProgress: (progress: Progress) => void = () => {};
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(e: unknown): void }>();
  #failure: unknown;
  #asked = 0;

  constructor(private readonly worker: Worker) {
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(readingFailed(event.message || event.type));
    };
    worker.onmessageerror = (event) => this.stop(readingFailed(event.type));
    worker.onmessage = ({ data }: MessageEvent<FromWorker<Progress>>) => {
      if ("progress" in data) return this.onProgress(data.progress);
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("fault" in data) waiting?.reject(faultError(data.fault));
      else waiting?.resolve(data.result as never);
    };
  }

  /** A typed array that is given is no longer the caller's. A failed download stops the worker. */
  ask<Job extends keyof Offered & string>(job: Job, ...args: Parameters<Offered[Job]>) {
    return new Promise<Awaited<ReturnType<Offered[Job]>>>((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const id = this.#asked++;
      this.#waiting.set(id, { resolve, reject });
      const send = (module: WebAssembly.Module) =>
        this.worker.postMessage(
          { id, module, job, args } satisfies ToWorker,
          args.flatMap(buffersIn),
        );
      recordsModule()
        .then(send)
        .catch((error) => this.stop(error));
    });
  }

  /** Rejects every job, now and later, with `reason`. */
  stop(reason: unknown = readingFailed("stopped")) {
    this.worker.terminate();
    this.#failure ??= reason;
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
  }
}
