// Forced colours and focus.
import { PNG } from 'pngjs';
import { button, open, press, square, status } from './support/game.js';
import { STATES } from './support/states.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn variants review online solving history think', reducedMotion: 'reduce' });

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
