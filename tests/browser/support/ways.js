// Each way of putting a game on a page, and which browsers it gives shared memory.
import { isolationHeaders } from "../../../scripts/serve.js";
import { fromManual, serveHost, serveSite, strictPolicy } from "./hosts.js";

const ALL = ["chromium", "firefox"];
const SCRIPT = "A script tag";
const IFRAME = "An iframe";

/** A host page with one of the manual's snippets, and our files on another origin. */
export async function hostPage(heading, { isolated, site: siteOptions, strict, sandbox } = {}) {
  const site = await serveSite(siteOptions);
  const headers = strict ? strictPolicy(site.url) : {};
  const markup = fromManual(heading, site.url);
  const sandboxed = markup.replace("<iframe", '<iframe sandbox="allow-scripts"');
  return serveHost(sandbox ? sandboxed : markup, { isolated, headers });
}

/** A host page on the same origin as our files. */
async function ownOrigin(isolated) {
  const intercept = ({ url }, response) =>
    url === "/host" &&
    response
      .setHeader("Content-Type", "text/html")
      .end(`<!doctype html>${fromManual(SCRIPT, "/")}`);
  return `${(await serveSite({ headers: {}, isolated, intercept })).url}host`;
}

/** By default with our headers. */
export const sandboxedFrame = (site) => hostPage(IFRAME, { sandbox: true, site });

const way = (name, sharedIn, open) => [name, sharedIn, open, name.includes("iframe")];

export const WAYS = [
  way("plain page, script from its own origin", [], () => ownOrigin(false)),
  way("plain page, script from a CDN", [], () => hostPage(SCRIPT)),
  way("strict CSP, script from a CDN", [], () => hostPage(SCRIPT, { strict: true })),
  way("plain page, iframe with no headers", [], () => hostPage(IFRAME, { site: { headers: {} } })),
  way("plain page, iframe with COOP and COEP", [], () =>
    hostPage(IFRAME, { site: { headers: isolationHeaders } }),
  ),
  way("plain page, iframe with our headers", ["chromium"], () => hostPage(IFRAME)),
  way("plain page, sandboxed iframe with CORS alone", [], () =>
    sandboxedFrame({ headers: { "Access-Control-Allow-Origin": "*" } }),
  ),
  way("isolated page, script from its own origin", ALL, () => ownOrigin(true)),
  way("isolated page, script from a CDN", ALL, () => hostPage(SCRIPT, { isolated: true })),
  way("isolated page with a strict CSP, script from a CDN", ALL, () =>
    hostPage(SCRIPT, { isolated: true, strict: true }),
  ),
  way("isolated page, iframe with our headers", ALL, () => hostPage(IFRAME, { isolated: true })),
];

/**
 * The one way that browsers refuse. `answers` lists what our host has sent, and after `allow` it
 * adds the two headers whose lack should be the only reason.
 */
export async function blockedFrame() {
  const answers = [];
  const headers = new Map();
  function intercept(request, response) {
    // The browser's copy would keep its old headers.
    delete request.headers["if-none-match"];
    response.setHeaders(headers);
    // A browser may hang up as soon as it sees the headers, and then the answer never finishes.
    response.on("close", () => answers.push([request.url.split("?")[0], response.statusCode]));
  }
  function allow() {
    headers.set("Cross-Origin-Embedder-Policy", "require-corp");
    headers.set("Cross-Origin-Resource-Policy", "cross-origin");
  }
  const url = await hostPage(IFRAME, { isolated: true, site: { headers: {}, intercept } });
  return { url, answers, allow };
}
