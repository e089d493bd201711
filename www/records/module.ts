import init, * as records from "../wasm/records/outflank.js";
import recordsUrl from "../wasm/records/outflank_bg.wasm?url";
import { faultError } from "./fault";
import type { GameRecord } from "./record";

/** A board is the last position alone. Only PGN and SGF hold all of a game. */
export type Format = "transcript" | "board" | "pgn" | "sgf" | "ggf";

let compiled: Promise<WebAssembly.Module> | undefined;
let started: Promise<unknown> | undefined;

async function download(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(recordsUrl);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw faultError({ code: "downloadFailed" }, { cause });
  }
}

/** Fetches the module, once for the whole page. After a failure, calling it again retries. */
export function recordsModule(): Promise<WebAssembly.Module> {
  compiled ??= download();
  return compiled;
}

/** The module on the page's own thread, for a few games at a time. */
async function onThisThread() {
  const module = await recordsModule();
  started ??= init({ module_or_path: module });
  await started;
  return records;
}

/** A game as text, and what the format cannot hold of it. */
export const writeGame = async (record: GameRecord, format: Format) =>
  (await onThisThread()).write(record, format);

/** The games and the flaws in a short piece of PGN, or in one game of SGF or GGF. */
export const readRecords = async (text: string) => (await onThisThread()).readRecords(text);
