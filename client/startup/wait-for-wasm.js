// Until the wasm has started, says that it is loading and keeps forms from being submitted.
import { keepChoices } from './early-choices.js';
import { hasPlayed } from './real-table.js';

const PATIENCE_MS = 1000;

/**
 * @param {boolean} isRealTable Whether the server drew what the wasm will take over.
 * @param {import('./kept-taps.js').KeptTaps} [kept] Where taps go meanwhile, on a page that keeps them.
 * @returns {void}
 */
export function waitForWasm(isRealTable, kept) {
  const [page, waiting] = [document.documentElement, new AbortController()];
  const loading = Object.assign(document.createElement('p'), {
    className: 'note loading',
    role: 'none',
    textContent: document.currentScript?.dataset.loading,
  });

  /** @type {(type: string, listener: (event: Event) => void) => void} */
  const whileWaiting = (type, listener) =>
    addEventListener(type, listener, { capture: true, signal: waiting.signal });

  /** @type {(() => void)[]} */
  const replays = kept?.replays ?? [];
  const openWaitingDialog = keepChoices(whileWaiting, replays, (field) => kept?.chooseOpponent(field));

  function stopWaiting() {
    waiting.abort();
    loading.remove();
    delete page.dataset.stale;
    delete page.dataset.unscored;
    delete page.dataset.guessed;
  }

  function playThroughServer() {
    stopWaiting();
    page.dataset.failed = '';
    kept?.submit();
    openWaitingDialog();
  }

  // A page that is about to enter a room, a tournament or a lesson shows its table, and not the way there.
  if (!isRealTable) page.dataset.stale = /\b(room|code|lesson)\b/i.test(location.search) ? 'table' : '';
  // The server knows no score.
  if (hasPlayed()) page.dataset.unscored = '';
  setTimeout(
    () => waiting.signal.aborted || document.querySelector('[role=status]')?.append(loading),
    PATIENCE_MS,
  );
  whileWaiting('submit', (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method === 'dialog') return;
    event.preventDefault();
    const opponents = /** @type {HTMLDialogElement | null} */ (form.closest('#opponent'));
    if (opponents) opponents.close();
    else kept?.add(/** @type {HTMLButtonElement} */ (/** @type {SubmitEvent} */ (event).submitter));
  });
  whileWaiting('wasm-started', () => {
    stopWaiting();
    for (const replay of replays) replay();
    kept?.clear();
    openWaitingDialog();
  });
  whileWaiting('wasm-failed', playThroughServer);
  // boot.js itself may be what fails to arrive, or to run.
  whileWaiting('error', ({ target }) => {
    if (target === window || target instanceof HTMLScriptElement) playThroughServer();
  });
}
