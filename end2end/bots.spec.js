// Programs in rooms: the bot in the docs, and one that knows only the first release's messages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRoom, expectSeen, takeTurns, test } from './support/rooms.js';
import { inProject } from './support/server.js';
import { SECRETS, enter, openSocket } from './support/sockets.js';
import { expect } from './support/test.js';

test.use({ programs: 'play online' });

for (const game of ['ultimate', 'gomoku-swap2']) {
  test(`two copies of the bot in the docs find each other and play a whole round of ${game}`, async ({
    server,
  }, info) => {
    const file = info.outputPath('bot.mjs');
    writeFileSync(file, /```js\n(.*?)```/s.exec(readFileSync(inProject('docs/protocol.md'), 'utf8'))[1]);
    const said = await Promise.all(
      [1, 2].map(async () => {
        const bot = spawn(process.execPath, [file, server.url, game], { timeout: 60_000 });
        const [output, [code]] = await Promise.all([bot.stdout.toArray(), once(bot, 'exit')]);
        return `${code} ${output.join('').trim()}`;
      }),
    );
    expect([['0 I lost (board).', '0 I won (board).'], Array(2).fill('0 A draw (board).')]).toContainEqual(
      said.sort(),
    );
  });
}

test('a client of the first release plays in a room with a clock and names, and sees the end', async ({
  page,
  server,
}) => {
  const [room, old] = [await createRoom(page, '/online?clock=5', 'Ana'), await openSocket(server)];
  await old.ask(enter(room.split('=')[1]));
  await old.ask({ type: 'join', secret: SECRETS.o });
  await takeTurns([page], '5');
  await old.ask({ type: 'move', round: 1, number: 2, move: '1' }, (view) => view.moves.length === 2);
  await expectSeen(page, { moves: ['5', '1'] });
  expect(await old.next((view) => view.resigned)).toMatchObject({
    type: 'room',
    resigned: 'x',
    you: 'o',
    score: { x: 0, o: 1, draws: 0 },
  });
  old.socket.close();
});
