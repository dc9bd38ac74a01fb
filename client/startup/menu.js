// The header's menus open without scripts. This closes them as a menu is expected to close.
import { byId } from './elements.js';
import { shield } from './shield.js';

/** @returns {void} */
export function closeMenusWhenLeft() {
  const menus = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll('.masthead details')]);
  /** @type {(kept?: unknown) => void} */
  const closeAllBut = (kept) => menus.forEach((menu) => (menu.open &&= menu === kept));
  for (const menu of menus) {
    menu.ontoggle = () => (menu.open ? closeAllBut(menu) : menus.some(({ open }) => open) || shield());
    menu.onkeydown = (event) => {
      if (!menu.open) return;
      // The board's keys are not meant.
      event.stopPropagation();
      if (event.key !== 'Escape') return;
      menu.open = false;
      menu.querySelector('summary')?.focus();
    };
  }
  byId('main').addEventListener('focusin', ({ target }) => target === byId('main') || closeAllBut());
  for (const type of ['pagehide', 'dialog-opened']) addEventListener(type, closeAllBut);
}
