import { type Fault, isFault } from "../records/fault";
import { jobsWith } from "./jobs";
import { buffersIn, type FromWorker, type ToWorker } from "./protocol";

const post = (message: FromWorker) => self.postMessage(message, { transfer: buffersIn(message) });
const jobs = jobsWith((progress) => post({ progress }));

self.onmessage = async ({ data: { id, job, args } }: MessageEvent<ToWorker>) => {
  try {
    post({ id, result: await Reflect.apply(jobs[job], jobs, args) });
  } catch (error) {
    // An error's own fields would not survive posting.
    const fault: Fault = isFault(error)
      ? { ...(error as Fault) }
      : { code: "readingFailed", text: String(error) };
    post({ id, fault });
  }
};
