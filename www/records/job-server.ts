import { initSync } from "../wasm/records/outflank.js";
import { NeedsEncodings, startEncodings } from "./encoding";
import { type Fault, isFault } from "./fault";
import { buffersIn, type FromWorker, type Jobs, type ToWorker } from "./job-protocol";

/** Makes this worker answer a `JobClient`, with the records module started. */
export function serveJobs<Progress>(jobsWith: (onProgress: (progress: Progress) => void) => Jobs) {
  const post = (message: FromWorker<Progress>) =>
    self.postMessage(message, { transfer: buffersIn(message) });
  const jobs = jobsWith((progress) => post({ progress }));

  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    const { id, module, encodings, job, args } = data;
    try {
      initSync({ module });
      if (encodings) startEncodings(encodings);
      post({ id, result: await jobs[job]?.(...(args as never[])) });
    } catch (error) {
      if (error instanceof NeedsEncodings) return post({ id, needsEncodings: true });
      // An error's own fields would not survive posting.
      const fault: Fault = isFault(error)
        ? { ...(error as Fault) }
        : { code: "readingFailed", text: String(error) };
      post({ id, fault });
    }
  };
}
