// The program that `cargo install` makes with Rust alone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { markCount, square } from './support/game.js';
import { WITHOUT_WASM, startServer } from './support/server.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play' });

test('a build without the wasm plays through the server, says so, and refuses to export', async ({
  page,
}, testInfo) => {
  const server = await startServer({ program: WITHOUT_WASM });
  try {
    expect(server.log()).toContain('scripts/install');
    await page.goto(server.url);
    await square(page, 5).tap();
    await page.waitForURL(/moves=5/);
    expect(await markCount(page)).toBe(2);
    await expect(page.locator('script')).toHaveCount(0);
  } finally {
    await server.stop();
  }
  const folder = testInfo.outputPath('site');
  expect(spawnSync(WITHOUT_WASM, ['export', folder], { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no wasm'),
  });
  expect(existsSync(folder)).toBe(false);
});
