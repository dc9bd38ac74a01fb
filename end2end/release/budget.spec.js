// Byte budgets, counted from what the browser really downloads. Only Play's first move is worth effort:
// the other limits are there to catch accidents, and so leave room.
import { downloads, offlineAddresses, total, workersAmong } from '../support/downloads.js';
import { open } from '../support/game.js';
import { PAGES } from '../support/server.js';
import { expect, test } from '../support/test.js';
import { switchTo3d } from '../support/scene.js';

const ARTICLES = ['/games', '/guide', '/strategy', '/faq', '/teachers', '/about'];

test('the Play page stays within 162,500 bytes of brotli', async ({ page }) => {
  await open(page);
  const files = await downloads(page);
  console.log(`Play page: ${total(files)} bytes`);
  expect(files.filter((file) => file.name.endsWith('.wasm'))).toEqual([
    { name: 'play_bg.wasm', bytes: expect.any(Number) },
  ]);
  expect(total(files)).toBeGreaterThan(20_000);
  expect(total(files)).toBeLessThanOrEqual(162_500);
});

test.describe('with nothing cached', () => {
  test.use({ serviceWorkers: 'block' });

  for (const path of [...PAGES.slice(1), '/big?size=15']) {
    const most = ARTICLES.includes(path) ? 30_000 : 255_000;
    test(`${path} is ready within ${most.toLocaleString('en')} bytes of brotli`, async ({ page }) => {
      await open(page, path);
      const files = (await downloads(page)).filter((file) => !/^(worker|think)|weights$/.test(file.name));
      console.log(`${path}: ${total(files)} bytes`);
      expect(total(files)).toBeGreaterThan(5_000);
      expect(total(files)).toBeLessThanOrEqual(most);
    });
  }
});

test('the worker with a game’s weights stays within 250,000 bytes of brotli, and the offline copy within 2,200,000', async ({
  request,
}) => {
  const addresses = offlineAddresses(await (await request.get('/sw.js')).text());
  const sizeOf = async (name) => {
    const response = await request.get(name, { headers: { 'accept-encoding': 'br' } });
    return { name, bytes: Number(response.headers()['content-length']) };
  };
  const files = await Promise.all(addresses.map(sizeOf));
  const workers = workersAmong(files).map(([, own]) => own);
  const largest = Math.max(...workers.map(total));
  console.log(`Worker: ${largest} bytes; offline copy: ${total(files)} bytes`);
  expect(workers.map((own) => own.length)).toEqual([4, 5, 5]);
  expect(largest).toBeLessThanOrEqual(250_000);
  expect(total(files)).toBeLessThanOrEqual(2_200_000);
});

test.describe('on demand', () => {
  // The worker would answer from its cache, where sizes are after decompression.
  test.use({ serviceWorkers: 'block' });

  test('the 3D board stays within 80,000 bytes of brotli', async ({ page }) => {
    await open(page);
    await switchTo3d(page);
    const files = (await downloads(page)).filter((file) => file.name.startsWith('scene'));
    console.log(`3D board: ${total(files)} bytes`);
    expect(files).toHaveLength(2);
    expect(total(files)).toBeGreaterThan(10_000);
    expect(total(files)).toBeLessThanOrEqual(80_000);
  });
});
