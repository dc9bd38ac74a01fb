// The picker's links keep up with the address and remember the choice. A reader who prefers another language is offered it.
import { byId } from './elements.js';
import { saveLook, savedLook } from './look.js';
import { isInstalled, preferredLanguage } from './preferred-language.js';
import { shield } from './shield.js';

/** In the tab's storage. */
const DECLINED_KEY = 'tictactoe.language-declined';

/** @returns {boolean} */
function wasDeclined() {
  try {
    return DECLINED_KEY in sessionStorage;
  } catch {
    return false;
  }
}

/** @type {(link: HTMLAnchorElement) => void} */
function keepUp(link) {
  link.search = location.search.replace(/[?&]lang=[^&]*$/, '');
  link.hash = location.hash;
}

/** @type {(link: HTMLAnchorElement) => void} */
function choose(link) {
  saveLook({ language: link.lang });
  // Where the choice can't be saved, `lang` keeps the page from moving on again.
  if (savedLook().language !== link.lang) link.search += `${link.search && '&'}lang=${link.lang}`;
}

/** The service worker would show a language that it has kept in place of one that it can't get. @type {(link: HTMLAnchorElement) => Promise<void>} */
async function openIfReachable(link) {
  const picker = /** @type {HTMLDetailsElement} */ (byId('languages'));
  const kept = await caches.match(link.pathname, { ignoreVary: true });
  if (kept || (await fetch(link.pathname, { method: 'HEAD' }).catch(() => false))) {
    choose(link);
    return location.assign(link.href);
  }
  picker.open = true;
  picker.querySelector('p')?.remove();
  link.after(
    Object.assign(document.createElement('p'), { role: 'alert', textContent: picker.dataset.offline }),
  );
}

/** @type {(to: HTMLAnchorElement) => void} */
function offer(to) {
  const { lang, href, dataset } = to;
  const box = Object.assign(byId('language-offer'), { lang, hidden: false });
  const [link, decline] = /** @type {HTMLElement[]} */ ([...box.children]);
  Object.assign(link, { href, textContent: dataset.offer }).onclick = (click) => {
    click.preventDefault();
    to.click();
  };
  decline.setAttribute('aria-label', String(dataset.decline));
  decline.onclick = () => {
    box.hidden = true;
    shield();
    byId('main').focus({ preventScroll: true });
    // A link in a third language should not undo a choice.
    if (!savedLook().language) return saveLook({ language: document.documentElement.lang });
    try {
      sessionStorage[DECLINED_KEY] = '';
    } catch {
      // It then holds for this page only.
    }
  };
}

/** @returns {void} */
export function offerLanguages() {
  const picker = byId('languages');
  const links = [...picker.querySelectorAll('a')];
  picker.addEventListener('toggle', () => links.forEach(keepUp));
  for (const link of links) {
    link.onclick = (click) => {
      keepUp(link);
      if (!navigator.serviceWorker?.controller || click.ctrlKey || click.metaKey || click.shiftKey)
        return choose(link);
      click.preventDefault();
      openIfReachable(link);
    };
  }
  // The languages share one app, whose start a later visit can change. So installing is choosing.
  const keep = () => saveLook({ language: document.documentElement.lang });
  addEventListener('appinstalled', keep);
  if (isInstalled() && !savedLook().language) keep();
  const preferred = preferredLanguage(links.map(({ lang }) => lang));
  const other = links.find(({ lang }) => lang === preferred && lang !== document.documentElement.lang);
  if (other && !wasDeclined()) offer(other);
}
