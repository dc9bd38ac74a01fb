// Fills in Share with the game as it is set up: its link, and the frame for another site.
import { handOver } from '../bridges/share.js';
import { byId } from './elements.js';

/** @type {(field: HTMLTextAreaElement) => string} */
function textFor({ dataset: { path, title } }) {
  const query = document.querySelector('[data-shared]')?.getAttribute('data-shared');
  const src = `${byId('island').dataset.origin ?? location.origin}${path}?${query}`;
  if (!title) return src;
  // In a document of its own, which loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  return Object.assign(frame, { src, title, width: 320, height: 460 }).outerHTML;
}

/** @returns {void} */
export function offerSharing() {
  const outcome = /** @type {HTMLElement | null} */ (document.querySelector('#share [role=alert]'));
  if (!outcome) return;
  for (const field of byId('share').querySelectorAll('textarea')) {
    addEventListener('dialog-opened', () => {
      field.value = textFor(field);
      outcome.textContent = '';
    });
    const copy = /** @type {HTMLElement} */ (field.parentElement?.nextElementSibling);
    copy.onclick = async () => {
      outcome.textContent = '';
      const isCopied = await handOver(field.value, false);
      outcome.textContent = outcome.dataset[isCopied ? 'copied' : 'failed'] ?? '';
      if (!isCopied) field.select();
    };
  }
}
