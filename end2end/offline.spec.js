// Offline use and updates, with a server that really stops and builds that really change.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, expectBoard, open, playOut, press, reload, status, tap } from './support/game.js';
import { NEXT_RELEASE, PAGES, startServer } from './support/server.js';
import { expect, testWithOwnServer as test } from './support/test.js';
import { accept, checkForUpdate, install, isNextRelease, offer } from './support/updates.js';

const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

const registrationCount = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const deleteCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const keptUrls = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
  });

test.use({ serviceWorkers: 'allow' });

test.describe('offline', () => {
  test.use({ expectedErrors: /status of 404/ });

  test('after one visit to any page, everything works with the server stopped', async ({ page, host }) => {
    await install(page, '/about');
    await host.stop();
    for (const path of [...PAGES, '/guide/', '/faq?from=chat']) {
      await open(page, path);
      await expect(page).not.toHaveTitle(/not found/);
    }
    await open(page, '/missing');
    await expect(page).toHaveTitle(/not found/);
    await open(page, '/?moves=51&vs=easy');
    await expectBoard(page, 'O...X....');
    await playOut(page, (digit) => tap(page, digit));
  });
});

for (const [loss, lose] of Object.entries({
  'every cache': deleteCaches,
  'one page': (page) => page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete('/')),
})) {
  test(`after ${loss} is deleted, the next visit restores offline use`, async ({ page, host }) => {
    await install(page);
    const whole = await keptUrls(page);
    await lose(page);
    await open(page, '/about');
    await expect.poll(() => keptUrls(page)).toEqual(whole);
    await host.stop();
    await open(page, '/?moves=51&vs=human');
    await expectBoard(page, 'O...X....');
  });
}

test('with its caches deleted and its release gone, the next release works offline', async ({
  page,
  host,
}) => {
  await install(page);
  await deleteCaches(page);
  await host.deploy(NEXT_RELEASE);
  await reload(page);
  await checkForUpdate(page);
  await host.stop();
  await open(page, '/puzzles');
  expect(await isNextRelease(page)).toBe(true);
});

for (const [sign, give] of Object.entries({
  'the browser says so': (page) => page.evaluate(() => dispatchEvent(new Event('online'))),
  'nothing says so': (page) => page.clock.fastForward('00:30'),
})) {
  test(`a broken first download resumes when the network returns and ${sign}`, async ({ page, host }) => {
    let broken = true;
    async function passOn(url, response) {
      const upstream = await fetch(host.url + url);
      if (broken && url === '/guide') return response.destroy();
      response.setHeader('content-type', upstream.headers.get('content-type'));
      response.end(Buffer.from(await upstream.arrayBuffer()));
    }
    const relay = createServer(({ url }, response) => passOn(url, response).catch(() => response.destroy()));
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const site = `http://127.0.0.1:${relay.address().port}`;
    try {
      await page.clock.install();
      const started = page.context().waitForEvent('serviceworker');
      await open(page, site);
      await started;
      await expect.poll(() => registrationCount(page)).toBe(0);
      broken = false;
      await give(page);
      await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    } finally {
      relay.close().closeAllConnections();
    }
    await open(page, `${site}/guide`);
    await expect(page).toHaveTitle(/rules|how to/i);
  });
}

test('caching starts only once the page is ready', async ({ page }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (url) {
      window.readyAtRegistration = 'ready' in document.documentElement.dataset;
      return register.call(this, url);
    };
  });
  await install(page);
  expect(await page.evaluate(() => window.readyAtRegistration)).toBe(true);
});

test('a new release waits for the player, online and offline, and keeps the round', async ({
  page,
  host,
}) => {
  await install(page);
  await press(page, '51');
  await host.deploy(NEXT_RELEASE);
  await reload(page);
  await expect(offer(page)).toBeVisible({ timeout: 30_000 });
  await host.stop();
  await reload(page);
  expect(await isNextRelease(page)).toBe(false);
  await press(page, '9');
  await accept(page);
  expect(await isNextRelease(page)).toBe(true);
  await expectBoard(page, 'O...X...X');
  await expect(offer(page)).toBeHidden();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test('a new release takes over once every tab has closed', async ({ page, context, host }) => {
  await install(page);
  await host.deploy(NEXT_RELEASE);
  await checkForUpdate(page);
  await button(offer(page), 'Later').click();
  await expect(offer(page)).toBeHidden();
  const activated = context
    .serviceWorkers()
    .at(-1)
    .evaluate(() => new Promise((resolve) => addEventListener('activate', () => resolve())));
  await page.close();
  await activated;
  const later = await context.newPage();
  await open(later);
  expect(await isNextRelease(later)).toBe(true);
});

test("accepting in one tab leaves another's round and files alone", async ({ page, context, host }) => {
  await install(page);
  await press(page, '51');
  const other = await context.newPage();
  await open(other);
  await host.deploy(NEXT_RELEASE);
  await checkForUpdate(other);
  await accept(other);
  expect([await isNextRelease(page), await isNextRelease(other)]).toEqual([false, true]);
  const oldFile = await page.evaluate(
    async () => (await fetch(document.querySelector('[rel=preload]').href)).status,
  );
  expect(oldFile).toBe(200);
  await press(page, '9');
  await accept(page);
  await expectBoard(page, 'O...X...X');
});

for (const fault of ['a download breaks off', 'a page is still the old one']) {
  test(`when ${fault} during an update, the old release keeps working`, async ({ page, host, request }) => {
    await install(page);
    const oldGuide = await (await request.get('/guide')).text();
    await host.stop();
    const next = await startServer({ program: NEXT_RELEASE });
    async function passOn(url, response) {
      const upstream = await fetch(next.url + url);
      const body = Buffer.from(await upstream.arrayBuffer());
      response.setHeader('content-type', upstream.headers.get('content-type'));
      if (url !== '/guide') response.end(body);
      else if (fault.includes('old')) response.end(oldGuide);
      else response.write(body.subarray(0, body.length / 2), () => response.destroy());
    }
    // Other downloads may still be under way when the update fails and the server stops.
    const relay = createServer(({ url }, response) => passOn(url, response).catch(() => response.destroy()));
    relay.listen(host.port, '127.0.0.1');
    try {
      await checkForUpdate(page);
    } finally {
      relay.close().closeAllConnections();
      await next.stop();
    }
    expect(await cacheCount(page)).toBe(1);
    await open(page, '/guide');
    await reload(page);
    await expect(offer(page)).toBeHidden();
    expect(await isNextRelease(page)).toBe(false);

    await host.deploy(NEXT_RELEASE);
    await checkForUpdate(page);
    await accept(page);
    expect(await isNextRelease(page)).toBe(true);
  });
}

test('if WebAssembly is turned off after a visit, moves reach the server again', async ({ page }) => {
  await install(page);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect.poll(() => registrationCount(page)).toBe(0);
  await tap(page, '5');
  await expect(status(page)).toContainText('O played');
});
