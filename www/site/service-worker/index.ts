// Serves the site from a cache, with the headers that a static host may be unable to send.
//
// An update never mixes files: a version is cached whole, each file checked, or not at all; and a
// page names only assets with their content's hash in their names.

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. `files` maps each page to its stamp, and any other path to its digest. */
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

/** A cache that fails counts as empty, since a browser does not go to the network when we reject. */
const nothing = () => undefined;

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
  if (Object.hasOwn(files, path)) event.respondWith(current(path, event));
  else if (path.startsWith("assets/")) event.respondWith(outdated(request));
});

async function install() {
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(Object.keys(files).map((path) => store(path, cache)));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await self.skipWaiting();
}

async function store(path: string, cache: Cache) {
  await cache.put(path, await (path.endsWith(".html") ? fetchPage(path) : fetchExact(path)));
}

/** The browser's own copy saves a download, unless it is old or damaged. */
function fetchExact(path: string) {
  const integrity = files[path];
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/** A host may add to a page, so it is known by the stamp that the build put in it. */
async function fetchPage(path: string) {
  const get = (address: string) => fetch(address, { cache: "reload" });
  let response = await get(path);
  if (!response.ok) response = await get(path.replace(/(^index)?\.html$/, "") || "./");
  const text = await response.clone().text();
  if (response.ok && text.includes(`${files[path]}`)) return response;
  throw new Error(`The host does not have this version of ${path}.`);
}

async function activate() {
  await dropOldVersions().catch(nothing);
  await self.clients.claim();
}

async function dropOldVersions() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  await Promise.all(older.slice(0, -OLD_VERSIONS_KEPT).map((name) => caches.delete(name)));
}

async function current(path: string, event: FetchEvent) {
  const cache = await caches.open(cacheName).catch(nothing);
  const cached = await cache?.match(path, { ignoreVary: true }).catch(nothing);
  const response = await answer(event.request, cached);
  if (cache && isRetry(event.request)) event.waitUntil(store(path, cache).catch(nothing));
  if (!response.ok) return response;
  // A copy also forgets that the host redirected, for which browsers would refuse it as a page.
  const isolated = new Response(response.body, response);
  for (const [name, value] of Object.entries(headers)) isolated.headers.set(name, value);
  return isolated;
}

async function outdated(request: Request) {
  return answer(request, await caches.match(request, { ignoreVary: true }).catch(nothing));
}

/** Whether the page could not use an asset, and asks for it past every cache. */
const isRetry = ({ cache, url }: Request) =>
  cache === "reload" && url.startsWith(`${scope}assets/`);

async function answer(request: Request, cached: Response | undefined) {
  if (!cached) return fetch(request);
  const fresh = isRetry(request) ? await fetch(request).catch(() => null) : null;
  return fresh?.ok ? fresh : cached;
}

export {};
