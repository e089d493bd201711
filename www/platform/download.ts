/** The one way in which files are fetched. */
import { failure, isFailure, type Part, type Reason } from "./failure";
import { host } from "./host";

/** A download that gets nothing for this long has failed. */
export const STALL_MS = 15_000;

/** A call this soon after a stall comes from a loop, not from a person who tries again. */
const SAME_LOOP_MS = 500;
/** How long such a call waits for an answer, so that the loop does not pay for every stall in full. */
const LOOP_STALL_MS = 2000;

interface Options extends RequestInit {
  /** The most bytes to accept. */
  limit?: number;
  /** How long the server may take to begin its answer. */
  answerMs?: number;
}

/**
 * Resolves with the file, whose `type` is its Content-Type. Rejects with the reason of `signal`, or
 * else with an error that is a `Reason`.
 */
export async function fetchFile(url: string | URL, options: Options = {}): Promise<Blob> {
  const { limit = Infinity, answerMs = STALL_MS, signal, ...init } = options;
  signal?.throwIfAborted();
  const request = new AbortController();
  signal?.addEventListener("abort", () => request.abort(signal.reason), { signal: request.signal });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (ms = STALL_MS) => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(failure({ code: "stalled" })), ms);
  };
  try {
    expectMore(answerMs);
    const { ok, status, headers, body } = await fetch(url, { ...init, signal: request.signal });
    if (!ok) throw failure({ code: "httpStatus", status });
    const reader = body?.getReader();
    const chunks = [];
    const promised = Number(headers.get("Content-Length"));
    for (let size = 0; Math.max(size, promised) <= limit; ) {
      expectMore();
      const chunk = (await reader?.read())?.value;
      if (!chunk) return new Blob(chunks, { type: headers.get("Content-Type") ?? "" });
      chunks.push(chunk);
      size += chunk.length;
    }
    throw failure({ code: "oversized", limit });
  } catch (error) {
    request.signal.throwIfAborted();
    throw isFailure(error) ? error : failure({ code: "unreachable" }, error);
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/** One of our own files: fetched when first needed and then kept, so that a restart needs no network. */
export class Download<Value> {
  #value: Promise<Value> | undefined;
  #cache: RequestCache = "default";
  #stalledAt = -Infinity;

  /** `read` throws if the file is damaged. */
  constructor(
    private readonly url: string,
    private readonly part: Part,
    private readonly read: (file: Blob) => Value | Promise<Value>,
  ) {}

  /** After a failure, calling it again makes a new request. */
  get(): Promise<Value> {
    this.#value ??= this.#load().catch((error) => {
      this.discard();
      throw error;
    });
    return this.#value;
  }

  /** Forgets the file, and passes over the browser's copy next time, since that may be damaged. */
  discard(): void {
    this.#value = undefined;
    this.#cache = "reload";
  }

  async #load(cache = this.#cache): Promise<Value> {
    const { part } = this;
    const file = await (host.readLocal?.(this.url) ?? this.#fetch(cache));
    try {
      return await this.read(file);
    } catch (error) {
      if (isFailure(error)) throw error;
      // A damaged copy in a cache would outlive every reload of the page.
      if (cache !== "reload") return this.#load("reload");
      throw failure({ code: "notDownloaded", part, reason: { code: "damaged" } }, error);
    }
  }

  #fetch(cache: RequestCache): Promise<Blob> {
    const inLoop = performance.now() - this.#stalledAt < SAME_LOOP_MS;
    const answerMs = inLoop ? LOOP_STALL_MS : STALL_MS;
    return fetchFile(this.url, { cache, answerMs }).catch((reason: Reason) => {
      if (reason.code === "stalled") this.#stalledAt = performance.now();
      throw failure({ code: "notDownloaded", part: this.part, reason }, reason);
    });
  }
}

/** A sound module that does not compile was refused by a Content-Security-Policy or a setting. */
export async function compile(file: Blob): Promise<WebAssembly.Module> {
  const bytes = await file.arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    const isDamaged = globalThis.WebAssembly?.validate(bytes) === false;
    throw isDamaged ? error : failure({ code: "wasmBlocked" }, error);
  }
}
