import { expect, test } from "vitest";
import * as wasm from "../../www/wasm/single/outflank.js";
import { startWasm } from "./support/shipped.js";

// Fifteen of them share what the main worker and the analysis engine leave of 256 MB.
test("a playout worker stays within a megabyte, whatever it is sent", async () => {
  const worker = await import("../../www/wasm/single/outflank.js?worker-instance");
  const { memory } = startWasm(worker, "single");
  expect(startWasm(wasm, "single").memory).not.toBe(memory);
  const inbox = [];
  let requests = 0;
  const channel = {
    hasRoom: () => inbox.length < 3 && requests < 5,
    send(request) {
      requests++;
      inbox.push(worker.serve(request));
    },
    receive: () => inbox.shift(),
  };
  const engine = new wasm.Engine(16, { connect: () => channel });
  for (const style of ["classic", "guided"]) {
    for (const playoutsPerLeaf of [1, 128]) {
      requests = 0;
      const search = engine.search({ style, playouts: 1e9, playoutsPerLeaf });
      while (requests < 5) search.run(0);
      search.free();
    }
  }
  expect(memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 20);
});
