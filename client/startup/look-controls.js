// Joins the theme and numbering controls, wherever they are, to the saved look.
import { saveLook, savedLook, show, shownLook } from './look.js';

/** @type {(name: string) => NodeListOf<any>} */
const named = (name) => document.querySelectorAll(`[name=${name}]`);

/** @type {(look: import('./look.js').Look) => void} */
function showEverywhere(look) {
  show(look);
  const { theme, numbered } = shownLook();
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
    showEverywhere({ ...shownLook(), [name]: name === 'theme' ? value : checked });
    saveLook({});
  });
}
