// Safari gives an installed app storage of its own, so its first visit offers a way to bring a score over.
import { byId } from '../startup/elements.js';
import { hasPlayed } from '../startup/real-table.js';
import { shield } from '../startup/shield.js';

/** Once it is there, the offer has been turned down. */
const DECLINED_KEY = 'tictactoe.restore-declined';

/** @returns {void} */
export function offerRestore() {
  if (!(/** @type {{standalone?: boolean}} */ (navigator).standalone) || document.getElementById('backup'))
    return;
  const offer = byId('fresh-install');
  try {
    offer.hidden = hasPlayed() || DECLINED_KEY in localStorage;
  } catch {
    // Blocked storage could take no backup.
  }
  byId('fresh-install-decline').onclick = () => {
    offer.hidden = true;
    shield();
    byId('main').focus({ preventScroll: true });
    localStorage[DECLINED_KEY] = '';
  };
}
