/** Stands in for wasm-bindgen-rayon's own helper: the page, not this worker, starts the pool. */
import { post } from "./messages";

interface PoolBuilder {
  receiver(): number;
  /** Blocks until every worker has joined. */
  build(): void;
}

export async function startWorkers(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  builder: PoolBuilder,
): Promise<void> {
  post({ type: "invite", invitation: { module, memory, receiver: builder.receiver() } });
  builder.build();
}
