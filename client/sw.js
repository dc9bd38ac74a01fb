// The service worker: it keeps one whole release, and serves every page from it.

/**
 * The server writes this ahead of the script.
 * @typedef {{id: string, pages: string[], notFound: string, files: string[]}} Release
 */
const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
const { release } = worker;
const PREFIX = `tictactoe ${worker.registration.scope} `;
const CACHE = PREFIX + release.id;

/**
 * @param {string} url
 * @returns {Promise<[string, Response]>}
 */
async function download(url) {
  const isPage = !release.files.includes(url);
  // A versioned file is the same wherever it comes from, and the page has just fetched some.
  const response = await fetch(url, { cache: url.includes('/pkg/') ? 'default' : 'no-cache' });
  const body = await response.blob();
  // A deployment under way may still serve some of another release's pages.
  const isWhole = isPage
    ? (await body.text()).includes(release.id)
    : response.ok && !body.type.startsWith('text/html');
  if (!isWhole) throw new Error(`${url} is not from release ${release.id}`);
  // A fresh response forgets any redirect, which would fail a navigation.
  const status = url === release.notFound ? 404 : 200;
  return [url, new Response(body, { status, headers: response.headers })];
}

/**
 * Stores nothing until everything has arrived, so a broken update leaves no trace.
 * @returns {Promise<void>}
 */
async function install() {
  const downloads = await Promise.all([...release.pages, release.notFound, ...release.files].map(download));
  // After a rollback this cache exists already; making it anew keeps caches in order of age.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
}

/**
 * Called by a page of this release. Any other tab might still need an older release's files.
 * @returns {Promise<void>}
 */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE))).filter((name) => name.startsWith(PREFIX));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {string} path
 * @returns {string}
 */
const plainPath = (path) => path.toLowerCase().replace(/\/(index\.html)?$/, '');

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = new URL(request.url).pathname;
  if (request.mode !== 'navigate') {
    return (await kept(path)) ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
  }
  const page = release.pages.find((page) => plainPath(page) === plainPath(path));
  const notFound = async () => (await kept(release.notFound)) ?? Response.error();
  return (await kept(page ?? path)) ?? fetch(request).catch(notFound);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
// So that the very first page can already load its on-demand files offline.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
worker.addEventListener('message', (event) => {
  if (event.data?.activate) worker.skipWaiting();
  if (event.data?.running === release.id) event.waitUntil(dropOlderReleases());
});
