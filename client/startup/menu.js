// The header's menu opens without scripts. This closes it as a menu is expected to close.
import { byId } from './elements.js';
import { shield } from './shield.js';

/** @returns {void} */
export function closeMenuWhenLeft() {
  const menu = /** @type {HTMLDetailsElement} */ (byId('menu'));
  menu.ontoggle = () => menu.open || shield();
  menu.onkeydown = (event) => {
    if (!menu.open) return;
    // The board's keys are not meant.
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  };
  byId('main').addEventListener('focusin', ({ target }) => target === byId('main') || (menu.open = false));
  addEventListener('pagehide', () => (menu.open = false));
}
