// Asks which of this browser's rooms are waiting for it: once now, and whenever the page comes back into view.
import { showWaitingTurns } from '../bridges/badge.js';

/** @typedef {{room: string, you: string}} Seat */

const badge = /** @type {HTMLAnchorElement} */ (document.getElementById('turns'));
const MOST_LOOKED_AT = 100;

/** As src/state/online/seats.rs has them. @returns {Seat[]} */
function savedSeats() {
  try {
    return [...JSON.parse(localStorage['tictactoe.rooms']).seats].slice(0, MOST_LOOKED_AT);
  } catch {
    return [];
  }
}

/** @returns {void} */
export function askAboutTurns() {
  const seats = savedSeats();
  if (!seats.length) return showWaitingTurns(0, 0);
  if (!navigator.onLine) return;
  const socket = new WebSocket(location.origin.replace('http', 'ws') + badge.dataset.socket);
  socket.onopen = () =>
    socket.send(JSON.stringify({ type: 'look', protocol: 1, rooms: seats.map(({ room }) => room) }));
  socket.onmessage = ({ data }) => {
    socket.close();
    /** @type {{rooms?: {room: string, awaits: string}[]}} */
    const { rooms } = JSON.parse(data);
    if (!rooms) return;
    const { length } = rooms.filter(({ room, awaits }) =>
      seats.some((seat) => seat.room === room && seat.you === awaits),
    );
    showWaitingTurns(length, length);
    dispatchEvent(new CustomEvent('rooms-heard', { detail: data }));
  };
}
