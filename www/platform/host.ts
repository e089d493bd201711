/** All that a browser and Node do differently. These are a browser's ways, and node.ts has Node's. */

/** The part of a web worker that we use. */
export interface Thread {
  onmessage: ((event: Pick<MessageEvent, "data">) => void) | null;
  onmessageerror: (() => void) | null;
  onerror: ((event: Pick<ErrorEvent, "message" | "preventDefault">) => void) | null;
  postMessage(message: unknown, transfer?: Transferable[]): void;
  terminate(): void;
}

/** Starts a worker, always with the same script. */
export type Spawn = (name: string) => Thread;

export interface Host {
  cores(): number;
  /** Reads a file of ours, if it is on disk and so needs no download. */
  readLocal?(url: string): Promise<Blob> | undefined;
  spawner(script: string): Spawn;
}

export const host: Host = {
  cores: () => navigator.hardwareConcurrency || 1,
  spawner(script) {
    // A worker cannot start from another origin, but it can from a blob. It frees its own address.
    const parts = [script, "\n;URL.revokeObjectURL(location.href)"];
    const blob = new Blob(parts, { type: "text/javascript" });
    return (name) => new Worker(URL.createObjectURL(blob), { name }) as Thread;
  },
};
