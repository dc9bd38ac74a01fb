// A client of the rooms' protocol, written from docs/protocol.md.
import { on, once } from 'node:events';
import WebSocket from 'ws';

export const SECRETS = { x: 'the secret of the host', o: 'the secret of the guest' };

export async function openSocket(server, options) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/online/socket`, options);
  const messages = on(socket, 'message', { close: ['close'] });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  /** The next message that is no ping and of which `holds` is true; nothing once the socket has closed. */
  async function next(holds = () => true) {
    for (;;) {
      const { value, done } = await messages.next();
      if (done) return undefined;
      const message = JSON.parse(value[0]);
      if (message.type === 'ping') send({ type: 'pong' });
      else if (holds(message)) return message;
    }
  }
  return { socket, closed, send, next, ask: (message, holds) => (send(message), next(holds)) };
}

export const create = (game = 'classic') => ({ type: 'create', protocol: 1, game, secret: SECRETS.x });
export const enter = (room, secret) => ({ type: 'enter', protocol: 1, room, secret });
