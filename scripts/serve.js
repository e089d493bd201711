import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** The headers that make a page cross-origin isolated, which shared-memory threads need. */
export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * Their names hold a hash of the content.
 * @param {import("node:http").ServerResponse} response
 * @param {string} path
 */
function cacheAssets(response, path) {
  if (path.includes("/assets/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
}

/**
 * Serves a folder on loopback.
 *
 * @param {object} options
 * @param {string} options.root The folder to serve.
 * @param {boolean} [options.isolated] Whether to send COOP and COEP.
 * @param {Record<string, string>} [options.headers] More headers for every response.
 * @param {number} [options.port] Any free port unless given.
 * @param {(request: import("node:http").IncomingMessage,
 *   response: import("node:http").ServerResponse) => unknown} [options.intercept]
 *   Sees each request first, and returns something truthy if it has answered.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` ends with a slash.
 */
export async function serve({ root, isolated = false, headers = {}, port = 0, intercept }) {
  const files = sirv(root, { dev: true, etag: true, setHeaders: cacheAssets });
  const sent = new Map(Object.entries({ ...(isolated && isolationHeaders), ...headers }));
  const server = createServer((request, response) => {
    response.setHeaders(sent);
    if (!intercept?.(request, response)) files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
