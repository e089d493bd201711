// Serves the site from a cache, with the headers that a static host may be unable to send.
//
// An update never mixes files: a version is cached whole, checked against its digests, or not at
// all; and a page names only assets with their content's hash in their names.

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. `files` maps each path to its integrity digest. */
declare const SITE: {
  version: string;
  files: Record<string, string>;
  headers: Record<string, string>;
};

/** Tabs that are still open on an older version may yet ask for its assets. */
const OLD_VERSIONS_KEPT = 2;

const { version, files, headers } = SITE;
const { scope } = self.registration;
const cachePrefix = `outflank ${scope} `;
const cacheName = cachePrefix + version;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index.html";
  // Some hosts drop a page's extension.
  const path = Object.hasOwn(files, `${name}.html`) ? `${name}.html` : name;
  // The host's other pages may share the scope, and are none of our business.
  if (Object.hasOwn(files, path)) event.respondWith(current(path, request));
  else if (path.startsWith("assets/")) event.respondWith(outdated(request));
});

async function install() {
  const requests = Object.entries(files).map(([path, integrity]) => {
    const cache = path.startsWith("assets/") ? "default" : "reload";
    return new Request(path, { integrity, cache });
  });
  try {
    await (await caches.open(cacheName)).addAll(requests);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  await Promise.all(older.slice(0, -OLD_VERSIONS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function current(path: string, request: Request) {
  const cached = await caches.match(path, { cacheName, ignoreVary: true });
  const response = cached ?? (await fetch(request));
  if (!response.ok) return response;
  const isolated = new Response(response.body, response);
  for (const [name, value] of Object.entries(headers)) isolated.headers.set(name, value);
  return isolated;
}

async function outdated(request: Request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

export {};
