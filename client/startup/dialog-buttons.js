// The buttons that open dialogs. With scripts off, a recent browser follows their `commandfor` itself.
import { openDialog } from '../bridges/dialog.js';
import { byId } from './elements.js';

/** @returns {void} */
export function offerDialogs() {
  const more = /** @type {HTMLDialogElement | null} */ (document.getElementById('more'));
  // First, as what they do shows on the table.
  for (const tool of more?.querySelectorAll('.tool') ?? [])
    tool.addEventListener('click', () => more?.close(), true);
  listenToOpeners();
  // The wasm may draw a heading, and its button, anew.
  const heading = document.querySelector('.heading');
  if (heading) new MutationObserver(listenToOpeners).observe(heading, { childList: true });
}

/** On each button: with one listener for the whole page, Orca calls a dialog's text clickable. @returns {void} */
function listenToOpeners() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[commandfor]'))) {
    button.onclick = (click) => {
      click.preventDefault();
      openDialog(/** @type {HTMLDialogElement} */ (byId(String(button.getAttribute('commandfor')))));
    };
  }
}
