// Databases on the PostgreSQL that scripts/lib/with-postgres.sh has started, and what can stand in front of them.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { untilListening } from './listening.js';
import { freePort } from './ports.js';

/** The address of an empty one. */
export function newDatabase() {
  const url = process.env.TEST_POSTGRES;
  if (!url) throw new Error('Run this through scripts/lib/with-postgres.sh');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  execFileSync('psql', [url, '--quiet', '--command', `CREATE DATABASE ${name}`]);
  return url.replace(/\w+$/, name);
}

/** As a restart does, but to this database alone. Gives the function that lets connections in again. */
export function takeDown(database) {
  const name = new URL(database).pathname.slice(1);
  const run = (sql) => execFileSync('psql', [process.env.TEST_POSTGRES, '--quiet', '--command', sql]);
  run(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
  return () => run(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
}

const onPort = (database, port) => String(Object.assign(new URL(database), { port }));

/** With its default settings, which are those of session mode. */
export async function startPgBouncer(database) {
  const [folder, port] = [mkdtempSync(`${tmpdir()}/pgbouncer-`), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(`${folder}/users`, '"test" ""');
  const settings = [
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    `auth_file = ${folder}/users`,
  ];
  writeFileSync(
    `${folder}/pgbouncer.ini`,
    ['[databases]', `* = host=127.0.0.1 port=${new URL(database).port}`, '[pgbouncer]', ...settings].join(
      '\n',
    ),
  );
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const pooler = spawn('pgbouncer', [...user, `${folder}/pgbouncer.ini`], { stdio: 'ignore' });
  const exited = once(pooler, 'exit').finally(() => rmSync(folder, { recursive: true }));
  await untilListening(port);
  return { url: onPort(database, port), stop: () => (pooler.kill('SIGKILL'), exited) };
}

/** Hands on those of PostgreSQL's messages of which `passes` is true. Each is a letter, a length and a body. */
export async function startFilter(database) {
  const sockets = new Set();
  const filter = { passes: () => true };
  const server = createServer((near) => {
    const far = connect(new URL(database).port, '127.0.0.1');
    const hangUp = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far])
      sockets.add(socket.setNoDelay().on('error', hangUp).on('close', hangUp));
    near.pipe(far);
    let unread = Buffer.alloc(0);
    far.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= 5 && unread.length > unread.readUInt32BE(1)) {
        const body = unread.subarray(0, 1 + unread.readUInt32BE(1));
        unread = unread.subarray(body.length);
        if (filter.passes({ kind: String.fromCharCode(body[0]), body, hangUp })) near.write(body);
      }
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(filter, {
    url: onPort(database, server.address().port),
    stop: () => (sockets.forEach((socket) => socket.destroy()), once(server.close(), 'close')),
  });
}
