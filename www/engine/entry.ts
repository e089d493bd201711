/** `outflank/engine`: the engine of index.ts, which here runs in Node too. */
import { useNodeIfPresent } from "../platform/node";
import * as engine from ".";

export const createEngine: typeof engine.createEngine = async (options) => {
  await useNodeIfPresent();
  return engine.createEngine(options);
};
