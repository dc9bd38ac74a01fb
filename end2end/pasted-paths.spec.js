// Addresses as chats and documents mangle them. The server and the service worker must agree.
import { expect, testWithOwnServer as test } from './support/test.js';
import { install } from './support/updates.js';

const TRAILERS = ['.', ')', ').', '!', '...', '。', '>', '"', "'", '”', '」', ']', '*', '_', ',', '…', '`'];
const MEANT = [
  ...TRAILERS.map((text) => [`/guide${text}`, '/guide']),
  ['/faq%29%2E', '/faq'],
  ['/faq/)', '/faq'],
  ['/faq%20', '/faq'],
  ['/faq%E2%80%8B', '/faq'],
  ['/faq%', '/faq'],
  ['/faq%E3%80', '/faq'],
  ['/faq&gt;', '/faq'],
  ['/faq。次へ', '/faq'],
  ['/faq%3F', '/faq'],
  ['/faq%23install', '/faq#install'],
  ['/FAQ/?é=1', '/faq?%C3%A9=1'],
  ['/).', '/'],
  ['/index.html', '/'],
  ['/index.html.?a=1', '/?a=1'],
  ['/guide/index.html', '/guide'],
  ['/%3Fmoves=519&vs=human', '/?moves=519&vs=human'],
  ['/analysis%3fmoves%3D5%2C1%26at%3D1?from=chat', '/analysis?moves=5,1&at=1&from=chat'],
  ['/？moves=5', '/?moves=5'],
  ['/guide%3Fa=%0D%0Ab', '/guide?a=%0D%0Ab'],
];
const MISSING = ['/guides', '/guide/more', '/guide-2', '/é', '/@someone', '/&moves=5', '//example.org/faq'];

test.use({ programs: 'play learn', serviceWorkers: 'allow', expectedErrors: /status of 404/ });

for (const answerer of ['the server', 'the service worker']) {
  test.describe(answerer, () => {
    test.use({ serviceWorkers: answerer === 'the server' ? 'block' : 'allow' });

    test('finds the page that a pasted address means, and no other', async ({ page, host }) => {
      test.slow();
      if (answerer !== 'the server') {
        await install(page);
        await host.stop();
      }
      // The game rewrites its address, so this notes each one before any script runs.
      await page.addInitScript(() => (window.arrivedAt = location.href));
      for (const [pasted, meant] of MEANT) {
        await page.goto(host.url + pasted);
        expect.soft(await page.evaluate(() => window.arrivedAt), pasted).toBe(host.url + meant);
        expect.soft(await page.title(), pasted).not.toContain('not found');
      }
      for (const path of MISSING) expect.soft((await page.goto(host.url + path)).status(), path).toBe(404);
    });
  });
}
