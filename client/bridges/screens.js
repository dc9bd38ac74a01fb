// Looks after the finger and the focus, on a page whose controls come and go.

/** @type {Element | undefined} */
let lastFocused;
addEventListener('focusin', ({ target }) => (lastFocused = /** @type {Element} */ (target)));

/** @type {(element: Element) => boolean} */
const isShown = (element) => element.getClientRects().length > 0;

/** @type {(selector: string) => void} */
function focusShown(selector) {
  if (document.querySelector('dialog[open]')) return;
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).find(isShown)?.focus();
}

/**
 * If the focused control is about to go, the first of those that `selector` finds takes its place.
 * @type {(selector: string) => void}
 */
export function keepFocus(selector) {
  setTimeout(() => lastFocused && !isShown(lastFocused) && focusShown(selector));
}

/** For what needs the player at once, and so closes any dialog. @type {(selector: string) => void} */
export function takeFocus(selector) {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  setTimeout(() => focusShown(selector));
}

/** Also keeps the second half of a double tap off whatever is now under it. @type {(selector: string) => void} */
export function changeScreen(selector) {
  dispatchEvent(new Event('screen-changed'));
  keepFocus(selector);
}

/** A field that is being typed in is left alone. @type {(selector: string, text: string) => void} */
export function fillFields(selector, text) {
  for (const field of document.querySelectorAll(selector))
    if (field !== document.activeElement) /** @type {HTMLInputElement} */ (field).value = text;
}
