// The buttons that open dialogs. With scripts off, a recent browser follows their `commandfor` itself.
import { openDialog } from '../bridges/dialog.js';
import { byId } from './elements.js';

/** @returns {void} */
export function offerDialogs() {
  const more = /** @type {HTMLDialogElement | null} */ (document.getElementById('more'));
  // First, as what they do shows on the table.
  for (const tool of more?.querySelectorAll('.tool') ?? [])
    tool.addEventListener('click', () => more?.close(), true);
  // The wasm may draw a heading, and its button, anew.
  addEventListener('click', (click) => {
    const id = /** @type {Element} */ (click.target).closest?.('[commandfor]')?.getAttribute('commandfor');
    if (!id) return;
    click.preventDefault();
    openDialog(/** @type {HTMLDialogElement} */ (byId(id)));
  });
}
