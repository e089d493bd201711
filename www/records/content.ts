// What a file holds. This is for workers, once they have started the records module.

import { isWthor } from "../wasm/records/outflank.js";
import { decodeLegacy } from "./encoding";
import type { Warning } from "./fault";

/** Only workers have it, so the page's types lack it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** A WTHOR file's bytes, or another's text. */
export type Content = Uint8Array<ArrayBuffer> | string;

/** Nothing for a folder or a file that has gone. What had to be guessed is added to `warnings`. */
export function contentOf(source: Blob, warnings: Warning[] = []): Content | undefined {
  const bytes = bytesOf(source);
  if (!bytes || isWthor(bytes.subarray(0, 16))) return bytes;
  return unicodeIn(bytes) ?? decodeLegacy(bytes, warnings);
}

function bytesOf(source: Blob) {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(source));
  } catch {
    return undefined;
  }
}

/** Flawless UTF-8, or UTF-16 with its mark, for which the encoding module is not needed. */
function unicodeIn(bytes: Uint8Array): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // ISO-2022-JP would pass for UTF-8, but for its escapes.
    return text.includes("\x1b$") ? undefined : text;
  } catch {
    return undefined;
  }
}
