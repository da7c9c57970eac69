// Keeps a copy of the rules, and of the pages that this phone has seen, for when there is no signal.
// The network is always asked first, so a new build arrives at the next visit.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `hatrack ${worker.registration.scope}`;
const PATIENCE_MS = 2500;
/** @type {string[]} The rules, styles and scripts, which the build lists above this script. */
const FILES = Reflect.get(worker, "hatrackOffline").files;

/**
 * Asks the server for a file, and updates our copy. A file that was taken down is forgotten.
 * @param {string} address
 * @param {RequestRedirect} redirect
 */
async function refresh(address, redirect) {
  const response = await fetch(address, { cache: "no-cache", redirect });
  const cache = await caches.open(CACHE);
  // A browser won't show a stored page that says it was redirected, so the copy is a plain one.
  if (response.ok) await cache.put(address, new Response(response.clone().body, response));
  else if ([404, 410].includes(response.status)) await cache.delete(address);
  return response;
}

/**
 * Returns every address that a page may have. Some hosts redirect `page.html` to `page`.
 * @param {string} address
 */
function addressesOf(address) {
  const short = address.replace(/(\/)index\.html$|\.html$/, "$1");
  return [address, short, short.endsWith("/") ? `${short}index.html` : `${short}.html`];
}

/**
 * Returns the server's answer or, if that fails or is slow, our copy.
 * @param {string} address
 * @param {Promise<Response>} fresh
 */
async function answer(address, fresh) {
  const cache = await caches.open(CACHE);
  const copies = await Promise.all(addressesOf(address).map((each) => cache.match(each)));
  const copy = copies.find(Boolean);
  if (!copy) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : copy)).catch(() => copy),
    /** @type {Promise<Response>} */ (new Promise((done) => setTimeout(done, PATIENCE_MS, copy))),
  ]);
}

/** @param {string} url */
const withoutQuery = (url) => url.split(/[?#]/)[0];

/** Brings every copy up to date, so that no page of one build meets a script of another. */
async function refreshAll() {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  const listed = FILES.map((file) => new URL(file, worker.registration.scope).href);
  // The player may have closed the page by the time that it could ask to be kept.
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map(({ url }) => url);
  const ours = open.filter((url) => url.startsWith(worker.registration.scope)).map(withoutQuery);
  const addresses = [...new Set([...ours, ...kept, ...listed])];
  await Promise.all(addresses.map((address) => refresh(address, "follow")));
  await worker.skipWaiting();
}

// Each build has another worker. If it can't be installed, the next visit tries again.
worker.addEventListener("install", (event) => event.waitUntil(refreshAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url, redirect } = event.request;
  const address = withoutQuery(url);
  if (method !== "GET" || !url.startsWith(worker.registration.scope)) return;
  if (address.endsWith(".pdf")) return;
  const fresh = refresh(address, redirect);
  event.respondWith(answer(address, fresh));
  event.waitUntil(fresh.catch(() => {}));
});

// A page names itself and its own pictures, which on a first visit it loaded without us.
worker.addEventListener("message", (event) => {
  /** @type {string[]} */
  const addresses = event.data;
  const saved = addresses.map((address) => refresh(withoutQuery(address), "follow"));
  const report = () => event.source?.postMessage("saved");
  event.waitUntil(Promise.all(saved).then(report, () => {}));
});
