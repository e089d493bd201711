// A worker's side of the encoding module, which it asks the page for when it first needs it.

import { decode, initSync } from "../wasm/encoding/outflank.js";
import type { Warning } from "./fault";

/** Ends a job that must be run again with the module, so it must not have reported any progress. */
export class NeedsEncodings extends Error {}

let isStarted = false;

export function startEncodings(module: WebAssembly.Module) {
  initSync({ module });
  isStarted = true;
}

/** Reads text that is not Unicode as the command-line tool does, and adds to `warnings`. */
export function decodeLegacy(bytes: Uint8Array, warnings: Warning[]): string {
  if (!isStarted) throw new NeedsEncodings();
  const { text, guessed, hasBadBytes } = decode(bytes);
  if (guessed) warnings.push({ code: "guessedEncoding", encoding: guessed });
  if (hasBadBytes) warnings.push({ code: "badBytes" });
  return text;
}
