import type { FromWorker } from "../protocol";

export function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** Passes the page's messages to `handle`, and tells the page if that fails. */
export function listen<Message>(handle: (message: Message) => Promise<void>): void {
  // A rejection, unlike an exception, would never reach the page.
  self.onmessage = ({ data }: MessageEvent<Message>) =>
    handle(data).catch((error) => post({ type: "crash", reason: String(error) }));
  self.onmessageerror = () => post({ type: "crash", reason: "a worker could not read a message" });
}

/** The engine refuses with a plain Error. Anything else is a trap, and the memory is suspect. */
export const isRefusal = (error: unknown): error is Error =>
  error instanceof Error && error.name === "Error";
