import type { FromWorker } from "../protocol";

export function post(message: FromWorker): void {
  self.postMessage(message);
}
