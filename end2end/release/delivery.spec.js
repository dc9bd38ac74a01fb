// How the real bytes arrive: compressed, the same from every server, and over a slow link.
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { playOut, status, stored, tap } from '../support/game.js';
import { send } from '../support/http.js';
import { PAGES, startServer } from '../support/server.js';
import { expect, test } from '../support/test.js';

test.use({ serviceWorkers: 'allow' });

test('it compresses with brotli or gzip', async ({ server }) => {
  for (const path of ['/guide', '/?moves=5']) {
    const plain = await send(server, path);
    for (const [encoding, decode] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
      const packed = await send(server, path, { headers: { 'accept-encoding': encoding } });
      expect(packed.headers).toMatchObject({ 'content-encoding': encoding, vary: 'accept-encoding' });
      expect(decode(packed.body).equals(plain.body)).toBe(true);
    }
  }
});

test('every file is the same on another server, as the name of the release depends on it', async ({
  server,
}) => {
  const other = await startServer();
  try {
    const { pages, files } = JSON.parse(
      /^self\.release=(.*?});/.exec((await send(server, '/sw.js')).body)[1],
    );
    expect(pages.toSorted()).toEqual(PAGES.toSorted());
    for (const path of [...pages, ...files, '/sw.js', '/missing', '/?moves=5', '/vanishing?moves=5']) {
      const [ours, theirs] = await Promise.all([server, other].map((each) => send(each, path)));
      expect(ours.body.equals(theirs.body), path).toBe(true);
    }
  } finally {
    await other.stop();
  }
});

test('on a slow link, a round begun at first paint counts, and the wasm downloads once', async ({
  page,
  context,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(`${request.resourceType()} ${request.url()}`));
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  const link = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
  await devtools.send('Network.emulateNetworkConditions', link);
  await page.goto('/', { waitUntil: 'commit' });
  await tap(page, '5');
  await expect(status(page)).toContainText('O played');
  await playOut(page, (digit) => tap(page, digit));
  await expect(status(page)).not.toContainText('link');
  const { x, o, draws, record } = JSON.parse(await stored(page, 'score'));
  expect([x + o + draws, record.wins + record.losses + record.draws]).toEqual([1, 1]);
  expect(requests.filter((request) => /^document|\.wasm$/.test(request))).toHaveLength(2);
});
