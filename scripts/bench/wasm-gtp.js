// The built wasm engine behind just enough GTP for `outflank match`, to play it against the native one.
// Usage: outflank match 'gtp:node scripts/bench/wasm-gtp.js 2000' playouts=2000
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Engine, initSync } from "../../www/wasm/single/outflank.js";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url));

initSync({ module: read("../../www/wasm/single/outflank_bg.wasm") });
const engine = new Engine(1);
engine.learn(read("../../www/engine/weights.bin"));
const playouts = Number(process.argv[2]);
let position = "";

for await (const line of createInterface({ input: process.stdin })) {
  const [command, , played] = line.split(" ");
  let answer = "";
  if (command === "clear_board") position = "";
  if (command === "play") position += ` ${played}`;
  if (command === "genmove") {
    const search = engine.search({ position, playouts, player: "wasm" });
    search.run(Number.POSITIVE_INFINITY);
    answer = Object(engine.conclude(search)).move;
    position += ` ${answer}`;
  }
  console.log(`= ${answer}\n`);
}
