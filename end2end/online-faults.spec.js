// Rooms on a link that breaks, and on servers and databases that stop.
import { button, keptOffline, open, reload, square, status, tap } from './support/game.js';
import { newDatabase } from './support/postgres.js';
import { startProxy } from './support/proxy.js';
import {
  ROUND_TRIP_MS,
  comeBack,
  createRoom,
  expectSeen,
  join,
  presence,
  resign,
  takeTurns,
  test,
} from './support/rooms.js';
import { startServer } from './support/server.js';
import { expect } from './support/test.js';

test.use({
  programs: 'play online',
  serviceWorkers: 'allow',
  expectedErrors: /WebSocket|Failed to load resource|script|fetch/,
});

/** The host plays through a proxy, and the guest directly. */
const throughProxy = test.extend({
  table: async ({ page, server, running, visitor }, use) => {
    const [proxy, guest] = [await running(startProxy(server.port, ROUND_TRIP_MS)), await visitor()];
    await join(guest, await createRoom(page, `${proxy.url}/online`));
    await use({ proxy, guest });
  },
});

throughProxy('a move made while a player is cut off is there on their return', async ({ page, table }) => {
  await takeTurns([page], '5');
  table.proxy.set('cut');
  await expect(presence(page)).toContainText('Reconnecting');
  await takeTurns([table.guest], '1');
  table.proxy.set('open');
  await expectSeen(page, { moves: ['5', '1'], connected: true });
  await expect(status(page)).toContainText('O played top left. Your turn.');
});

for (const [name, mode] of [
  ['just after it is sent', 'cut-after-move'],
  ['before it is sent', 'cut'],
]) {
  throughProxy(
    `a move whose link dies ${name} shows as pending, and is played once`,
    async ({ page, table }) => {
      await expect(presence(page)).toContainText('is here');
      table.proxy.set(mode);
      await tap(page, '5');
      await expectSeen(page, { moves: [], connected: false });
      await expect(square(page, 5)).toHaveAccessibleName('5, center, X, sending');
      table.proxy.set('open');
      await takeTurns([table.guest, page], '19');
      await expectSeen(table.guest, { moves: ['5', '1', '9'] });
    },
  );
}

throughProxy('both sides are told of a silent network within 30 seconds', async ({ page, table }) => {
  table.proxy.set('silent');
  await Promise.all([
    expect(presence(page)).toContainText('Reconnecting', { timeout: 30_000 }),
    expect(presence(table.guest)).toContainText('is away', { timeout: 30_000 }),
  ]);
  table.proxy.set('open');
  await expectSeen(page, { connected: true }, 30_000);
});

throughProxy(
  'a move made offline outlasts a reload, with the room and the list as they last were',
  async ({ page, table }) => {
    await takeTurns([page, table.guest], '51');
    await keptOffline(page);
    table.proxy.set('cut');
    await tap(page, '9');
    const room = page.url();
    await open(page, `${table.proxy.url}/online`);
    await expect(page.getByRole('alert')).toContainText('as they last were');
    await expect(page.getByRole('link', { name: 'Your turn. Classic' })).toBeVisible();
    await open(page, room);
    await expectSeen(page, { moves: ['5', '1'], connected: false });
    await expect(status(page)).toContainText('Your move is waiting to be sent.');
    table.proxy.set('open');
    await expectSeen(table.guest, { moves: ['5', '1', '9'] }, 20_000);
  },
);

throughProxy(
  'an outage is announced over a notice, and Resign and Play again show as waiting',
  async ({ page, context, table }) => {
    await context.grantPermissions(['clipboard-write']);
    await expect(presence(page)).toContainText('is here');
    await button(page, 'Share').tap();
    await expect(status(page)).toContainText('Link copied');
    table.proxy.set('cut');
    await expect(status(page)).toContainText(
      'can’t be reached. Reconnecting… The room is shown as it last was.',
    );
    await resign(page);
    await expect(status(page)).toContainText('Your resignation is waiting to be sent.');
    await button(page, 'Play again').tap();
    await expect(status(page)).toContainText('You will ask to play again once you are connected.');
    table.proxy.set('open');
    await expect(status(table.guest)).toContainText(/resigned.*wants to play again/, { timeout: 20_000 });
  },
);

test('Join without a connection shows as waiting, and then counts', async ({
  page,
  server,
  running,
  visitor,
}) => {
  const [proxy, guest] = [await running(startProxy(server.port, ROUND_TRIP_MS)), await visitor()];
  await open(guest, proxy.url + (await createRoom(page)));
  await button(guest, 'Join').waitFor();
  proxy.set('cut');
  await button(guest, 'Join').tap();
  await expect(status(guest)).toContainText('You will join once you are connected.');
  proxy.set('open');
  await expectSeen(guest, { you: 'O' }, 20_000);
});

throughProxy('a page that comes back into view checks a silent link at once', async ({ page, table }) => {
  await takeTurns([page], '5');
  table.proxy.set('silent');
  await comeBack(page);
  // Without the check, it takes at least nine seconds.
  await expectSeen(page, { connected: false }, 6000);
});

test('after a time with no server, a clock starts its move afresh', async ({
  page,
  visitor,
  running,
}, info) => {
  const flags = ['--database', `sqlite:${info.outputPath('rooms.sqlite')}`];
  const [first, guest] = [await running(startServer({ flags })), await visitor()];
  await join(guest, first.url + (await createRoom(page, `${first.url}/online?clock=6`)));
  await takeTurns([page, guest], '51');
  await first.stop('SIGKILL');
  await expect(page.getByRole('timer')).toHaveText('0:00');
  await running(startServer({ flags, port: first.port }));
  await comeBack(page);
  await takeTurns([page], '9');
});

test('a proxy that passes no upgrades is named as the cause', async ({ page, server, running }) => {
  const proxy = await running(startProxy(server.port));
  proxy.set('no-upgrades');
  await open(page, `${proxy.url}/online`);
  await button(page, 'Create a link').tap();
  await expect(page.getByRole('alert')).toContainText('This network blocks online play');
});

test('after kill -9, both come back by themselves, even from a reload meanwhile', async ({
  page,
  visitor,
  running,
}, info) => {
  const flags = ['--database', `sqlite:${info.outputPath('rooms.sqlite')}`];
  const [first, guest] = [await running(startServer({ flags })), await visitor()];
  await join(guest, first.url + (await createRoom(page, `${first.url}/online`)));
  await takeTurns([page, guest], '51');
  await keptOffline(page);
  await first.stop('SIGKILL');
  await reload(page);
  await expect(status(page)).toContainText('Reconnecting');
  await running(startServer({ flags, port: first.port }));
  for (const player of [page, guest])
    await expectSeen(player, { moves: ['5', '1'], connected: true }, 20_000);
  await takeTurns([page, guest], '93');
});

test('two servers share a room on PostgreSQL, and play goes on after it was down', async ({
  page,
  visitor,
  running,
}) => {
  const database = new URL(newDatabase());
  const proxy = await running(startProxy(Number(database.port)));
  const flags = ['--database', String(Object.assign(database, { port: proxy.port }))];
  const [one, other] = await Promise.all([1, 2].map(() => running(startServer({ flags }))));
  const [guest, check] = [await visitor(), async (path) => (await fetch(one.url + path)).status];
  await join(guest, other.url + (await createRoom(page, `${one.url}/online`)));
  await expect(presence(page)).toContainText('is here');
  await takeTurns([page, guest], '14');
  await expect(square(page, 2)).toBeEnabled();

  proxy.set('cut');
  await tap(page, '2');
  await expect(status(page)).toContainText('database is down or full');
  await expect(square(page, 2)).toHaveAccessibleName(/empty/);
  expect(await Promise.all(['/healthz', '/readyz'].map(check))).toEqual([200, 503]);
  proxy.set('open');
  await expect.poll(() => check('/readyz')).toBe(200);
  await takeTurns([page, guest], '253');
  await expectSeen(guest, { result: 'X' });
});
