// Joins the theme and numbering controls, wherever they are, to the saved look.
import { LOOK_KEY, savedLook, show } from './look.js';

const VERSION = 1;
const page = document.documentElement;

/** @type {(name: string) => NodeListOf<any>} */
const named = (name) => document.querySelectorAll(`[name=${name}]`);
const shown = () => ({ theme: page.dataset.theme, numbered: 'numbered' in page.dataset });

/** @type {(look: import('./look.js').Look) => void} */
function showEverywhere(look) {
  show(look);
  const { theme, numbered } = shown();
  named('theme').forEach((radio) => (radio.checked = radio.value === theme));
  named('numbered').forEach((box) => (box.checked = numbered));
  ['light', 'dark'].forEach((scheme, index) => {
    const chosen = scheme === theme ? 'all' : 'not all';
    named('theme-color')[index].media = theme === 'system' ? `(prefers-color-scheme: ${scheme})` : chosen;
  });
}

/** @returns {void} */
export function offerLooks() {
  showEverywhere(savedLook());
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => showEverywhere(savedLook()));
  addEventListener('change', ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name !== 'theme' && name !== 'numbered') return;
    showEverywhere({ ...shown(), [name]: name === 'theme' ? value : checked });
    try {
      if (!(Number(savedLook().version) > VERSION))
        localStorage[LOOK_KEY] = JSON.stringify({ version: VERSION, ...shown() });
    } catch {
      // The choice then holds for this page only.
    }
  });
}
