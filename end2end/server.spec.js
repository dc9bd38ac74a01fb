// The program and its HTTP, without a browser.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { send } from './support/http.js';
import { LANGUAGES } from './support/languages.js';
import { PAGES, PROGRAM, startServer } from './support/server.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play' });

async function socketTo(server, start) {
  const socket = connect(server.port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write(start);
  return socket;
}

const run = (...flags) => spawnSync(PROGRAM, flags, { encoding: 'utf8', timeout: 20_000 });

test('versioned files are immutable; the rest revalidate; HEAD matches GET', async ({ server }) => {
  const [wasm] = /\/pkg\/\w+\/play_bg\.wasm/.exec((await send(server, '/')).body);
  expect((await send(server, wasm)).headers).toMatchObject({
    'content-type': 'application/wasm',
    'cache-control': expect.stringContaining('immutable'),
  });
  for (const path of [...PAGES, '/?moves=5', '/sw.js', '/manifest.webmanifest', '/favicon.ico']) {
    const { headers, body } = await send(server, path);
    expect(headers['cache-control']).toBe('no-cache');
    expect(
      (await send(server, path, { headers: { 'if-none-match': `"old", ${headers.etag}` } })).status,
    ).toBe(304);
    expect((await send(server, path, { headers: { 'if-none-match': '"old"' } })).status).toBe(200);
    const head = await send(server, path, { method: 'HEAD' });
    expect([head.headers['content-length'], head.body.length]).toEqual([String(body.length), 0]);
  }
});

test('every response has the security headers and no cookie', async ({ server }) => {
  for (const path of ['/', '/healthz', '/missing', '/missing.js', '/guide/']) {
    const { headers } = await send(server, path);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
    expect(headers['content-security-policy']).not.toMatch(/'unsafe-/);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
    expect(headers).not.toHaveProperty('set-cookie');
  }
});

test('near misses reach their page, and the rest get the right 404', async ({ server }) => {
  expect(await send(server, '/Guide/?a=1')).toMatchObject({
    status: 308,
    headers: { location: '/guide?a=1' },
  });
  expect(await send(server, '/nowhere')).toMatchObject({
    status: 404,
    headers: { 'content-type': expect.stringContaining('html') },
  });
  for (const path of ['/pkg/0/play.js', '/pkg/none', '/icon.gif']) {
    const { status, body } = await send(server, path);
    expect([status, String(body)]).toEqual([404, 'Not found.\n']);
  }
  expect((await send(server, '/', { method: 'DELETE' })).status).toBe(405);
  expect((await send(server, '/healthz')).status).toBe(200);
});

test('text from a URL stays text', async ({ server }) => {
  const socket = await socketTo(
    server,
    `GET /?moves=%3Cb&x=a%22b&lt;c HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n`,
  );
  const html = await text(socket);
  expect(html).toContain('“&lt;” is not a square');
  expect(html).toContain('x=a%22b&amp;lt;c');
});

test('raw UTF-8 in an address is redirected like any other', async ({ server }) => {
  for (const [address, location] of [
    ['/FAQ/?é=1', '/faq?%C3%A9=1'],
    ['/guide。', '/guide'],
  ]) {
    const socket = await socketTo(server, `GET ${address} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n`);
    expect(await text(socket)).toContain(`location: ${location}\r\n`);
  }
});

test('a request head may have 32 KiB, to the byte', async ({ server }) => {
  for (const [size, status] of [
    [32_768, 200],
    [32_769, 431],
    [45_000, 431],
  ]) {
    const head = 'GET / HTTP/1.1\r\nhost: x\r\nx-long: '.padEnd(size - 4, 'a') + '\r\n\r\n';
    const socket = await socketTo(server, head);
    const [reply] = await once(socket, 'data');
    socket.destroy();
    expect(String(reply)).toContain(`HTTP/1.1 ${status}`);
  }
});

test('oversized requests are refused without waiting for the rest', async ({ server }) => {
  for (const [start, status] of [
    [`GET /?moves=${'1'.repeat(20_000)} HTTP/1.1\r\nhost: x\r\n\r\n`, 414],
    [`GET / HTTP/1.1\r\nhost: x\r\nx-long: ${'a'.repeat(33_000)}`, 431],
    ['POST / HTTP/1.1\r\nhost: x\r\ncontent-length: 1000000000\r\n\r\n', 413],
  ]) {
    const socket = await socketTo(server, start);
    const [reply] = await once(socket, 'data');
    socket.destroy();
    expect(String(reply)).toContain(`HTTP/1.1 ${status}`);
  }
});

test('a query with none of a page’s keys gets the cached page', async ({ server }) => {
  for (const [path, query] of [
    ['/', 'fbclid=x'],
    ['/guide', 'utm_source=x'],
    ['/guide', 'moves=5'],
    ['/big', 'next=%2F%3Fmoves%3D5'],
  ]) {
    expect((await send(server, `${path}?${query}`)).headers.etag).toBe(
      (await send(server, path)).headers.etag,
    );
  }
  expect(String((await send(server, '/?fbclid=x&amp;MOVES%3D5')).body)).toContain('5, center, X');
});

test('the release is named after the flags that change its pages', async ({ server }) => {
  const other = await startServer({ flags: ['--contact', 'mailto:games@example.org'] });
  const names = await Promise.all(
    [server, other].map(async (each) => /"id":"(\w+)"/.exec((await send(each, '/sw.js')).body)[1]),
  );
  await other.stop();
  expect(names[0]).not.toBe(names[1]);
});

test('SIGTERM lets a request under way finish', async () => {
  const server = await startServer();
  const socket = await socketTo(server, 'GET /healthz HTTP/1.1\r\n');
  // A later connection has been answered, so the first has been accepted.
  await send(server, '/healthz');
  const stopped = server.stop();
  await expect.poll(() => send(server, '/healthz').catch((error) => error.code)).toBe('ECONNREFUSED');
  socket.write('host: x\r\n\r\n');
  expect(await text(socket)).toContain('200 OK');
  expect(await stopped).toBe(0);
});

test('--site-url gives canonical links and the sitemap their origin', async () => {
  const server = await startServer({ flags: ['--site-url', 'https://example.org/'] });
  const [guide, sitemap, robots] = await Promise.all(
    ['/guide?x', '/sitemap.xml', '/robots.txt'].map(async (path) => String((await send(server, path)).body)),
  );
  await server.stop();
  expect(guide).toMatch(/<link (?=[^>]*canonical)[^>]*href="https:\/\/example.org\/guide"/);
  expect([...sitemap.matchAll(/<loc>https:\/\/example.org(.*?)</g)].map((found) => found[1]).sort()).toEqual(
    LANGUAGES.flatMap((code) => PAGES.map((path) => (code === 'en' ? path : `/${code}${path}`))).sort(),
  );
  expect(robots).toContain('Sitemap: https://example.org/sitemap.xml');
});

test('the command line explains itself and its failures', ({ server }) => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--addr') });
  expect(run('--version').stdout).toMatch(/^tictactoe \d+\.\d+\.\d+\n$/);
  for (const [flags, message] of [
    [['--addr', `127.0.0.1:${server.port}`], 'already in use'],
    [['--addr', '3000'], 'expected HOST:PORT'],
    [['--colour'], "unexpected argument '--colour'"],
    [['--site-url', 'example'], 'such as https://'],
    [['--site-url', 'https://example.org:abc'], 'invalid port'],
    [['export', `${PROGRAM}/site`], 'cannot write'],
  ]) {
    const { status, stderr } = run(...flags);
    expect(status).toBeGreaterThan(0);
    expect(stderr).toContain(message);
  }
  const env = { ...process.env, LEPTOS_SITE_ADDR: `127.0.0.1:${server.port}` };
  expect(spawnSync(PROGRAM, { env, encoding: 'utf8', timeout: 20_000 }).stderr).toContain(
    `:${server.port}: the port`,
  );
});
