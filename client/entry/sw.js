// The service worker: it keeps one whole release, in the languages that are used, and serves every page from it.

/**
 * The server writes this ahead of the script. The pack is some of the files, end to end: their addresses and sizes.
 * A language is what its paths begin with, after the base.
 * @typedef {{url: string, parts: [string, number][]}} Pack
 * @typedef {{pages: string[], notFound: string, manifest: string}} Worded In English.
 * @typedef {Worded & {id: string, base: string, languages: string[], files: string[], pack: Pack}} Release
 */
const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
const { release } = worker;
const PREFIX = `tictactoe ${worker.registration.scope} `;
const CACHE = PREFIX + release.id;

/** @type {(language: string, url: string) => string} */
const inLanguage = (language, url) => release.base + language + url.slice(release.base.length);
/** @type {(url: string) => string} */
const languageOf = (url) =>
  release.languages.find((language) => language && url.startsWith(`${release.base}${language}/`)) ?? '';
/** @type {(url: string) => string} */
const inEnglish = (url) => release.base + url.slice((release.base + languageOf(url)).length);

/** Those that this or an earlier release has kept. @returns {Promise<string[]>} */
async function keptLanguages() {
  const found = await Promise.all(
    release.languages.map((language) =>
      caches.match(inLanguage(language, release.notFound), { ignoreVary: true }),
    ),
  );
  return release.languages.filter((_, index) => found[index]);
}

/** In those languages, and those of the open pages. @returns {Promise<string[]>} */
async function everything() {
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(worker.registration.scope),
  );
  const languages = new Set([
    ...(await keptLanguages()),
    ...open.map(({ url }) => languageOf(new URL(url).pathname)),
  ]);
  const worded = [...release.pages, release.notFound, release.manifest];
  return [
    ...release.files,
    ...[...languages].flatMap((language) => worded.map((url) => inLanguage(language, url))),
  ];
}

/**
 * @param {string} url
 * @returns {Promise<[string, Response]>}
 */
async function download(url) {
  const isNotFound = inEnglish(url) === release.notFound;
  const isPage = isNotFound || release.pages.includes(inEnglish(url));
  // A versioned file is the same wherever it comes from, and the page has just fetched some.
  const response = await fetch(url, { cache: url.includes('/pkg/') ? 'default' : 'no-cache' });
  const body = await response.blob();
  // A deployment under way may still serve some of another release's pages.
  const isWhole = isPage
    ? (await body.text()).includes(release.id)
    : response.ok && !body.type.startsWith('text/html');
  if (!isWhole) throw new Error(`${url} is not from release ${release.id}`);
  // A fresh response forgets any redirect, which would fail a navigation.
  const status = isNotFound ? 404 : 200;
  return [url, new Response(body, { status, headers: response.headers })];
}

/** @returns {Promise<[string, Response][]>} */
async function downloadPack() {
  const { url, parts } = release.pack;
  const whole = await (await download(url))[1].blob();
  let end = 0;
  return parts.map(([part, size]) => [
    part,
    new Response(whole.slice(end, (end += size), 'application/wasm')),
  ]);
}

/**
 * @param {string[]} urls
 * @returns {Promise<[string, Response][]>}
 */
async function downloadAll(urls) {
  const loose = urls.filter((url) => release.pack.parts.every(([part]) => part !== url));
  const packed = loose.length < urls.length ? downloadPack() : [];
  return (await Promise.all([Promise.all(loose.map(download)), packed])).flat();
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/**
 * @param {[string, Response][]} downloads
 * @returns {Promise<void>}
 */
async function store(downloads) {
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
}

/**
 * Stores nothing until everything has arrived, so a broken update leaves no trace.
 * @returns {Promise<void>}
 */
async function install() {
  const downloads = await downloadAll(await everything());
  // After a rollback this cache exists already; making it anew keeps caches in order of age.
  await caches.delete(CACHE);
  await store(downloads);
}

/**
 * Adds a language that has just been opened. A browser, or another app on this origin, may also empty the caches.
 * @returns {Promise<void>}
 */
async function refill() {
  const wanted = await everything();
  const found = await Promise.all(wanted.map(kept));
  const missing = wanted.filter((_, index) => !found[index]);
  // If this fails, the page asks again at its next check.
  if (missing.length) await downloadAll(missing).then(store, () => {});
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
 * A path without the text that followed it where it was pasted.
 * @param {string} path
 * @returns {string}
 */
const pageName = (path) =>
  path
    .split(/[^\p{Alphabetic}\p{N}/._~@-]/u)[0]
    .toLowerCase()
    .replace(/[/._~-]+$/, '')
    .replace(/\/index\.html$/, '');

/**
 * The proper address, if `url` is a page in disguise. The rules are those of src/server/site/pasted.rs.
 * @param {URL} url
 * @returns {URL | undefined}
 */
function meantAddress({ pathname, search }) {
  // Unlike decodeURIComponent, this survives a broken escape.
  const decoded = new URLSearchParams(`path=${pathname.replace(/[&+]/g, encodeURIComponent)}`).get('path');
  const [, path = '', escapedQuery, fragment] = decoded?.match(/^([^?？#]*)[?？]?([^#]*)(.*)/s) ?? [];
  const pages = release.languages.flatMap((language) =>
    release.pages.map((page) => inLanguage(language, page)),
  );
  const page = pages.find((page) => pageName(page) === pageName(path));
  if (!page || path.includes('=')) return;
  const query = [escapedQuery, search.slice(1)].filter(Boolean).join('&');
  const address = page + (query && `?${query}`) + fragment;
  return new URL(address.replace(/\s/g, encodeURIComponent), worker.location.href);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = new URL(request.url);
  const fromAnyRelease = () => caches.match(url.pathname, { ignoreVary: true });
  const own = await kept(url.pathname);
  if (own) return own;
  if (request.mode !== 'navigate') return (await fromAnyRelease()) ?? fetch(request);
  const meant = meantAddress(url);
  if (meant && meant.pathname !== url.pathname) return Response.redirect(meant);
  // Once the server has moved on, an emptied cache cannot refill, but the waiting release is whole.
  return fetch(request).catch(async () => (await fromAnyRelease()) ?? standIn(url));
}

/**
 * For an address that was not kept, without a network: its page in a language that was, or else the 404 page.
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function standIn({ pathname, search }) {
  const [languages, own] = [await keptLanguages(), languageOf(pathname)];
  const language = languages.includes(own) ? own : (languages.at(-1) ?? own);
  // With `lang`, or the page would move on to the saved language again.
  const query = `${search ? `${search}&` : '?'}lang=${language.slice(1) || 'en'}`;
  if (language !== own && release.pages.includes(inEnglish(pathname)))
    return Response.redirect(inLanguage(language, inEnglish(pathname)) + query);
  return (await kept(inLanguage(language, release.notFound))) ?? Response.error();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
// So that the very first page can already load its on-demand files offline.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
worker.addEventListener('message', (event) => {
  if (event.data?.activate) worker.skipWaiting();
  if (event.data?.running === release.id) event.waitUntil(refill().then(dropOlderReleases));
});
