/** Files that are fetched when first needed and then kept, so that a restart needs no network. */

/** A download that gets nothing for this long has failed. Otherwise every retry would join it. */
const STALL_MS = 30_000;

async function fetchBytes(url: string, cache: RequestCache): Promise<ArrayBuffer> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };
  const watch = new TransformStream({
    transform(chunk, output) {
      expectMore();
      output.enqueue(chunk);
    },
  });
  try {
    expectMore();
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
  } catch (error) {
    throw stalled.signal.aborted ? new Error("the connection stalled") : error;
  } finally {
    clearTimeout(timer);
  }
}

export class Download<Value> {
  #value: Promise<Value> | undefined;
  #cache: RequestCache = "default";

  /** `what` names the file to a player. */
  constructor(
    private readonly url: string,
    private readonly what: string,
    private readonly read: (bytes: ArrayBuffer) => Value | Promise<Value>,
  ) {}

  /** After a failure, calling it again tries again. */
  get(): Promise<Value> {
    this.#value ??= fetchBytes(this.url, this.#cache)
      .then(this.read)
      .catch((cause: Error) => {
        this.discard();
        throw new Error(`${this.what} could not be downloaded (${cause.message}).`, { cause });
      });
    return this.#value;
  }

  /** Forgets the file, and passes over the browser's copy next time, since that may be damaged. */
  discard(): void {
    this.#value = undefined;
    this.#cache = "reload";
  }
}
