import { faultError } from "./fault";
import { buffersIn, type FromWorker, type Jobs, type ToWorker } from "./job-protocol";
import { encodingModule, recordsModule } from "./module";

const readingFailed = (text: string) => faultError({ code: "readingFailed", text });

interface Waiting {
  resolve(result: never): void;
  reject(error: unknown): void;
  send(encodings?: WebAssembly.Module): void;
}

/** The page's side of a worker that calls `serveJobs`. That holds its memory until it is stopped. */
export class JobClient<Offered extends Jobs, Progress> {
  onProgress: (progress: Progress) => void = () => {};
  readonly #waiting = new Map<number, Waiting>();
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
      if ("needsEncodings" in data) {
        return encodingModule().then(waiting?.send, (error) => this.stop(error));
      }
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
      const send = (encodings?: WebAssembly.Module) =>
        recordsModule()
          .then((module) => {
            const message: ToWorker = { id, module, encodings, job, args };
            this.worker.postMessage(message, args.flatMap(buffersIn));
          })
          .catch((error) => this.stop(error));
      this.#waiting.set(id, { resolve, reject, send });
      void send();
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
