// Starts the page's wasm at once, reports a failed load, and marks the page ready.
import { offerDialogs } from '../startup/dialog-buttons.js';
import { followErasure } from '../startup/erasure.js';
import { awakenFigures } from '../startup/figures.js';
import { offerRestore } from '../offline/fresh-install.js';
import { offerFullScreen } from '../startup/full-screen.js';
import { offerInstall } from '../offline/install.js';
import { noticeKeyboard } from '../startup/keyboard.js';
import { awakenLadder } from '../startup/ladder.js';
import { offerLanguages } from '../startup/languages.js';
import { letFocusedControlsLinger } from '../startup/linger.js';
import { hydrate } from '../startup/load-wasm.js';
import { offerLooks } from '../startup/look-controls.js';
import { closeMenusWhenLeft } from '../startup/menu.js';
import { forgetOfflineCopy, keepForOffline } from '../offline/offline-copy.js';
import { persistWhenWorthIt } from '../startup/persist.js';
import { offerPrinting } from '../startup/printing.js';
import { offerSharing } from '../startup/share-dialog.js';
import { shieldClosingDialogs } from '../startup/shield.js';
import { watchWaitingTurns } from '../startup/waiting-turns.js';

const page = document.documentElement;

/** @returns {Promise<void>} */
function markReady() {
  page.dataset.ready = '';
  // Someone else's error, such as an extension's, may have passed for ours.
  delete page.dataset.failed;
  watchWaitingTurns();
  awakenLadder();
  return keepForOffline();
}

/**
 * @param {unknown} error
 * @returns {Promise<void>}
 */
async function reportFailure(error) {
  console.warn('The game could not start in the browser.', error);
  // The forms can still play through the server, but not past a cache that ignores their query.
  // A download that was merely cut short is no reason to give up working offline.
  const isLasting = typeof WebAssembly !== 'object' || error instanceof WebAssembly.CompileError;
  if (isLasting) await forgetOfflineCopy().catch(() => {});
  dispatchEvent(new Event('wasm-failed'));
}

offerInstall();
offerRestore();
shieldClosingDialogs();
hydrate()
  .then(markReady, reportFailure)
  // Blocked storage and plain http have no service worker; the game works online without one.
  .catch(() => {});
offerLooks();
offerLanguages();
offerDialogs();
offerSharing();
offerPrinting();
offerFullScreen();
closeMenusWhenLeft();
awakenFigures();
noticeKeyboard();
letFocusedControlsLinger();
persistWhenWorthIt();
followErasure();
