// Looks after the finger and the focus, on a page whose controls come and go.

/** @type {Element | undefined} */
let lastFocused;
addEventListener('focusin', ({ target }) => (lastFocused = /** @type {Element} */ (target)));

/** @type {(element: Element) => boolean} */
const isShown = (element) => !element.closest('[hidden]') && element.getClientRects().length > 0;

/** @type {(selector: string) => void} */
function focusShown(selector) {
  if (document.querySelector('dialog[open]')) return;
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).find(isShown)?.focus();
}

let home = '';

/** @returns {void} */
function rescueFocus() {
  if (lastFocused && !isShown(lastFocused)) focusShown(home);
}
addEventListener('opener-gone', () => focusShown(home));

/**
 * Whenever the focused control goes, the first of those that `selector` finds takes its place.
 * @type {(selector: string) => void}
 */
export function setHome(selector) {
  home = selector;
  setTimeout(rescueFocus);
}

/** For what needs the player at once, and so closes any dialog. @type {(selector: string) => void} */
export function takeFocus(selector) {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  setTimeout(() => focusShown(selector));
}

/** A field that is being typed in is left alone. @type {(selector: string, text: string) => void} */
export function fillFields(selector, text) {
  for (const field of document.querySelectorAll(selector))
    if (field !== document.activeElement) /** @type {HTMLInputElement} */ (field).value = text;
}
