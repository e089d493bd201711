import recordsUrl from "../wasm/records/outflank_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

async function download(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(recordsUrl);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw new Error("The code for game files could not be downloaded.", { cause });
  }
}

/** Fetches the module, once for the whole page. After a failure, calling it again retries. */
export function recordsModule(): Promise<WebAssembly.Module> {
  compiled ??= download();
  return compiled;
}
