// What export may replace, and what an export says in the wrong place.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { open } from './support/game.js';
import { NEXT_RELEASE, PROGRAM } from './support/server.js';
import { expect, test as base } from './support/test.js';

const test = base.extend({
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    fs.mkdirSync(folder);
    await use(folder);
  },
});

const exportTo = (folder, flags = [], program = PROGRAM) =>
  spawnSync(program, ['export', folder, ...flags], { encoding: 'utf8' });
const read = (path) => fs.readFileSync(path, 'utf8');
const SUCCESS = { status: 0, stderr: '' };

function expectRefusal(folder, names) {
  const before = fs.readdirSync(folder);
  const { status, stderr } = exportTo(folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('--force')]);
  expect(stderr.match(/^ {2}.*/gm)).toEqual(names.map((name) => `  ${folder}/${name}`));
  expect(fs.readdirSync(folder)).toEqual(before);
}

test.use({ programs: 'play', serviceWorkers: 'allow' });

test('it names someone else’s files and leaves them, unless forced', ({ site }) => {
  fs.writeFileSync(`${site}/index.html`, '<h1>My Tic Tac Toe</h1>');
  fs.writeFileSync(`${site}/robots.txt`, 'User-agent: *\nAllow: /\nSitemap: https://a.example/sitemap.xml\n');
  for (const name of ['guide', 'notes.txt']) fs.writeFileSync(`${site}/${name}`, 'mine');
  expectRefusal(site, ['guide', 'index.html', 'robots.txt']);
  expect(read(`${site}/index.html`)).toBe('<h1>My Tic Tac Toe</h1>');

  expect(exportTo(site, ['--force'])).toMatchObject(SUCCESS);
  expect(read(`${site}/guide/index.html`)).toContain('<!DOCTYPE html>');
  expect(read(`${site}/notes.txt`)).toBe('mine');
});

test('it replaces an earlier export, but not a file put there since', ({ site }) => {
  expect(exportTo(site, ['--site-url', 'https://example.org/old'], NEXT_RELEASE)).toMatchObject(SUCCESS);
  expect(exportTo(site)).toMatchObject(SUCCESS);
  expect(read(`${site}/index.html`)).not.toContain('/old/');
  for (const name of ['favicon.ico', 'index.html']) fs.writeFileSync(`${site}/${name}`, 'mine');
  expectRefusal(site, ['favicon.ico', 'index.html']);
});

test('it never writes through a link, even when forced', ({ site }, testInfo) => {
  const elsewhere = testInfo.outputPath('elsewhere');
  fs.mkdirSync(elsewhere);
  fs.writeFileSync(`${elsewhere}/index.html`, 'mine');
  fs.symlinkSync(elsewhere, `${site}/guide`);
  fs.symlinkSync(`${elsewhere}/index.html`, `${site}/index.html`);
  fs.symlinkSync(`${elsewhere}/absent`, `${site}/sw.js`);
  expectRefusal(
    site,
    ['guide', 'index.html', 'sw.js'].map((name) => `${name} (a symbolic link)`),
  );
  expect(exportTo(site, ['--force'])).toMatchObject(SUCCESS);
  expect([fs.readdirSync(elsewhere), read(`${elsewhere}/index.html`)]).toEqual([['index.html'], 'mine']);
});

test('it never deletes a folder', ({ site }) => {
  fs.mkdirSync(`${site}/sw.js`);
  expect(exportTo(site, ['--force'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('sw.js is a folder'),
  });
  expect(fs.readdirSync(site)).toEqual(['sw.js']);
});

test('without --site-url, the sitemap is empty', async ({ site, request }) => {
  exportTo(site);
  for (const sitemap of [read(`${site}/sitemap.xml`), await (await request.get('/sitemap.xml')).text()]) {
    expect(sitemap).toMatch(/<urlset [^>]*>\s*<\/urlset>/);
  }
});

test.describe('on a static host', () => {
  test.use({ expectedErrors: /status of 404/, serviceWorkers: 'block' });

  /** Serves `folder`; any address that ends in /anything gets its front page. */
  async function serving(folder, visit) {
    const files = serveStatic(folder);
    const host = createServer((request, response) => {
      request.url = request.url.replace(/anything$/, '');
      files(request, response, () => response.writeHead(404).end());
    }).listen(0, '127.0.0.1');
    await once(host, 'listening');
    await visit(`http://127.0.0.1:${host.address().port}`).finally(() => host.close().closeAllConnections());
  }

  for (const [exportedFor, servedAt] of [
    ['', '/games'],
    ['/games', ''],
  ]) {
    test(`an export for ${exportedFor}/ served at ${servedAt}/ says so`, async ({ page, site }) => {
      exportTo(site + servedAt, ['--base', `${exportedFor}/`]);
      await serving(site, async (origin) => {
        for (const path of ['/', '/guide/', '/faq/index.html']) {
          await page.goto(origin + servedAt + path);
          await expect(page.getByRole('alert')).toContainText(`to be served at ${exportedFor}/,`);
          await expect(page.getByRole('alert').getByRole('code')).toHaveText(`--base ${servedAt || '/'}`);
        }
      });
    });
  }

  test('an export whose files are in place says nothing, and nor does the server', async ({
    page,
    request,
    site,
  }) => {
    exportTo(site);
    await serving(site, async (origin) => {
      for (const path of ['/', '/guide/', '/anything']) {
        await open(page, origin + path);
        await page.waitForLoadState('networkidle');
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
    });
    expect(await (await request.get('/')).text()).not.toContain('exported');
  });
});
