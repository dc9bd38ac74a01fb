// The picker's links keep up with the address and remember the choice. A reader who prefers another language is offered it.
import { byId } from './elements.js';
import { saveLook, savedLook } from './look.js';
import { preferredLanguage } from './preferred-language.js';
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
  // Where the choice can't be saved, `lang` keeps an invitation from moving on again.
  link.search = location.search + (location.search && 'invites' in link.dataset ? '&lang=en' : '');
  link.hash = location.hash;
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
    link.onclick = () => {
      keepUp(link);
      saveLook({ language: link.lang });
    };
  }
  const preferred = preferredLanguage(links.map(({ lang }) => lang));
  const other = links.find(({ lang }) => lang === preferred && lang !== document.documentElement.lang);
  if (other && !wasDeclined()) offer(other);
}
