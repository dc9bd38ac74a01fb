// Programs in rooms: the sample bots, one that seeks a stranger, and one that knows only the first release's messages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { BOTS, startBot } from './support/bots.js';
import { button, observe, status, tap } from './support/game.js';
import { freePort } from './support/ports.js';
import { createRoom, expectSeen, takeTurns, test } from './support/rooms.js';
import { inProject, startServer } from './support/server.js';
import { SECRETS, enter, openSocket } from './support/sockets.js';
import { expect } from './support/test.js';
import { host, playByItself } from './support/tournaments.js';

test.use({ programs: 'play online tournament' });

for (const game of ['ultimate', 'gomoku-swap2']) {
  test(`two copies of a seeking bot find each other and play a whole round of ${game}`, async ({
    server,
  }) => {
    const file = inProject('end2end/support/seeking-bot.mjs');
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

for (const language of Object.keys(BOTS)) {
  test(`the ${language} bot joins a room by its link, and keeps its seat when it is started again`, async ({
    page,
    server,
    running,
  }, info) => {
    const room = await createRoom(page);
    const start = () => running(startBot(language, info, 'Böt/1', `${server.url}/es${room}`));
    const bot = await start();
    await expect(status(page)).toContainText('Your turn');
    await tap(page, '5');
    await expectSeen(page, { moves: ['5', expect.any(String)] });
    await expect(page.getByRole('region', { name: 'Score' })).toContainText('Böt/1');
    await bot.stop();
    await start();
    await playByItself(page);
    await expectSeen(page, { result: expect.any(String) });
    await page.evaluate(() => (window.isStill = true));
    await button(page, 'Play again').tap();
    await expectSeen(page, { result: null, moves: [expect.any(String)] });
  });

  test(`the ${language} bot says what is wrong with its arguments, and leaves no file`, async ({
    page,
    server,
  }, info) => {
    const said = async (...words) => (await startBot(language, info, ...words).ended).join(' ');
    expect(await said('Ada', server.url)).toMatch(/^1 .*by its code/s);
    for (const page of ['/', '/online', '/de/tournament/'])
      expect(await said('Ada', server.url + page, 'acd', 'ef2')).toMatch(/^1 .*no tournament/);
    expect(await said('Ada', `http://127.0.0.1:${await freePort()}`, 'ACDEF2')).toMatch(
      /^1 I can't reach .*$/,
    );
    expect(await said('A'.repeat(21), server.url + (await host(page)))).toMatch(/^1 .*20 characters/);
    expect(readdirSync(info.outputPath()).filter((name) => name.endsWith('.secret'))).toEqual([]);
  });
}

test('both bots say what to do when the server stops', async ({ page, running }, info) => {
  const server = await running(startServer());
  const path = await host(page, `${server.url}/tournament`);
  const bots = Object.keys(BOTS).map((language) => startBot(language, info, language, server.url + path));
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await page.goto('about:blank');
  await server.stop();
  for (const bot of bots) expect(await bot.ended).toEqual([1, expect.stringContaining('Start me again')]);
});

test('both bots finish a tournament of Gomoku with Swap2, by its code and by its link', async ({
  page,
  server,
  running,
}, info) => {
  const path = await host(page, '/tournament?game=gomoku');
  const bots = [
    await running(startBot('Python', info, 'Py', server.url, path.split('=')[1].toLowerCase())),
    await running(startBot('JavaScript', info, 'Js', server.url + path)),
  ];
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await button(page, 'Start').click();
  await button(page, 'End now').click();
  await button(page, 'Let the rounds finish').click();
  const ends = await Promise.all(bots.map((bot) => bot.ended));
  await expectSeen(page, { tournament: { phase: 'over' } });
  const { standings } = (await observe(page)).tournament;
  const pointsOf = (name) => standings.find((line) => line.name === name).points;
  expect(pointsOf('Py') + pointsOf('Js')).toBeGreaterThanOrEqual(2);
  expect(ends).toEqual(
    ['Py', 'Js'].map((name) => [0, expect.stringContaining(`My points: ${pointsOf(name)}.`)]),
  );
});
