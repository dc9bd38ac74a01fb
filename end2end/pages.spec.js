// The pages as a site: links, descriptions and the 404.
import { chromiumOptions } from './support/chromium.js';
import { open } from './support/game.js';
import { PAGES } from './support/server.js';
import { expect, test } from './support/test.js';

const content = (page, selector) => page.locator(selector).getAttribute('content');

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false, expectedErrors: /status of 404/ });

  test('each page has its own title, description and preview', async ({ page, request }) => {
    const seen = [];
    for (const path of PAGES) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
      await expect(page.getByRole('contentinfo')).toContainText('No account');
      expect(await content(page, '[property="og:title"]')).toBe(await page.title());
      const image = await content(page, '[property="og:image"]');
      expect((await request.get(image)).headers()['content-type']).toBe('image/png');
      seen.push(await page.title(), await content(page, '[name=description]'));
      // A game shares its picture with its analysis.
      expect(image).toContain(`/${path.split('/')[1] || 'play'}.png`);
    }
    expect(new Set(seen).size).toBe(PAGES.length * 2);
  });

  test('every link leads somewhere, down to its fragment', async ({ page, request }) => {
    const links = new Set();
    for (const path of [...PAGES, '/missing']) {
      await page.goto(path);
      const found = await page
        .locator('a:not(.skip)')
        .evaluateAll((all) => all.map((link) => link.href.replace(location.origin, '')));
      for (const link of found) links.add(link);
    }
    expect([...links]).toEqual(expect.arrayContaining(PAGES));
    for (const link of links) {
      const response = await request.get(link, { maxRedirects: 0 });
      expect(response.status(), link).toBe(200);
      expect(await response.text()).toContain(`id="${link.split('#')[1] ?? 'main'}"`);
    }
  });

  test('reading pages end with a way back to the board', async ({ page }) => {
    for (const path of ['/guide', '/strategy', '/faq', '/about', '/missing']) {
      await page.goto(path);
      await page.getByRole('link', { name: 'Back to the board' }).click();
      await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
    }
  });

  test('diagrams have text equivalents', async ({ page }) => {
    await page.goto('/strategy');
    const name = 'X has top left and bottom right. O has center. O’s turn. Marked as safe: top middle,';
    await expect(page.getByRole('img', { name })).toBeVisible();
    await expect(page.locator('.drawing:not([role=img][aria-label] *)')).toHaveCount(0);
  });

  test("the FAQ's structured data holds its questions", async ({ page }) => {
    await page.goto('/faq');
    const data = JSON.parse(await page.locator('[type="application/ld+json"]').textContent());
    expect(data['@type']).toBe('FAQPage');
    expect(data.mainEntity.map((question) => question.name)).toEqual(
      await page.locator('article h2').allTextContents(),
    );
  });
});

test('the skip link comes first and leads into the page', async ({ page }) => {
  await open(page, '/guide');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('the manifest has real icons of the stated sizes', async ({ request }) => {
  const manifest = await (await request.get('/manifest.webmanifest')).json();
  expect(manifest.icons.map((icon) => icon.purpose)).toContain('maskable');
  for (const { src, sizes } of [...manifest.icons, { src: '/apple-touch-icon.png', sizes: '180x180' }]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('Install is a button where the browser offers it, and otherwise leads to instructions', async ({
  page,
}) => {
  await open(page, '/about');
  await page.evaluate(() => {
    const offer = new Event('beforeinstallprompt');
    dispatchEvent(Object.assign(offer, { prompt: async () => (window.prompted = true) }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await page.getByRole('link', { name: 'Install' }).click();
  for (const browser of ['Chrome on Android', 'Edge', 'Safari on an iPhone', 'Firefox on Android']) {
    await expect(page.getByText(browser)).toBeInViewport();
  }
});

test('once installed, the game stops offering to install', async ({ page }) => {
  await open(page, '/about');
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(page.getByText('Install the game').filter({ visible: true })).toHaveCount(0);
});

test('the installed app’s window does not offer to install', async ({ playwright, server }, testInfo) => {
  const app = await playwright.chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...chromiumOptions,
    args: [...chromiumOptions.args, `--app=${server.url}/about`],
  });
  try {
    const [page] = app.pages();
    await expect(page.getByRole('contentinfo')).toContainText('Free to play');
    await expect(page.getByText('Install the game').filter({ visible: true })).toHaveCount(0);
  } finally {
    await app.close();
  }
});
