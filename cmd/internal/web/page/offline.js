// The service worker. It caches the site from the first visit, and an older edition
// from its first use. Package web fills in the files and the version.
const files = ["FILES"];
const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
const current = `${scope} VERSION`;

async function install() {
  const cache = await caches.open(current);
  await cache.addAll(files.map((name) => new Request(name, { cache: "no-cache" })));
  await service.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const cache = await caches.open(current);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.endsWith(".wasm.gz")) event.waitUntil(cache.put(request, response.clone()));
  return response;
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});
