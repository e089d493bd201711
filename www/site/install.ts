/**
 * Registers the site's service worker. When it takes over, a reload would bring threads or a new
 * version. That is done only before the visitor has touched anything, and never on a page that
 * is itself a reload, so it can neither interrupt a game nor loop.
 */
export function installServiceWorker(after?: Promise<unknown>) {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let mayReload = arrival?.type !== "reload";
  for (const type of ["pointerdown", "keydown", "click", "paste", "drop", "outflank-move"]) {
    addEventListener(type, () => (mayReload = false), { capture: true, once: true });
  }
  register(after, () => mayReload && location.reload()).catch(() => {
    // Plain HTTP and blocked storage allow no service worker. The game plays on without.
  });
}

async function register(after: Promise<unknown> | undefined, onBetterPage: () => void) {
  await Promise.allSettled([after]);
  const { serviceWorker } = navigator;
  if (serviceWorker.controller || !crossOriginIsolated) {
    serviceWorker.addEventListener("controllerchange", onBetterPage);
  }
  const registration = await serviceWorker.register("./service-worker.js");
  await registration.update();
}
