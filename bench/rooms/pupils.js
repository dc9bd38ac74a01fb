// Programs that host a tournament or play in one. They come back after any outage, and note what they are told.
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { socketUrl, waiter } from './seats.js';

/**
 * @typedef {object} Notes What all the players have seen.
 * @property {boolean} isOver
 * @property {Map<string, number>} sent When each move left, by its room and number.
 * @property {number[]} delays From then until the opponent had it.
 * @property {number[]} waits From the end of a round until the next.
 * @property {number} lostMoves
 */

const THINKING_MS = [500, 2500];
const RETRY_MS = 250;

/** @type {(host: import('./seats.js').Host, notes: Notes, greeting: () => object, hear: (message: any, send: (message: object) => void, bytes: number) => void) => {send: (message: object) => void}} */
function stayConnected(host, notes, greeting, hear) {
  let socket;
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  (function connect() {
    if (notes.isOver) return;
    socket = new WebSocket(socketUrl(host));
    socket.on('open', () => send({ protocol: 1, ...greeting() }));
    socket.on('error', () => {});
    socket.on('close', () => setTimeout(connect, RETRY_MS * (1 + Math.random())));
    socket.on('message', (text) => {
      const message = JSON.parse(text);
      if (message.type === 'ping') send({ type: 'pong' });
      hear(message, send, text.length);
    });
  })();
  return { send };
}

/** @type {(host: import('./seats.js').Host, notes: Notes) => Promise<{view: () => any, order: (order: string, until: (view: any) => boolean) => Promise<void>}>} */
export async function teacher(host, notes) {
  const [secret, changes] = [randomUUID(), waiter()];
  let view;
  const greeting = () =>
    view ? { type: 'attend', code: view.code, secret } : { type: 'host', game: 'classic', secret };
  const { send } = stayConnected(
    host,
    notes,
    greeting,
    (message) => message.type === 'tournament' && ((view = message), changes.check()),
  );
  await changes.until(() => view);
  return {
    view: () => view,
    async order(order, until) {
      const again = setInterval(send, 1000, { type: 'order', order });
      send({ type: 'order', order });
      await changes.until(() => until(view));
      clearInterval(again);
    },
  };
}

/** It plays at random. @type {(host: import('./seats.js').Host, notes: Notes, code: string, name: string) => Promise<{bytes: number, rounds: Map<string, any>}>} */
export async function pupil(host, notes, code, name) {
  const [secret, changes, self] = [randomUUID(), waiter(), { bytes: 0, rounds: new Map(), hasJoined: false }];
  let [timer, freeSince] = [];
  function see(view, send) {
    const { room, round, moves, legal, you, turn, ending } = view;
    const [before, now] = [self.rounds.get(room), performance.now()];
    self.rounds.set(room, view);
    if (!before && freeSince) notes.waits.push(now - freeSince);
    if (ending && !before?.ending) freeSince = now;
    notes.lostMoves += Number(!moves.join().startsWith(before?.moves.join() ?? ''));
    const sent = notes.sent.get(`${room} ${moves.length}`);
    if (sent && turn === you && moves.length > before?.moves.length) notes.delays.push(now - sent);
    clearTimeout(timer);
    if (ending || turn !== you) return;
    const number = moves.length + 1;
    const play = () => {
      notes.sent.set(`${room} ${number}`, performance.now());
      send({ type: 'move', round, number, move: legal[Math.floor(Math.random() * legal.length)] });
    };
    timer = setTimeout(play, THINKING_MS[0] + Math.random() * (THINKING_MS[1] - THINKING_MS[0]));
  }
  stayConnected(
    host,
    notes,
    () => ({ type: 'attend', code, secret }),
    (message, send, bytes) => {
      if (self.rounds.size) self.bytes += bytes;
      if (message.type === 'room') see(message, send);
      if (message.role === 'visitor') send({ type: 'join', person: { name } });
      if (message.role === 'resting') send({ type: 'ready' });
      self.hasJoined ||= message.role === 'free';
      changes.check();
    },
  );
  await changes.until(() => self.hasJoined);
  return self;
}
