// WCAG 2.2 AA on every page and state, forced colours, large text, zoom, and focus.
import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import { button, open, press, square, status } from './support/game.js';
import { lostText } from './support/lost-text.js';
import { STATES } from './support/states.js';
import { expect, test } from './support/test.js';

test.use({ expectedErrors: /status of 404/, reducedMotion: 'reduce' });

test('axe reports nothing, in either theme', async ({ page }) => {
  test.setTimeout(600_000);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // A theme changes only colours.
  const checks = {
    light: (axe) => axe.withTags(tags),
    dark: (axe) => axe.withRules(['color-contrast', 'link-in-text-block']),
  };
  for (const [name, reach] of Object.entries(STATES)) {
    await reach(page);
    for (const [colorScheme, limit] of Object.entries(checks)) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await limit(new AxeBuilder({ page }).setLegacyMode()).analyze();
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
      expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
    }
  }
});

const ENLARGEMENTS = {
  '200% text on a desktop': { viewport: { width: 1280, height: 720 }, fontSize: 32, font: 'Noto Sans' },
  '400% zoom': { viewport: { width: 320, height: 256 }, fontSize: 16, font: 'DejaVu Sans' },
  // Noto's lines are taller, and DejaVu's letters wider.
  '200% Noto on a phone': { viewport: { width: 360, height: 640 }, fontSize: 32, font: 'Noto Sans' },
  '200% DejaVu on a phone': { viewport: { width: 360, height: 640 }, fontSize: 32, font: 'DejaVu Sans' },
};

test('large text and zoom lose nothing', async ({ page, context }) => {
  test.setTimeout(600_000);
  const devtools = await context.newCDPSession(page);
  for (const [state, reach] of Object.entries(STATES)) {
    await reach(page);
    for (const [name, { viewport, fontSize, font }] of Object.entries(ENLARGEMENTS)) {
      await page.setViewportSize(viewport);
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
      await page.evaluate(async (font) => {
        document.adoptedStyleSheets = [
          await new CSSStyleSheet().replace(`* { font-family: '${font}', system-ui !important }`),
        ];
        await new Promise(requestAnimationFrame);
      }, font);
      await expect(page.locator('body')).toHaveCSS('font-size', `${fontSize}px`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft([width, await page.evaluate(lostText)], `${state}, ${name}`).toEqual([viewport.width, []]);
    }
  }
});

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
