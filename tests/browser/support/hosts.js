// Loopback stand-ins for the hosts of our files and for the pages that embed them.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { siteHeaders } from "../../../scripts/hosts.js";
import { serve } from "../../../scripts/serve.js";
import { ROOT } from "../../../scripts/setup.js";

export const DIST = join(ROOT, "dist");

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "outflank-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

/** Serves the built files, by default with the headers that we ship and until the test ends. */
export async function serveSite({ lasting = false, ...options } = {}) {
  const site = await serve({ root: DIST, headers: siteHeaders, ...options });
  if (!lasting) onTestFinished(site.close);
  return site;
}

/** Serves one page on an origin of its own, and returns its address. */
export async function serveHost(body, options) {
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"></head>
    <body><main><h1>Host</h1>${body}</main></body></html>`;
  const intercept = (_, response) => response.setHeader("Content-Type", "text/html").end(html);
  const { url } = await serveSite({ headers: {}, intercept, ...options });
  // Another host name, so that browsers treat our files as a third party's.
  return url.replace("127.0.0.1", "localhost");
}

/** The README, and every page under docs/. */
export const MANUAL = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name))
  .concat("README.md");

/** The first block of code under a heading of a manual, pointed at `site`. */
export function fromManual(heading, site = "", manual = "embedding") {
  const text = readFileSync(join(ROOT, `docs/${manual}.md`), "utf8");
  const [, code] = text.split(`## ${heading}\n`)[1].match(/```\w+\n(.*?)```/s);
  return code.replaceAll("https://example.com/outflank/", site).trim();
}

/** Every block of code in a file of the manual, with the heading that it is under. */
export function examplesIn(file) {
  const text = readFileSync(join(ROOT, file), "utf8");
  let heading;
  return [...text.matchAll(/^#+ (.*?)$|^```(\w*)\n(.*?)\n```/gms)].flatMap(
    ([, title, language, code]) => {
      heading = title ?? heading;
      return title ? [] : { file, heading, language, code };
    },
  );
}

/** The manual's strict policy, as a header. */
export function strictPolicy(site) {
  const [name, value] = fromManual("A strict Content-Security-Policy", site).split(/: (.*)/);
  return { [name]: value };
}
