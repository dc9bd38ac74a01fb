// Inlined in exported pages, whose other scripts cannot load at the wrong base: it says so there.
const notice = /** @type {HTMLElement} */ (document.getElementById('wrong-base'));
const { base, route = '', probe = '' } = notice.dataset;
const folder = location.pathname.replace(/\/(index\.html)?$/, '');
if (folder !== base + route) {
  // Some hosts answer any address with a page, which works as long as its files are in place.
  const file = await fetch(probe).catch(() => null);
  notice.hidden = Boolean(file?.ok && !file.headers.get('content-type')?.includes('html'));
  notice.querySelector('code')?.append(folder.replace(new RegExp(`${route}$`), '') || '/');
}

export {};
