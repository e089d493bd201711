/** The guided style's weights: fetched when first needed, checked by the engine, and then kept. */
import { describe, download } from "./support";
import weightsUrl from "./weights.bin?url";

/** On a slow line a move is made without the weights, and the download goes on for later ones. */
const PATIENCE_MS = 20_000;

export class Knowledge {
  /** Set once the engine has accepted them. */
  weights: ArrayBuffer | undefined;
  #loading: Promise<void> | undefined;
  readonly #teach: (weights: ArrayBuffer) => Promise<unknown>;

  /** `teach` gives weights to the engine, and rejects if they are damaged. */
  constructor(teach: (weights: ArrayBuffer) => Promise<unknown>) {
    this.#teach = teach;
  }

  /** Waits for the weights, or until a signal aborts. Resolves with the reason if they are absent. */
  async obtain(...interrupts: (AbortSignal | undefined)[]): Promise<string | undefined> {
    this.#loading ??= this.#load().finally(() => {
      this.#loading = undefined;
    });
    const waited = new AbortController();
    const impatience = new Promise<string>((resolve) => {
      const giveUp = () => resolve("The engine's knowledge is still downloading.");
      for (const signal of [AbortSignal.timeout(PATIENCE_MS), ...interrupts]) {
        if (signal?.aborted) giveUp();
        signal?.addEventListener("abort", giveUp, { signal: waited.signal });
      }
    });
    const loaded = this.#loading.then(() => undefined, describe);
    return Promise.race([loaded, impatience]).finally(() => waited.abort());
  }

  async #load(): Promise<void> {
    const weights = await download(weightsUrl, "The engine's knowledge");
    await this.#teach(weights);
    this.weights = weights;
  }
}
