// The headers that Outflank is best served with, and the same as configuration for static hosts.
import { isolationHeaders } from "./serve.js";

export const siteHeaders = {
  ...isolationHeaders,
  // Gives embed.html threads in Chromium even when the page around it is not isolated.
  "Document-Isolation-Policy": "isolate-and-require-corp",
  // These two let other origins frame embed.html, and load the script and the wasm.
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Access-Control-Allow-Origin": "*",
};

const entries = Object.entries(siteHeaders);
const vercelHeaders = entries.map(([key, value]) => ({ key, value }));

/** The text of each file, by its name in dist/. */
export const hostConfigs = {
  _headers: `/*\n${entries.map(([name, value]) => `  ${name}: ${value}\n`).join("")}`,
  "vercel.json": `${JSON.stringify({ headers: [{ source: "/(.*)", headers: vercelHeaders }] }, null, 2)}\n`,
  "nginx.conf": entries.map(([name, value]) => `add_header ${name} "${value}" always;\n`).join(""),
};
