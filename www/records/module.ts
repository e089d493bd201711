import { compile, Download } from "../platform/download";
import encodingUrl from "../wasm/encoding/outflank_bg.wasm?url";
import init, * as wasm from "../wasm/records/outflank.js";
import recordsUrl from "../wasm/records/outflank_bg.wasm?url";
import { faultError } from "./fault";
import type { GameRecord } from "./record";

/** A board is the last position alone. Only PGN and SGF hold all of a game. */
export type Format = "transcript" | "board" | "pgn" | "sgf" | "ggf";

/** Each fetches its module, once for the whole page. After a failure, calling it again retries. */
export const recordsModule = fetcher(recordsUrl);
export const encodingModule = fetcher(encodingUrl);

function fetcher(url: string) {
  const download = new Download(url, "feature", compile);
  return () =>
    download.get().catch((cause) => {
      throw faultError({ code: "downloadFailed" }, { cause });
    });
}

let started: Promise<unknown> | undefined;

/** Starts the module on the page's own thread, for a few games at a time. */
async function startHere() {
  const module = await recordsModule();
  started ??= init({ module_or_path: module });
  await started;
}

/** A game as text, and what the format cannot hold of it. */
export const writeGame = (record: GameRecord, format: Format) =>
  startHere().then(() => wasm.write(record, format));

/** The games and the flaws in a short piece of PGN, or in one game of SGF or GGF. */
export const readRecords = (text: string) => startHere().then(() => wasm.readRecords(text));
