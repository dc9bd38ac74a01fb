// The two things that are shipped: the program, and its static export.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { expectBoard, keptOffline, open, playOut, press, ready, stored, tap } from '../support/game.js';
import { PAGES, PROGRAM } from '../support/server.js';
import { expect, test, testWithOwnServer } from '../support/test.js';

test.use({ serviceWorkers: 'allow' });

testWithOwnServer(
  'the program has the whole game, and its offline copy, which comes as a pack, has every page',
  async ({ page, host }) => {
    await open(page, '/vanishing?vs=human');
    await press(page, '14253');
    expect(JSON.parse(await stored(page, 'vanishing.score')).x).toBe(1);
    await keptOffline(page);
    await host.stop();
    for (const path of PAGES) {
      await open(page, path);
      await expect(page).not.toHaveTitle(/not found/);
    }
  },
);

for (const base of ['', '/games/ttt']) {
  test(`an export under "${base}/" plays, installs and works offline`, async ({ page }, testInfo) => {
    const root = testInfo.outputPath('site');
    execFileSync(PROGRAM, ['export', root + base, ...(base ? ['--base', base] : [])]);
    expect(['guide/index.html', '404.html'].map((file) => existsSync(`${root}${base}/${file}`))).toEqual([
      true,
      true,
    ]);
    const files = serveStatic(root);
    const missing = [];
    const host = createServer((request, response) =>
      files(request, response, () => {
        missing.push(request.url);
        response.writeHead(404).end();
      }),
    ).listen(0, '127.0.0.1');
    await once(host, 'listening');
    const site = `http://127.0.0.1:${host.address().port}${base}`;
    try {
      await open(page, `${site}/?moves=51&vs=human`);
      await expectBoard(page, 'O...X....');
      await expect(page).toHaveURL(`${site}/`);
      await expect(page.locator('[http-equiv=Content-Security-Policy]')).toHaveAttribute(
        'content',
        /default-src 'none'/,
      );
      await keptOffline(page);
      const browser = await page.context().newCDPSession(page);
      const { errors, manifest } = await browser.send('Page.getAppManifest');
      expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${site}/`, `${site}/`]);
      expect(missing).toEqual([]);
    } finally {
      host.close().closeAllConnections();
    }
    await page.getByRole('link', { name: 'Strategy' }).click();
    await expect(page).toHaveURL(`${site}/strategy/`);
    await page.getByRole('link', { name: 'Try it against Rulebook' }).click();
    await ready(page);
    await playOut(page, (digit) => tap(page, digit));
    for (const path of PAGES) {
      await open(page, site + path);
      await expect(page).not.toHaveTitle(/not found/);
      await expect(
        page.locator(':is([href*="/online"], [href*="/tournament"]):not(link, #languages a)'),
      ).toHaveCount(0);
    }
    await open(page, `${site}/online`);
    await expect(page.getByText('it has no server to keep online rooms')).toBeVisible();
  });
}
