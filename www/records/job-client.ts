import { Calls } from "../platform/calls";
import { faultError } from "./fault";
import { buffersIn, type FromWorker, type Jobs, type ToWorker } from "./job-protocol";
import { encodingModule, recordsModule } from "./module";

const readingFailed = (text: string) => faultError({ code: "readingFailed", text });

/** The page's side of a worker that calls `serveJobs`. That holds its memory until it is stopped. */
export class JobClient<Offered extends Jobs, Progress> {
  onProgress: (progress: Progress) => void = () => {};
  readonly #calls = new Calls<Pick<ToWorker, "job" | "args">>({
    send: (id, request) => this.#send(id, request).catch((error) => this.stop(error)),
  });
  /** The jobs that the worker has said it cannot do without the encodings. */
  readonly #needEncodings = new Set<number>();

  constructor(private readonly worker: Worker) {
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(readingFailed(event.message || event.type));
    };
    worker.onmessageerror = (event) => this.stop(readingFailed(event.type));
    worker.onmessage = ({ data }: MessageEvent<FromWorker<Progress>>) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("fault" in data) this.#calls.reject(data.id, faultError(data.fault));
      else if ("result" in data) this.#calls.resolve(data.id, data.result);
      else {
        this.#needEncodings.add(data.id);
        this.#calls.send(data.id);
      }
    };
  }

  /** A typed array that is given is no longer the caller's. A failed download stops the worker. */
  async ask<Job extends keyof Offered & string>(job: Job, ...args: Parameters<Offered[Job]>) {
    return this.#calls.make<Awaited<ReturnType<Offered[Job]>>, never>({ job, args });
  }

  /** Rejects every job, now and later, with `reason`. */
  stop(reason: unknown = readingFailed("stopped")) {
    this.worker.terminate();
    this.#calls.end(reason);
  }

  async #send(id: number, { job, args }: Pick<ToWorker, "job" | "args">) {
    const encodings = this.#needEncodings.delete(id) ? await encodingModule() : undefined;
    const message: ToWorker = { id, module: await recordsModule(), encodings, job, args };
    this.worker.postMessage(message, args.flatMap(buffersIn));
  }
}
