import { readFileSync } from "node:fs";

/** The bytes of a file under www/. */
export const shipped = (path) => readFileSync(new URL(`../../../www/${path}`, import.meta.url));

/** Starts a wasm module, given its bindings and its name. */
export const startWasm = ({ initSync }, name) =>
  initSync({ module: shipped(`wasm/${name}/outflank_bg.wasm`) });
