import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/browser.js";
import { boardOn } from "../browser/support/board.js";
import { DIST, fromManual, serveHost, temporaryFolder } from "../browser/support/hosts.js";
import { visit } from "../browser/support/pages.js";
import { freePort } from "./drivers.js";

test("the manual's nginx set-up serves the script, and gives an iframe shared memory", async () => {
  const nginx = findProgram({
    setting: "OUTFLANK_NGINX",
    names: ["nginx"],
    places: ["/usr/sbin/nginx"],
    advice: "Install nginx",
  });
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  cpSync(DIST, join(folder, "outflank"), { recursive: true });
  const port = await freePort();
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off; ${temporaries.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      types { text/html html; text/css css; text/javascript js; application/wasm wasm; }
      server { listen 127.0.0.1:${port}; ${fromManual("nginx", "", "hosting").replaceAll("/srv", folder)} }
    }`,
  );
  const server = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  onTestFinished(() => server.kill() && once(server, "exit"));
  const site = `http://127.0.0.1:${port}/outflank/`;
  await expect.poll(async () => (await fetch(site)).status).toBe(200);

  const page = await visit(
    await serveHost(fromManual("A script tag", site) + fromManual("An iframe", site)),
  );
  const boards = [boardOn(page), boardOn(page.frameLocator("iframe"))];
  for (const board of boards) await board.exchange();
  expect(await Promise.all(boards.map((board) => board.sharesMemory()))).toEqual([false, true]);
});
