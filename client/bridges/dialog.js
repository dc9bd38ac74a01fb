// Opens a modal dialog.
//
// Opening or closing one takes the focused element out of the accessibility tree. Orca then keeps
// quiet about the next element to get the focus, unless that is a dialog.

/** Long enough for a screen reader to get two focus events in place of one. */
const REFOCUS_MS = 150;

/** @type {(element: Element | null) => void} */
const focusInPlace = (element) => /** @type {HTMLElement} */ (element)?.focus({ preventScroll: true });

/** @type {(dialog: HTMLDialogElement) => void} */
export function openDialog(dialog) {
  const [opener, main] = [document.activeElement, document.getElementById('main')];
  // By way of `main`, so that Orca announces the opener and hands the keys back.
  dialog.onclose = () => {
    // The event comes late: by then another dialog, or a command, may have taken the focus.
    if (![opener, document.body].includes(document.activeElement)) return;
    focusInPlace(main);
    setTimeout(() => {
      // What the dialog did may have named another control for the focus.
      const heir = /** @type {HTMLElement | null} */ (document.querySelector('[data-heir]'));
      delete heir?.dataset.heir;
      if (document.activeElement === main) heir?.focus();
      if (document.activeElement === main && !opener?.closest('[hidden]')) focusInPlace(opener);
      // What the dialog did may have taken its opener away.
      if (document.activeElement === main && opener !== main) dispatchEvent(new Event('opener-gone'));
    }, REFOCUS_MS);
  };
  dialog.showModal();
  focusInPlace(dialog);
  dispatchEvent(new Event('dialog-opened'));
}
