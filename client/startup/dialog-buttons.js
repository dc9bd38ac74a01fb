// The buttons that open dialogs. With scripts off, a recent browser follows their `commandfor` itself.
import { openDialog } from '../bridges/dialog.js';
import { byId } from './elements.js';

/** @returns {void} */
export function offerDialogs() {
  const more = /** @type {HTMLDialogElement | null} */ (document.getElementById('more'));
  // First, as what they do shows on the table.
  for (const tool of more?.querySelectorAll('.tool') ?? [])
    tool.addEventListener('click', () => more?.close(), true);
  for (const button of document.querySelectorAll('[commandfor]')) {
    button.addEventListener('click', (click) => {
      click.preventDefault();
      openDialog(/** @type {HTMLDialogElement} */ (byId(String(button.getAttribute('commandfor')))));
    });
  }
}
