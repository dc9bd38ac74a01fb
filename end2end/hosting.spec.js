// Rooms, as their host meets them: flags, limits, and a real nginx.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { button, keptOffline, open } from './support/game.js';
import { documentedBlock, startNginx } from './support/nginx.js';
import { freePort } from './support/ports.js';
import { createRoom, expectSeen, join, takeTurns, test } from './support/rooms.js';
import { PROGRAM, startServer } from './support/server.js';
import { SECRETS, create, openSocket } from './support/sockets.js';
import { expect } from './support/test.js';

const NO_CHOICE = { TICTACTOE_DATABASE: '' };
const text = async (url) => (await fetch(url)).text();

test.use({ programs: 'play learn online', serviceWorkers: 'allow' });

test('with no set-up, rooms go to the data folder, which holds no secret or address', async ({
  running,
}, info) => {
  const env = { ...NO_CHOICE, HOME: info.outputPath(), XDG_DATA_HOME: info.outputPath('data') };
  const server = await running(startServer({ env, flags: ['--log', 'debug'] }));
  const { room } = await (await openSocket(server)).ask(create());
  await server.stop();
  const file = /kept in sqlite:(.*)/.exec(server.log())[1];
  expect(file).toContain(info.outputPath());
  const kept = readFileSync(file, 'latin1');
  expect(kept).toContain(room);
  expect(kept).not.toContain('127.0.0.1');
  expect(kept + server.log()).not.toContain(SECRETS.x);
});

for (const [name, options, warns] of [
  ['with --database none', { flags: ['--database', 'none'] }, false],
  [
    'where the data folder cannot be written',
    { env: { ...NO_CHOICE, HOME: PROGRAM, XDG_DATA_HOME: PROGRAM } },
    true,
  ],
]) {
  test(`${name}, no page offers rooms, and /online says why`, async ({ running }) => {
    const server = await running(startServer(options));
    expect(server.log().includes('Serving everything but rooms')).toBe(warns);
    for (const path of ['/', '/big', '/games', '/faq', '/guide', '/about']) {
      expect(await text(server.url + path)).not.toMatch(/href="\/(online|tournament)/);
    }
    for (const path of ['/online', '/tournament'])
      expect(await text(server.url + path)).toContain('runs without a database');
    expect(await text(`${server.url}/readyz`)).toBe('ready\n');
  });
}

test('a bad flag is an error that names its cause, and never a password', async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  for (const [flags, cause] of [
    [['--database', `sqlite:${PROGRAM}/rooms`], 'cannot open sqlite:'],
    [['--database', `postgres://me:hunter2@${closed}/rooms`], `cannot open postgres://${closed}/rooms`],
    [['--database', 'mysql://me:hunter2@host/rooms'], 'expected sqlite:PATH'],
    [['--contact', 'javascript:alert(1)'], 'such as https://'],
  ]) {
    const { status, stderr } = spawnSync(PROGRAM, ['--addr', '127.0.0.1:0', ...flags], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    expect([status > 0, stderr.includes('hunter2'), stderr]).toEqual([
      true,
      false,
      expect.stringContaining(cause),
    ]);
  }
});

test('About links to --contact', async ({ running, server }) => {
  const own = await running(startServer({ flags: ['--contact', 'mailto:games@example.org'] }));
  expect(await text(`${own.url}/about`)).toContain('href="mailto:games@example.org"');
  expect(await text(`${server.url}/about`)).not.toContain('id="contact"');
});

test('another site’s page is refused, as are an oversized message and another protocol', async ({
  server,
}) => {
  await expect(openSocket(server, { origin: 'https://example.org' })).rejects.toThrow('403');
  for (const [message, cause] of [
    [{ ...create(), padding: 'x'.repeat(4096) }, 'may have 4096 bytes'],
    [{ ...create(), protocol: 2 }, 'different releases'],
    [{ ...create(), protocol: '1' }, 'whole number'],
  ]) {
    const client = await openSocket(server, { origin: server.url });
    expect(await client.ask(message)).toMatchObject({
      reason: 'protocol',
      message: expect.stringContaining(cause),
    });
    expect(await client.closed).toBe(1008);
  }
  const client = await openSocket(server);
  client.socket.send(Buffer.from([0x22, 0xff, 0x22]), { binary: false });
  expect((await client.next()).message).toContain('not valid UTF-8');
});

test('a forwarded address is believed only behind the flag', async ({ running }) => {
  for (const [flags, second] of [
    [[], 'refused'],
    [['--trust-proxy'], 'room'],
  ]) {
    const server = await running(startServer({ flags: ['--max-sockets-per-address', '1', ...flags] }));
    const answers = [];
    for (const list of ['192.0.2.1', '192.0.2.2:4711', '192.0.2.3, 192.0.2.1:80']) {
      const client = await openSocket(server, { headers: { 'x-forwarded-for': list } });
      answers.push((await client.ask(create())).type);
      // So that it is in use, and gives way to none of the next.
      if (answers.at(-1) === 'room') await client.ask({ type: 'name', name: 'Ana' });
    }
    expect(answers).toEqual(['room', second, 'refused']);
  }
});

test('SIGTERM asks clients to come straight back', async ({ running }) => {
  const server = await running();
  const client = await openSocket(server);
  await client.ask(create());
  expect(await Promise.all([server.stop(), client.closed])).toEqual([0, 1012]);
});

test('a round through nginx, with the block in the docs, under a sub-path', async ({
  page,
  visitor,
  running,
}, info) => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/games/ttt`;
  const server = await running(startServer({ flags: ['--site-url', site, '--trust-proxy'] }));
  await running(startNginx(info.outputPath(), port, documentedBlock(server.port)));
  expect(await text(`${site}/readyz`)).toBe('ready\n');
  await open(page, `${site}/Guide/`);
  await expect(page).toHaveURL(`${site}/guide`);
  const guest = await visitor();
  await join(guest, site + (await createRoom(page, `${site}/online`)));
  await takeTurns([page, guest], '14253');
  await expectSeen(guest, { result: 'X' });
  await keptOffline(guest);
  await guest.getByRole('link', { name: 'Review' }).tap();
  await expect(guest).toHaveURL(new RegExp(`^${site}/analysis\\?moves=1-4-2-5-3&first=x&room=\\w+$`));
  // Or its socket would try to come back to a stopped nginx.
  await page.close();
});

test('behind an nginx that passes no Host, the page and the log name the cause', async ({
  visitor,
  running,
}, info) => {
  const [port, server, page] = [await freePort(), await running(), await visitor()];
  const block = documentedBlock(server.port)
    .replace('/games/ttt/', '/')
    .replace(/.*Host.*/, '');
  await running(startNginx(info.outputPath(), port, block));
  await open(page, `http://127.0.0.1:${port}/online`);
  await button(page, 'Create a link').tap();
  await expect(page.getByRole('alert')).toContainText('pass the Host header on, or set --site-url');
  expect(server.log().match(/pass the Host header on/g)).toHaveLength(1);
});

test('a limit that is met is logged once, with its flag, and counted in metrics that name nobody', async ({
  running,
}) => {
  const server = await running(
    startServer({ flags: ['--metrics', '127.0.0.1:0', '--max-new-rooms-per-minute', '1'] }),
  );
  const host = await openSocket(server);
  const { room } = await host.ask(create());
  await host.ask({ type: 'move', round: 1, number: 1, move: '5' });
  await host.ask({ type: 'move', round: 1, number: 2, move: '1' });
  for (let count = 0; count < 5; count++) await (await openSocket(server)).ask(create());
  const address = /Metrics are at (\S+)/.exec(server.log())[1];
  await expect.poll(() => text(address)).toContain('tictactoe_sockets 1\n');
  const metrics = await text(address);
  for (const line of [
    'rooms_live 1',
    'rooms_stored 1',
    'moves_total 1',
    'commit_seconds_count 2',
    'refusals_total{cause="not_your_turn"} 1',
    'refusals_total{cause="max_new_rooms_per_minute"} 5',
  ]) {
    expect(metrics).toContain(`tictactoe_${line}\n`);
  }
  expect(metrics).not.toMatch(new RegExp(`${room}|127\\.0\\.0\\.1`));
  expect(server.log().match(/WARN.*--max-new-rooms-per-minute/g)).toHaveLength(1);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});

test('a platform’s variables are not used unasked, and the log gives the flags that use them', async ({
  running,
}) => {
  const [port, folder] = [await freePort(), test.info().outputPath()];
  const env = {
    ...NO_CHOICE,
    HOME: folder,
    XDG_DATA_HOME: folder,
    PORT: String(port),
    DATABASE_URL: 'postgres://me:hunter2@127.0.0.1:1/x',
  };
  const server = await running(startServer({ env }));
  expect(server.log()).toMatch(/--addr "0.0.0.0:\$PORT".*--database "\$DATABASE_URL".*kept in sqlite:/s);
  expect(server.log()).not.toContain('hunter2');
});

test('on a public address, a DATABASE_URL with no choice of database stops the server', () => {
  const env = { ...process.env, ...NO_CHOICE, DATABASE_URL: 'postgres://me:hunter2@127.0.0.1:1/x' };
  const { status, stderr } = spawnSync(PROGRAM, ['--addr', '0.0.0.0:0'], {
    env,
    encoding: 'utf8',
    timeout: 20_000,
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/"\$DATABASE_URL".*sqlite:PATH.*none/)]);
  expect(stderr).not.toContain('hunter2');
});
