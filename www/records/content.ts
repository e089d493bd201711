// What a file holds. This is for workers, once they have started the records module.

import { declaredEncoding, isWthor } from "../wasm/records/outflank.js";

/** Only workers have it, so the page's types lack it. */
declare const FileReaderSync: new () => {
  readAsText(blob: Blob, encoding: string): string;
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
};

/** A WTHOR file's bytes, or another's text. */
export type Content = Uint8Array<ArrayBuffer> | string;

/** Nothing for a folder or a file that has gone. */
export function contentOf(source: Blob): Content | undefined {
  const files = new FileReaderSync();
  try {
    const bytes = new Uint8Array(files.readAsArrayBuffer(source));
    return isWthor(bytes) ? bytes : files.readAsText(source, declaredEncoding(bytes) ?? "utf-8");
  } catch {
    return undefined;
  }
}
