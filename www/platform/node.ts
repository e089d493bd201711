/** Node as the host. Only `outflank/engine` and `outflank/rules` bring this in; a board does not. */
import type { Worker as NodeWorker, TransferListItem } from "node:worker_threads";
import { type Host, host, type Thread } from "./host";

/**
 * Goes before a worker's script, to give it a web worker's scope. Node reads a thousand messages
 * from one port before it turns to the next, so a search that yields through a channel would hear
 * no cancel for ten seconds. Its posts therefore wait for the event loop's next turn.
 */
const WORKER_SCOPE = `"use strict";
const threads = require("node:worker_threads");
const self = Object.assign(threads.parentPort, { performance });
function MessageChannel() {
  const { port1, port2 } = new threads.MessageChannel();
  const post = port2.postMessage.bind(port2);
  port2.postMessage = (message) => setImmediate(post, message);
  return { port1, port2 };
}
`;

/** No worker holds the process open. A pool's watchdog does, for just as long as a call is pending. */
function asThread(worker: NodeWorker): Thread {
  const thread: Thread = {
    onmessage: null,
    onmessageerror: null,
    onerror: null,
    postMessage: (message, transfer) => worker.postMessage(message, transfer as TransferListItem[]),
    terminate: () => void worker.terminate(),
  };
  worker.on("message", (data) => thread.onmessage?.({ data }));
  worker.on("messageerror", () => thread.onmessageerror?.());
  worker.on("error", (error) => thread.onerror?.({ message: String(error), preventDefault() {} }));
  // Last, since a listener for messages undoes it.
  worker.unref();
  return thread;
}

/** The name is hidden from bundlers, which would look for a browser's version of the module. */
const builtIn = (name: string) => import(/* webpackIgnore: true */ /* @vite-ignore */ name);

async function nodeHost(): Promise<Host> {
  const fs: typeof import("node:fs/promises") = await builtIn("node:fs/promises");
  const os: typeof import("node:os") = await builtIn("node:os");
  const threads: typeof import("node:worker_threads") = await builtIn("node:worker_threads");
  const read = async (url: string) => new Blob([await fs.readFile(new URL(url))]);
  // The program's own flags, such as --input-type, are not meant for this script.
  const options = { eval: true, execArgv: [] };
  return {
    cores: os.availableParallelism,
    readLocal: (url) => (url.startsWith("file:") ? read(url) : undefined),
    spawner: (script) => (name) =>
      asThread(new threads.Worker(WORKER_SCOPE + script, { ...options, name })),
  };
}

/** Makes Node the host, if this is Node. A page in Electron has a `process` too, but no threads of Node's. */
export async function useNodeIfPresent(): Promise<void> {
  const process: (NodeJS.Process & { type?: string }) | undefined = globalThis.process;
  if (process?.versions?.node && process.type !== "renderer") Object.assign(host, await nodeHost());
}
