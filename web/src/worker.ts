// The service worker. It keeps one version of the site whole, and leaves the saves alone.

declare const VERSION: string; // the build fills in both
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
// Other copies of the site may share this host.
const PREFIX = `nine ${scope} `;
const CACHE = PREFIX + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(path === scope ? "index.html" : path, { cacheName: CACHE });
  // A host may have redirected index.html to its folder, and a browser refuses such an answer as a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
