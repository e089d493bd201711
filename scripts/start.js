// Sets up, builds, and serves the game on loopback.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildThen } from "./build-then.js";
import { ROOT } from "./setup.js";

const USUAL_PORT = 6464;

await buildThen(async () => {
  const { serve } = await import("./serve.js");
  const { siteHeaders } = await import("./hosts.js");
  const { port = process.env.PORT } = parseArgs({ options: { port: { type: "string" } } }).values;
  const site = { root: join(ROOT, "dist"), headers: siteHeaders };
  const { url } = await serve({ ...site, port: Number(port ?? USUAL_PORT) }).catch((error) => {
    if (port || error.code !== "EADDRINUSE") throw error;
    return serve(site);
  });
  console.log(`\nOutflank is ready at ${url} (Ctrl+C stops it)`);
});
