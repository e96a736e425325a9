// Keeps an exported site for use offline. `hexmoot export` copies this to the site's top, after setting two members of
// `self`: CONTENT, the folder that is named after its files, and FILES, their names.

const worker = /** @type {ServiceWorkerGlobalScope & { CONTENT: string, FILES: string[] }} */ (
  /** @type {unknown} */ (self)
);
const { CONTENT, FILES } = worker;
const { scope } = worker.registration;

/** Other sites may share the origin. A URL has no space, so no sub-folder's caches start with this. */
const CACHE_PREFIX = `hexmoot ${scope} `;
const CACHE = CACHE_PREFIX + CONTENT;

const LONGEST_WAIT_MS = 4000;

/** All or nothing, so a site that is half uploaded leaves the earlier one in use. */
async function install() {
  const index = await fetch(new URL("index.html", scope), { cache: "no-cache" });
  const html = await index.text();
  if (!index.ok || !html.includes(CONTENT)) throw new Error("index.html is from another export");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => `${scope}${CONTENT}/${name}`));
  await cache.add(new Request(`${scope}manifest.webmanifest`, { cache: "no-cache" }));
  await cache.put(scope, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** A second tab may be running an earlier export, and yet start a worker from it. */
async function removeEarlierExports() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * The host's, if it answers soon, so that a new export shows at once.
 * @param {Request} request
 * @param {string} key of the kept one
 */
async function freshOrKept(request, key) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 400) return response;
  return (await caches.match(key, { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function keptOrFresh(request) {
  for (const cacheName of await caches.keys()) {
    const kept = cacheName.startsWith(CACHE_PREFIX) && (await caches.match(request, { cacheName, ignoreVary: true }));
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(removeEarlierExports)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (/^hexmoot-[0-9a-f]{16}\//.test(path)) {
    event.respondWith(keptOrFresh(request));
  } else if (path === "manifest.webmanifest") {
    event.respondWith(freshOrKept(request, scope + path));
  } else if (path === "" || path === "index.html") {
    event.respondWith(freshOrKept(request, scope));
    event.waitUntil(removeEarlierExports());
  }
});
