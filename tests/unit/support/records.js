// The wasm modules in Node, and records made at random.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { ROOT } from "../../../scripts/setup.js";
import { loadRules } from "../../../www/model/rules";
import { replay } from "../../../www/wasm/rules/outflank.js";

/** Answers the modules' downloads from the disk, and loads the rules. */
export async function serveWasm() {
  const headers = { "Content-Type": "application/wasm" };
  vi.stubGlobal("fetch", async (path) => new Response(readFileSync(join(ROOT, path)), { headers }));
  await loadRules();
}

/** A function that gives a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const PIECES = [...'{}[]()"\\%#&=+;:? \n\ta高😀', "&#10;", "%41", "[%clk 1]", '\n[Event "', "&end"];

export function randomRecord(random) {
  const pick = (items) => items[random(items.length)];
  const text = () => Array.from({ length: 1 + random(6) }, () => pick(PIECES)).join("");
  const start = random(4) ? "" : replay("f5d6c3").plies[3].position;
  const names = ["Event", "Black", "White", "Title", "Opening"].filter(() => random(2));
  const record = {
    start,
    ...(random(2) && { comment: text() }),
    children: [],
    tags: names.map((name) => [name, text()]),
    result: pick(["", "0-64", "B+R"]),
  };
  const places = [{ node: record, position: start }];
  for (let lines = random(5); lines > 0; lines--) {
    let { node, position } = pick(places);
    for (let moves = random(8); moves > 0; moves--) {
      const square = pick(replay(position).plies.at(-1).legal);
      if (!square || node.children.some((child) => child.square === square)) break;
      const child = { square, children: [] };
      if (!random(3)) child.comment = text();
      if (!random(3)) child.mark = pick(["!", "?", "!!", "??", "!?", "?!"]);
      if (!random(5)) child.tags = [["clk", text()]];
      node.children.push(child);
      [node, position] = [child, `${position} ${square}`];
      places.push({ node, position });
    }
  }
  return record;
}
