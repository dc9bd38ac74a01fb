// Keeps the second half of a double tap from reaching what lay beneath a thing that has just closed.

const SHIELD_MS = 400;

let usingPointer = false;

/**
 * Covers the page for a moment, unless the last input was a key. Only hit testing meets the cover,
 * so keys and screen readers are never held up.
 * @returns {void}
 */
export function shield() {
  if (!usingPointer) return;
  const cover = document.createElement('div');
  cover.ariaHidden = 'true';
  cover.style.cssText = 'position:fixed;inset:0;z-index:9';
  // A press would move the focus.
  cover.onmousedown = (event) => event.preventDefault();
  // While a dialog is open, taps pass through everything outside it.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(cover);
  // An empty animation runs on the screen's own clock, and under reduced motion too.
  cover.animate(null, SHIELD_MS).onfinish = () => cover.remove();
}

/** @returns {void} */
export function shieldClosingDialogs() {
  // Not `click`: a listener for that makes screen readers call the whole page "clickable".
  addEventListener('pointerdown', () => (usingPointer = true), true);
  addEventListener('keydown', () => (usingPointer = false), true);
  for (const change of ['screen-changed', 'dialog-opened']) addEventListener(change, shield);
  // The `close` event is too late where a backdrop closes on pointer-up, ahead of that tap's click.
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target instanceof HTMLDialogElement && !target.open)) shield();
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] });
}
