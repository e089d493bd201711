// Bad answers for a test's server to give.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST } from "./hosts.js";

/** Headers with which a browser never asks again. */
export const KEPT = { "Cache-Control": "max-age=31536000, immutable" };

/** Answers with the first half of an asset, as if that were all of it. */
export function cutOff(url, response) {
  const file = readFileSync(join(DIST, "assets", basename(url)));
  const type = url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  const half = file.subarray(0, file.length >> 1);
  return response.writeHead(200, { ...KEPT, "Content-Type": type }).end(half);
}
