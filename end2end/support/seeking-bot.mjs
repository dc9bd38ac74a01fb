// The bot that the docs of 4f2b26c showed, which must keep working as it is.
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

const [site, game] = process.argv.slice(2);
const socket = new WebSocket(`${site.replace('http', 'ws')}/online/socket`);
const send = (message) => socket.send(JSON.stringify(message));
let answered = 0;

function play({ version, round, moves, you, turn, legal, result, ending }) {
  if (ending) {
    const verdict = { [you]: 'I won', draw: 'A draw', null: 'No result' }[result] ?? 'I lost';
    console.log(`${verdict} (${ending}).`);
    socket.removeAllListeners('message').close();
  } else if (turn === you && version > answered) {
    // The same version comes again when someone arrives or leaves.
    answered = version;
    const move = legal[Math.floor(Math.random() * legal.length)];
    send({ type: 'move', round, number: moves.length + 1, move });
  }
}

socket.on('open', () => send({ type: 'seek', protocol: 1, game, secret: randomUUID() }));
socket.on('message', (text) => {
  const message = JSON.parse(text);
  if (message.type === 'ping') send({ type: 'pong' });
  if (message.type === 'refused') console.error(message.message);
  if (message.type === 'seeking') answered = 0;
  if (message.type === 'room') play(message);
});
