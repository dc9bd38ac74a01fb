// The rooms' database as a host sets it up: files, addresses, TLS, poolers, and a link that fails.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { newDatabase, startFilter, startPgBouncer, takeDown } from './support/postgres.js';
import { test } from './support/rooms.js';
import { startServer } from './support/server.js';
import { SECRETS, create, enter, openSocket } from './support/sockets.js';
import { expect } from './support/test.js';

test.use({ programs: 'play' });

const MOVE = { type: 'move', round: 1, number: 1, move: '5' };
const serverOn = (database) => startServer({ flags: ['--database', String(database)] });
const readiness = (server) =>
  fetch(`${server.url}/readyz`).then(async (answer) => `${answer.status} ${await answer.text()}`);

async function newRoom(server) {
  const host = await openSocket(server);
  return { host, room: (await host.ask(create())).room };
}

test('after SIGTERM, a copy of the SQLite file alone has every room', async ({ running }, info) => {
  const [file, copy, rooms] = [info.outputPath('rooms.sqlite'), info.outputPath('copy.sqlite'), []];
  const server = await running(serverOn(`sqlite:${file}`));
  while (rooms.length < 50) rooms.push((await newRoom(server)).room);
  await server.stop();
  copyFileSync(file, copy);
  const client = await openSocket(await running(serverOn(`sqlite:${copy}`)));
  expect((await client.ask({ type: 'look', protocol: 1, rooms })).rooms).toHaveLength(50);
});

test('a SQLite address may have a mode, unless a file has that whole name', async ({ running }, info) => {
  const [plain, odd] = [info.outputPath('q.db'), info.outputPath('odd.db?mode=rwc')];
  await (await serverOn(`sqlite://${plain}?mode=rwc`)).stop();
  expect([existsSync(plain), existsSync(`${plain}?mode=rwc`)]).toEqual([true, false]);
  writeFileSync(odd, '');
  expect((await running(serverOn(`sqlite://${odd}`))).log()).toContain('Using the file named');
  expect(existsSync(info.outputPath('odd.db'))).toBe(false);

  const readOnly = await running(serverOn(`sqlite://${plain}?mode=ro`));
  expect(readOnly.log()).toMatch(/read-only.*Playing at/s);
  expect(await readiness(readOnly)).toBe('503 The database is read-only.\n');
});

test('PostgreSQL’s addresses and certificates are taken as psql takes them, but a certificate must name its host', async () => {
  const [{ port, pathname }, folder] = [new URL(newDatabase()), process.env.TEST_POSTGRES_FOLDER];
  const [right, wrong] = ['right', 'wrong'].map((name) => `sslrootcert=${folder}/${name}.crt`);
  for (const [host, query, outcome] of [
    ['127.0.0.1', 'sslmode=require', 'starts'],
    // The certificate doesn't name this host.
    ['127.0.0.1', `sslmode=require&${right}`, 'must name this host'],
    ['127.0.0.1', `sslmode=verify-ca&${right}`, 'must name this host'],
    ['[::1]', `sslmode=require&${right}`, 'starts'],
    ['127.0.0.1', `sslmode=verify-full&${right}`, 'certificate'],
    ['127.0.0.1', `sslmode=require&${wrong}`, 'Set sslrootcert'],
    ['localhost', 'sslmode=require&sslrootcert=system', 'UnknownIssuer'],
    ['[::1]', `sslmode=verify-full&${right}`, 'starts'],
    ['', `host=${folder}`, 'starts'],
    ['127.0.0.1', 'options=-c%20default_transaction_read_only%3Don', 'read-only'],
  ]) {
    const started = serverOn(`postgres://test@${host}:${port}${pathname}?${query}`);
    expect
      .soft(await started.then((server) => server.stop().then(() => 'starts'), String), query)
      .toContain(outcome);
  }
});

test('PostgreSQL’s refusal to open is given in its own words', async () => {
  const { host, pathname } = new URL(newDatabase());
  for (const [address, words] of [
    [`stranger@${host}${pathname}`, 'role "stranger" does not exist'],
    [`test@${host}/missing`, 'database "missing" does not exist'],
    [`test@${host}${pathname}?options=-c%20search_path%3Dnone`, 'no schema has been selected to create in'],
  ]) {
    const outcome = await serverOn(`postgres://${address}`).then((server) => server.stop(), String);
    expect(outcome).toContain(words);
    expect(outcome).not.toContain('at line');
  }
});

test('two servers share a room through a stock PgBouncer in session mode', async ({ running }) => {
  const pooler = await running(startPgBouncer(newDatabase()));
  const [one, other] = [await running(serverOn(pooler.url)), await running(serverOn(pooler.url))];
  const [{ host, room }, guest] = [await newRoom(one), await openSocket(other)];
  await guest.ask(enter(room));
  await guest.ask({ type: 'join', secret: SECRETS.o });
  host.send(MOVE);
  expect(await guest.next(({ moves }) => moves.length)).toMatchObject({ moves: ['5'] });
  expect(await readiness(other)).toBe('200 ready\n');
  expect(one.log() + other.log()).not.toContain('WARN');
});

test('a PostgreSQL that goes away again and again fills no more than a few lines of the log', async ({
  running,
}) => {
  const database = newDatabase();
  const server = await running(serverOn(database));
  const atFirst = server.log().length;
  for (let restarts = 0; restarts < 5; restarts++) {
    const rooms = await Promise.all(Array.from({ length: 20 }, () => newRoom(server)));
    const bringUp = takeDown(database);
    await Promise.all(rooms.map(({ host }) => host.ask(MOVE)));
    bringUp();
    await expect.poll(() => readiness(server)).toBe('200 ready\n');
  }
  const lines = server.log().slice(atFirst).trim().split('\n');
  expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(4);
  expect(lines[0]).toContain('WARN The database');
});

test('where notifications get lost, the log and /readyz say so', async ({ running }) => {
  const filter = await running(startFilter(newDatabase()));
  filter.passes = ({ kind }) => kind !== 'A';
  const server = await running(serverOn(filter.url));
  await expect.poll(() => readiness(server)).toMatch(/^503 .*NOTIFY.*session mode/);
  expect(server.log()).toMatch(/WARN.*NOTIFY/);
  filter.passes = () => true;
  await expect.poll(() => readiness(server)).toBe('200 ready\n');
});

for (const [name, comesBack] of [
  ['is granted once the database has been read again', true],
  ['is never refused, however long the database stays away', false],
]) {
  test(`a move whose commit is not acknowledged ${name}`, async ({ running }) => {
    const filter = await running(startFilter(newDatabase()));
    const server = await running(serverOn(filter.url));
    const { host, room } = await newRoom(server);
    let isAway = false;
    filter.passes = ({ body, hangUp }) => {
      const isTheCommit = body.includes('UPDATE 1');
      if (!isTheCommit && !isAway) return true;
      isAway = !comesBack;
      return hangUp();
    };
    if (comesBack) return expect(await host.ask(MOVE)).toMatchObject({ type: 'room', moves: ['5'] });
    expect([await host.ask(MOVE), await host.closed]).toEqual([undefined, 1013]);
    filter.passes = () => true;
    expect(await (await openSocket(server)).ask(enter(room, SECRETS.x))).toMatchObject({ moves: ['5'] });
  });
}
