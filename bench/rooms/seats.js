// Two players in a new room, on our server or on boardgame.io's, behind one interface.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import WebSocket from 'ws';
import { freePort } from '../../end2end/support/ports.js';
import { startServer } from '../../end2end/support/server.js';

/**
 * @typedef {{url: string, pid: number, stop: (signal?: NodeJS.Signals) => Promise<unknown>}} Host
 * @typedef {object} Seat
 * @property {(number: number, square: string) => void} play
 * @property {(count: number) => Promise<void>} seen Resolves once this socket has been told of that many moves.
 * @property {() => void} leave
 * @typedef {{start: () => Promise<Host>, seat: (hosts: Host[]) => Promise<Seat[]>}} Rival
 */

/** A draw, so that every round has nine moves. */
export const ROUND = [...'123546879'];
/** All the load comes from one address. */
export const LIFTED_LIMITS = ['sockets-per-address', 'new-rooms-per-minute', 'rooms'].flatMap((limit) => [
  `--max-${limit}`,
  '1000000',
]);

/** Lets one caller at a time wait for something to hold. @returns {{check: () => void, until: (holds: () => unknown) => Promise<void>}} */
export function waiter() {
  let check = () => {};
  return {
    check: () => check(),
    until: (holds) => new Promise((resolve) => (check = () => holds() && resolve())()),
  };
}

/** @type {(host: Host) => string} */
export const socketUrl = (host) => `${host.url.replace('http', 'ws')}/online/socket`;

/** @type {(host: Host, first: object, start?: () => Promise<unknown>) => Promise<Seat & {view: () => any, say: (message: object, until: () => unknown) => Promise<void>, until: (holds: () => unknown) => Promise<void>}>} */
export async function ourSeat(host, first, start) {
  const [socket, changes] = [new WebSocket(socketUrl(host)), waiter()];
  const send = (message) => socket.send(JSON.stringify(message));
  const say = (message, until) => (send(message), changes.until(until));
  let view;
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    if (message.type === 'ping') return send({ type: 'pong' });
    if (message.type === 'seeking') return;
    if (message.type !== 'room') throw new Error(String(text));
    view = message;
    changes.check();
  });
  await once(socket, 'open');
  await start?.();
  await say({ protocol: 1, ...first }, () => view);
  return {
    say,
    until: changes.until,
    view: () => view,
    play: (number, move) => send({ type: 'move', round: 1, number, move }),
    seen: (count) => changes.until(() => view.moves.length >= count),
    leave: () => socket.close(),
  };
}

/** @type {(flags?: string[], clock?: number) => Rival} */
export const ours = (flags = [], clock = undefined) => ({
  start: () => startServer({ flags: [...LIFTED_LIMITS, ...flags] }),
  async seat(hosts) {
    const x = await ourSeat(hosts[0], { type: 'create', game: 'classic', secret: randomUUID(), clock });
    const o = await ourSeat(hosts.at(-1), { type: 'enter', room: x.view().room });
    await o.say({ type: 'join', secret: randomUUID() }, () => o.view().you);
    return [x, o];
  },
});

/** Speaks its protocol directly: its own client would take the CPU. @type {(host: Host, match: string, playerID: string) => Promise<Seat>} */
async function theirSeat(host, match, playerID) {
  const socket = io(`${host.url}/classic`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  const [changes, credentials] = [waiter(), randomUUID()];
  let moves = -1;
  socket.on('sync', (_, { state }) => ((moves = state._stateID), changes.check()));
  socket.on('update', (_, state) => ((moves = state._stateID), changes.check()));
  socket.emit('sync', match, playerID, credentials, 2);
  await changes.until(() => moves >= 0);
  return {
    play(number, square) {
      const payload = { type: 'play', args: [Number(square) - 1], playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, number - 1, match, playerID);
    },
    seen: (count) => changes.until(() => moves >= count),
    leave: () => socket.close(),
  };
}

/** @type {Rival} */
export const boardgame = {
  async start() {
    const [script, port] = [
      fileURLToPath(new URL('../baselines/boardgame.cjs', import.meta.url)),
      await freePort(),
    ];
    const env = { ...process.env, NODE_ENV: 'production' };
    const child = spawn(process.execPath, [script, String(port)], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await once(child.stdout, 'data');
    return {
      url: `http://127.0.0.1:${port}`,
      pid: child.pid,
      stop: () => (child.kill(), once(child, 'exit')),
    };
  },
  async seat([host]) {
    const match = randomUUID();
    return [await theirSeat(host, match, '0'), await theirSeat(host, match, '1')];
  },
};
