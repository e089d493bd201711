// The built engine in Chromium, behind just enough GTP for `outflank match`.
// Usage: outflank match 'gtp:node scripts/bench/browser-gtp.js ms=1000,threads=2' OPPONENT
// The settings are `threads`; `root`, which is another built checkout; and the options of
// `engine.search`, or with `style=master` those of `engine.analyse`, which plays without the book.
import { createInterface } from "node:readline";
import { openBench } from "./page.js";

const pairs = `${process.argv[2]}`.split(",").map((pair) => pair.split("="));
const {
  threads = 1,
  root,
  style,
  ...given
} = Object.fromEntries(pairs.map(([key, value]) => [key, Number(value) || value]));
const [method, options] =
  style === "master"
    ? ["analyse", { ...given, book: false }]
    : ["search", { ...given, style, player: "gtp" }];
const bench = await openBench("chrome", root);
await bench.call(threads, method, { ...options, ms: 300 });
let position = "";

for await (const line of createInterface({ input: process.stdin })) {
  const [command, , played] = line.split(" ");
  if (command === "quit") break;
  let answer = "";
  if (command === "clear_board") position = "";
  if (command === "play") position += ` ${played}`;
  if (command === "genmove") {
    answer = (await bench.call(threads, method, { ...options, position })).move;
    position += ` ${answer}`;
  }
  console.log(`= ${answer}\n`);
}
await bench.close();
