// Follows this browser's rooms for the header's badge, while the page is in view.
import { showWaitingTurns } from '../bridges/badge.js';
import { closeSocket, openSocket, send } from '../bridges/socket.js';
import { countAwaited } from '../startup/awaited-seats.js';

const badge = /** @type {HTMLAnchorElement} */ (document.getElementById('turns'));
const MOST_LOOKED_AT = 100;

/** @returns {import('../startup/awaited-seats.js').Seat[]} */
function savedSeats() {
  try {
    return [...JSON.parse(localStorage['tictactoe.rooms']).seats].slice(0, MOST_LOOKED_AT);
  } catch {
    return [];
  }
}

/** @type {(event: string, text?: unknown) => void} */
function hear(event, text) {
  if (event === 'open' || event === 'in-view')
    send(
      JSON.stringify({
        type: 'look',
        protocol: 1,
        follow: true,
        rooms: savedSeats().map(({ room }) => room),
      }),
    );
  // Nothing here is worth asking again and again of a server that has no rooms, or no way to them.
  if (['blocked', 'unrecognized', 'absent'].includes(event)) closeSocket();
  const rooms = event === 'message' && JSON.parse(String(text)).rooms;
  if (!rooms) return;
  const count = countAwaited(savedSeats(), rooms);
  showWaitingTurns(count, count);
  dispatchEvent(new CustomEvent('rooms-heard', { detail: text }));
}

/** For when the page has loaded, or has come into view or left it. @returns {void} */
export function followTurns() {
  closeSocket();
  if (!savedSeats().length) showWaitingTurns(0, 0);
  else if (!document.hidden && navigator.onLine) openSocket(String(badge.dataset.socket), hear);
}
