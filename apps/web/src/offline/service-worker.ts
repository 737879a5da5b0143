declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: { readonly hash: string; readonly files: readonly string[] };

const { scope } = self.registration;
// Copies of the app under other paths of this origin have caches of their own.
const FAMILY = `battleship ${scope} `;
const CACHE = FAMILY + RELEASE.hash;

/** A tab that was opened before an update still asks for its own release's files. */
const EARLIER_RELEASES_KEPT = 2;
/** A host that takes longer than this to send the page counts as away. */
const PAGE_TIMEOUT_MS = 1500;

async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
  // The page that is open is already of this release, whose files the earlier worker lacks.
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const earlier = oldestFirst.slice(0, oldestFirst.indexOf(CACHE));
  for (const name of earlier.slice(0, -EARLIER_RELEASES_KEPT)) await caches.delete(name);
}

function stored(request: RequestInfo, cacheName?: string): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true });
}

/** The page comes from the network where there is one, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const kept = await stored('./', CACHE);
  if (!kept) return fetch(request);
  try {
    const fresh = await fetch(request, { signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) });
    // A host may also fall silent halfway through.
    await fresh.clone().arrayBuffer();
    return fresh.status >= 500 ? kept : fresh;
  } catch {
    return kept;
  }
}

async function file(request: Request): Promise<Response> {
  return (await stored(request, CACHE)) ?? (await stored(request)) ?? fetch(request);
}

/** A notification holds the address of the tab that showed it. */
async function returnTo(url: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.tag));
});
self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
// All else, such as the API of online play, goes straight to the network.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.replace(scope, '').replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/') || RELEASE.files.includes(path)) {
    event.respondWith(file(request));
  }
});

export type {};
