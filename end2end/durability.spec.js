// What the server has done before it answers, and what it does when its clients or its database go.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from './support/rooms.js';
import { startServer } from './support/server.js';
import { create, openSocket } from './support/sockets.js';
import { expect } from './support/test.js';

test.use({ programs: 'play' });

test('no move is told to anyone before the sync that follows its write has returned', async ({
  running,
}, info) => {
  test.skip(process.platform !== 'linux', 'It needs strace');
  const [server, log] = [await running(startServer()), info.outputPath('calls')];
  const players = await Promise.all(Array.from({ length: 20 }, () => openSocket(server)));
  const rooms = await Promise.all(
    players.map((player) => player.ask({ ...create('big-15-5'), secret: randomUUID() })),
  );
  // A slow disk, so that an answer which didn't wait would surely come first.
  const flags = ['-f', '-s', '9000', '-e', 'trace=pwrite64,fsync,fdatasync,sendto,write,writev'];
  const tracer = spawn('strace', [
    ...flags,
    '-e',
    'inject=fsync,fdatasync:delay_enter=100ms',
    '-o',
    log,
    '-p',
    String(server.pid),
  ]);
  await once(tracer.stderr, 'data');
  const moveOf = (index) => `${'mn'[index % 2]}${Math.floor(index / 2) + 1}`;
  await Promise.all(
    players.map((player, index) => player.ask({ type: 'move', round: 1, number: 1, move: moveOf(index) })),
  );
  tracer.kill();
  await once(tracer, 'exit');
  const calls = readFileSync(log, 'utf8').split('\n');
  const isSynced = (call) => /f(data)?sync.*= 0/.test(call);
  for (const [index, { room }] of rooms.entries()) {
    const row = new RegExp(`pwrite64.*${room}.{0,30}big-15-5.{0,8}${moveOf(index)}`);
    const [written, told] = [
      calls.findIndex((call) => row.test(call)),
      calls.findIndex((call) => call.includes(room) && call.includes('moves')),
    ];
    expect(written, room).toBeGreaterThan(-1);
    expect(calls.slice(written, Math.max(told, 0)).some(isSynced), room).toBe(true);
  }
  expect(calls.filter(isSynced).length).toBeLessThan(players.length / 2);
  for (const { socket } of players) socket.close();
});

test('sockets that hang up on a wrong code leave the line', async ({ running }) => {
  const server = await running(startServer());
  const attend = () => ({ type: 'attend', protocol: 1, code: 'ACDEF2', secret: randomUUID() });
  // Each would hold the line for a second, which comes to more than this test may take.
  for (let guess = 0; guess < 200; guess++) {
    const bot = await openSocket(server);
    bot.send(attend());
    bot.socket.close();
  }
  expect(await (await openSocket(server)).ask(attend())).toMatchObject({ code: 'no_such_tournament' });
});
