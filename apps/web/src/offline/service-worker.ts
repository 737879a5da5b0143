declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: { readonly hash: string; readonly files: readonly string[] };

// Copies of the app under other paths of this origin have caches of their own.
const FAMILY = `battleship ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE.hash;

async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

/** Runs once no page of an earlier release is open, so none can miss a file. */
async function dropEarlierReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

function stored(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/** The page comes from the network where there is one, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => Response.error());
  return fresh.type === 'error' || fresh.status >= 500 ? ((await stored('./')) ?? fresh) : fresh;
}

async function file(request: Request): Promise<Response> {
  return (await stored(request)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropEarlierReleases()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  event.respondWith(request.mode === 'navigate' ? page(request) : file(request));
});

export type {};
