// A tournament's host and players: in browsers, and as programs.
import { randomUUID } from 'node:crypto';
import { button, open } from './game.js';
import { expectSeen, nameField } from './rooms.js';
import { openSocket } from './sockets.js';

/** Gives the tournament's path. */
export async function host(page, address = '/tournament') {
  await open(page, address);
  await button(page, 'Create a tournament').click();
  await expectSeen(page, { tournament: { phase: 'waiting' } });
  return `/tournament${new URL(page.url()).search}`;
}

export async function enterAs(page, address, name) {
  await open(page, address);
  await nameField(page).fill(name);
  await button(page, 'Join').click();
}

/** A program that joins, and then only answers pings. Its `stop` closes it. */
export async function extraPlayer(server, path, name) {
  const player = await openSocket(server);
  await player.ask({ type: 'attend', protocol: 1, code: path.split('=')[1], secret: randomUUID() });
  await player.ask({ type: 'join', person: { name } }, (message) => message.you);
  return { ...player, stop: () => player.socket.close() };
}

/** Has a page play the first legal move on each of its turns, until `window.isStill` is set. */
export const playByItself = (page) =>
  page.evaluate(() =>
    setInterval(() => {
      const { you, turn, legal } = window.__game.observe();
      if (you === turn && legal.length && !window.isStill)
        window.__game.act({ action: 'play', move: legal[0] });
    }, 100),
  );
