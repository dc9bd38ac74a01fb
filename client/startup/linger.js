// Keeps a control that had the keyboard's focus in the accessibility tree for a moment after it is hidden.
//
// If it has gone by the time that Orca hears where the focus went, Orca says nothing of the new place
// and keeps the board's keys for itself.

const LINGER_MS = 1500;

/** Those that have the focus, or had it a moment ago. @type {Set<Element>} */
const recent = new Set();

/** @type {(part: HTMLElement) => void} */
function linger(part) {
  part.dataset.leaving = '';
  const leave = () => delete part.dataset.leaving;
  setTimeout(leave, LINGER_MS);
  // The player has gone on, and Tab must not reach it.
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, leave, { capture: true, once: true });
  // As the browser would have done.
  requestAnimationFrame(
    () => part.hidden && /** @type {HTMLElement} */ (part.querySelector(':focus') ?? part).blur(),
  );
}

/** @returns {void} */
export function letFocusedControlsLinger() {
  addEventListener('focusin', (event) => {
    const control = /** @type {Element} */ (event.target);
    if (control.matches(':focus-visible')) recent.add(control);
  });
  addEventListener('focusout', (event) => {
    const control = /** @type {Element} */ (event.target);
    setTimeout(() => control === document.activeElement || recent.delete(control), LINGER_MS);
  });
  new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      const part = /** @type {HTMLElement} */ (target);
      if (part.hidden && oldValue === null && [...recent].some((control) => part.contains(control)))
        linger(part);
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['hidden'], attributeOldValue: true });
}
