// A bot that plays in a tournament, or in a friend's room. Change chooseMove to make it better.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import WebSocket from 'ws';

const USAGE = `npm install ws
node bot.mjs NAME http://127.0.0.1:3000 CODE    # a tournament, by its code
node bot.mjs NAME "LINK"                        # a tournament or a room, by its link`;

/** Gets the moves so far, such as ['5', '1'], and gives one of the legal ones. @type {(moves: string[], legal: string[]) => string} */
function chooseMove(moves, legal) {
  return legal[Math.floor(Math.random() * legal.length)];
}

/** @type {(why: string, status?: number) => never} */
function stop(why, status = 1) {
  console.log(why);
  process.exit(status);
}

// The site, without any language or page, and then a room's code or a tournament's.
const PLACE =
  /http(s?:\/\/[^/\s]+\S*?)(?:(?:\/(?:ar|de|es|fr|pt|uk|zh))?\/(?:online|tournament)\S*?)?\/?(?:room=|code=| )(\w{13}|\w{3} ?\w{3})\b/;
const [, site, typed] = PLACE.exec(process.argv.slice(3).join(' ')) ?? stop(USAGE);
const [name, code] = [process.argv[2], typed.replace(' ', '').toUpperCase()];
// With the same secret, a bot that is started again is the same player.
const file = `${code}-${Buffer.from(name).toString('hex')}.secret`;
const secret = existsSync(file) ? readFileSync(file, 'utf8') : randomUUID();
const socket = new WebSocket(`ws${site}/online/socket`);
/** @type {(type: string, fields?: object) => void} */
const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));

socket.on('error', (error) => stop(`I can't reach http${site}: ${error.message}`));
socket.on('close', () => stop('The connection has closed. Start me again to carry on.'));
socket.on('open', () =>
  send(code.length === 13 ? 'enter' : 'attend', { protocol: 1, room: code, code, secret }),
);
let [answered, isIn] = ['', false];
socket.on('message', (text) => {
  const { type, you, round, moves, ending, ...news } = JSON.parse(String(text));
  if (!isIn && ['room', 'tournament'].includes(type)) {
    if (!you) return send('join', { secret, person: { name } });
    writeFileSync(file, secret);
    console.log(`I'm in as ${name}. Ctrl+C stops me.`);
    isIn = true;
  }
  if (type === 'ping') send('pong');
  if (type === 'refused' && !['stale', 'round_over', 'too_late'].includes(news.code)) stop(news.message);
  if (news.role === 'removed') stop('The host has removed me.');
  if (news.phase === 'over' && you)
    stop(`The tournament is over. My points: ${you.points}. Start me again if it is run again.`, 0);
  if (news.role === 'resting') send('ready');
  if (type !== 'room' || !you || answered === `${round} ${moves} ${ending}`) return;
  answered = `${round} ${moves} ${ending}`;
  if (ending && news.kind === 'link') send('again', { round });
  if (!ending && news.turn === you)
    send('move', { round, number: moves.length + 1, move: chooseMove(moves, news.legal) });
});
