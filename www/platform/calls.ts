/** The one way to call a worker: each call is a promise, under an id that its answers carry. */

export interface Controls<Progress> {
  signal?: AbortSignal;
  /** Asks for the result so far. */
  finish?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** How calls reach their worker. */
interface Transport<Request> {
  send(id: number, request: Request): void;
  tell?(type: "cancel" | "finish", id: number): void;
  /** A call has been settled, and so many are `left`. */
  onClose?(left: number): void;
}

interface Call<Request> extends Controls<unknown> {
  request: Request;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Removes the call's listeners from the caller's signals. */
  listeners: AbortController;
}

/** An answer to a call that was cancelled finds no call, so it is never delivered. */
export class Calls<Request> {
  readonly #calls = new Map<number, Call<Request>>();
  #nextId = 0;
  #end: unknown;

  constructor(private readonly transport: Transport<Request>) {}

  /** Throws at once if the call can never be made. */
  make<Result, Progress>(request: Request, controls: Controls<Progress> = {}): Promise<Result> {
    const { signal, finish } = controls;
    if (this.#end) throw this.#end;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      const listeners = new AbortController();
      const whilePending = { signal: listeners.signal };
      const cancel = () => {
        this.transport.tell?.("cancel", id);
        this.reject(id, signal?.reason);
      };
      signal?.addEventListener("abort", cancel, whilePending);
      finish?.addEventListener("abort", () => this.transport.tell?.("finish", id), whilePending);
      this.#calls.set(id, { ...controls, request, resolve, reject, listeners });
      this.send(id);
    });
  }

  /** The calls that have no answer yet. */
  get pending(): number[] {
    return [...this.#calls.keys()];
  }

  /** Sends a call, or sends it again. */
  send(id: number) {
    const call = this.#calls.get(id);
    if (call) this.transport.send(id, call.request);
    if (call?.finish?.aborted) this.transport.tell?.("finish", id);
  }

  report(id: number, progress: unknown) {
    this.#calls.get(id)?.onProgress?.(progress);
  }

  resolve(id: number, result: unknown) {
    this.#close(id)?.resolve(result);
  }

  reject(id: number, error: unknown) {
    this.#close(id)?.reject(error);
  }

  rejectAll(error: unknown) {
    for (const id of this.pending) this.reject(id, error);
  }

  /** Rejects every call, now and later, with the first reason that was given. */
  end(reason: unknown) {
    this.#end ??= reason;
    this.rejectAll(this.#end);
  }

  #close(id: number) {
    const call = this.#calls.get(id);
    call?.listeners.abort();
    this.#calls.delete(id);
    this.transport.onClose?.(this.#calls.size);
    return call;
  }
}
