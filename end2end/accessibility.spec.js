// WCAG 2.2 AA on every page and state, forced colours, large text, zoom, and focus.
import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import { button, open, press, square, status } from './support/game.js';
import { lostText } from './support/lost-text.js';
import { STATES } from './support/states.js';
import { expect, test } from './support/test.js';

test.use({ expectedErrors: /status of 404/, reducedMotion: 'reduce' });

for (const colorScheme of ['light', 'dark']) {
  test(`axe reports nothing in the ${colorScheme} theme`, async ({ page }) => {
    test.setTimeout(600_000);
    await page.emulateMedia({ colorScheme });
    for (const [name, reach] of Object.entries(STATES)) {
      await reach(page);
      const { violations } = await new AxeBuilder({ page })
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
          name,
        )
        .toEqual([]);
    }
  });
}

for (const [name, { viewport, fontSize, font }] of Object.entries({
  // Noto's lines are taller, and DejaVu's letters wider.
  '200% Noto on a phone': { viewport: { width: 360, height: 640 }, fontSize: 32, font: 'Noto Sans' },
  '200% DejaVu on a phone': { viewport: { width: 360, height: 640 }, fontSize: 32, font: 'DejaVu Sans' },
  '200% text on a desktop': { viewport: { width: 1280, height: 720 }, fontSize: 32, font: 'Noto Sans' },
  '400% zoom': { viewport: { width: 320, height: 256 }, fontSize: 16, font: 'DejaVu Sans' },
})) {
  test(`${name} loses nothing`, async ({ page, context }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.addInitScript((font) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`* { font-family: '${font}', system-ui !important }`);
      document.adoptedStyleSheets = [sheet];
    }, font);
    await (
      await context.newCDPSession(page)
    ).send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(page);
      await expect(page.locator('body')).toHaveCSS('font-size', `${fontSize}px`);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
        .toBe(viewport.width);
      expect.soft(await page.evaluate(lostText), state).toEqual([]);
    }
  });
}

test('in forced colours, marks, the hint, the cursor and the chosen mode all show', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await open(page, '/?vs=human&moves=12');
  const ink = async (part) => {
    const { x, y, width, height } = await part.boundingBox();
    const { data } = PNG.sync.read(
      await page.screenshot({ clip: { x: x + 6, y: y + 6, width: width - 12, height: height - 12 } }),
    );
    return data.filter((value, index) => index % 4 === 1 && value > 150).length;
  };
  await press(page, 'h');
  expect(await ink(square(page, 9))).toBe(0);
  await square(page, 9).focus();
  for (const shown of [
    square(page, 1),
    square(page, 2),
    page.getByRole('gridcell', { name: 'hint' }),
    square(page, 9),
  ]) {
    expect(await ink(shown)).toBeGreaterThan(50);
  }
  await expect(button(page, 'Two players')).toHaveCSS('text-decoration-line', 'underline');
});

test('every tab stop shows its focus, uncovered', async ({ page }) => {
  for (const state of [
    '/',
    '/puzzles',
    '/faq',
    'a result',
    'a review',
    '/ultimate',
    'a chart',
    '/daily',
    '/online',
    '/history',
  ]) {
    await STATES[state](page);
    let stops = 0;
    for (await press(page, ['Tab']); await page.locator(':focus').count(); await press(page, ['Tab'])) {
      const focused = page.locator(':focus');
      await expect(focused).toHaveCSS('outline-style', 'solid');
      const isOnTop = await focused.evaluate((element) => {
        const [{ x, y, width, height }] = element.getClientRects();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(isOnTop, `${state}: stop ${++stops}`).toBe(true);
    }
    expect(stops).toBeGreaterThan(6);
  }
});

test('focus is never lost when its control goes away', async ({ page }) => {
  await open(page, '/?vs=perfect&moves=1523');
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await press(page, '9');
  await button(page, 'Hint').focus();
  await page.clock.resume();
  await expect(status(page)).toContainText('Computer wins');
  await expect(button(page, 'Hint')).toBeFocused();

  await page.getByRole('link', { name: 'Review' }).focus();
  await press(page, 'r');
  await expect(page.getByRole('main').locator(':focus')).toBeVisible();

  await open(page, '/analysis?moves=519');
  await button(page, 'bottom right').focus();
  await press(page, 'r');
  await expect(square(page, 5)).toBeFocused();
});

test('B reads the board, and ? lists the keys and gives the focus back', async ({ page }) => {
  await open(page, '/?vs=human');
  await press(page, '51b');
  await expect(status(page)).toContainText('Top row: O, empty, empty. Middle row: empty, X, empty.');
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Read the whole board');
  await press(page, ['Escape']);
  await expect(square(page, 1)).toBeFocused();
});
