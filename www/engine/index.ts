/** The engine without the board: `import { createEngine } from "outflank/engine"`. */
import { Client } from "./client";
import { checkOptions, ENGINE_RULES } from "./options";
import { usableThreads } from "./support";
import type { Engine, EngineOptions } from "./types";

export type * from "./types";

/**
 * Downloads the engine and starts its workers. It rejects, with a message fit for a player, if the
 * browser is too old or the download fails; calling it again tries again.
 */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const { threads, onRestart } = checkOptions("createEngine", options, ENGINE_RULES);
  const client = new Client(usableThreads(threads), onRestart);
  await client.ready();
  return client;
}
