// Loads the wasm of an analysis's Paste and Export dialogs, once either opens. An early Open waits for it.
import { loadOnDemand } from '../startup/load-wasm.js';

const root = /** @type {HTMLElement} */ (document.getElementById('records'));
/** @type {Promise<boolean> | undefined} */
let loading;
let isLoaded = false;

/** @type {(text?: string) => void} */
function say(text = '') {
  for (const alert of root.querySelectorAll('[role=alert]')) alert.textContent = text;
}

/** @returns {Promise<boolean>} Whether it has started. */
async function start() {
  say(root.dataset.loading);
  isLoaded = await loadOnDemand(root);
  say(isLoaded ? '' : root.dataset.failure);
  if (!isLoaded) loading = undefined;
  return isLoaded;
}

addEventListener('dialog-opened', () => root.querySelector('[open]') && (loading ??= start()));
root.querySelector('#paste form')?.addEventListener('submit', async (submit) => {
  if (isLoaded) return;
  submit.preventDefault();
  const form = /** @type {HTMLFormElement} */ (submit.target);
  if ((await (loading ??= start())) && form.closest('[open]')) form.requestSubmit();
});
root.querySelector('[value=close]')?.addEventListener('click', () => root.querySelector('dialog')?.close());
