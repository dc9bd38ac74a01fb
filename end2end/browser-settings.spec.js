// The browser as people set it: translating, forcing dark, right to left, and printing.
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { chromiumOptions } from './support/chromium.js';
import { button, count, expectBoard, open, press, sound, square, status, tap } from './support/game.js';
import { expect, test } from './support/test.js';
import { canvas, switchTo3d } from './support/scene.js';

test.use({ programs: 'play learn scene' });

/** Runs in the page: does to every text node what a browser's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => !node.parentElement.closest('script, font'))) {
    const font = document.createElement('font');
    font.append(Object.assign(document.createElement('font'), { textContent: node.data }));
    node.replaceWith(font);
  }
}

const WHEN = {
  async 'after hydration'(page, url) {
    await open(page, url);
    await page.evaluate(translate);
  },
  async 'before hydration'(page, url) {
    await page.addInitScript(`document.addEventListener('readystatechange', ${translate}, { once: true })`);
    await open(page, url);
  },
};

for (const [when, openTranslated] of Object.entries(WHEN)) {
  test(`translated ${when}, all live text keeps up`, async ({ page }) => {
    await openTranslated(page, '/?vs=human');
    await expect(button(page, 'Restart').locator('font font')).toHaveText('Restart');
    await press(page, '14253m');
    await expect(status(page)).toContainText('X wins');
    await expect(count(page, 'X wins')).toHaveText('1');
    await expect(sound(page)).not.toBeChecked();

    await openTranslated(page, '/analysis');
    await press(page, '52');
    await expect(page.locator('.values div').first()).toHaveText(/win\s*in 3/);
    await expect(page.getByRole('list', { name: 'Moves' })).toContainText(/2\. O\s*mistake\s*top middle/);

    await openTranslated(page, '/puzzles');
    await press(page, '6');
    await expect(status(page)).toContainText('Solved');
    await expect(page.getByRole('region', { name: 'Progress' })).toContainText('1 of 60');
    await expect(button(page, 'Block')).toContainText('1 of 15');
    await expect(page.locator(':is([translate], .notranslate):not(#languages *)')).toHaveCount(0);
  });
}

test('in forced dark, the grid and the winning line stand out from the paper', async ({ baseURL }) => {
  const args = [...chromiumOptions.args, '--enable-features=WebContentsForceDark'];
  const browser = await chromium.launch({ ...chromiumOptions, args });
  try {
    const page = await browser.newPage({ colorScheme: 'light', reducedMotion: 'reduce' });
    await open(page, `${baseURL}/?moves=14253`);
    const { width, data } = PNG.sync.read(await page.getByRole('grid').screenshot());
    const green = (x, y) =>
      data[(Math.round((y * width) / 300) * width + Math.round((x * width) / 300)) * 4 + 1];
    const [paper, grid, strike] = [green(250, 250), green(200, 250), green(88, 50)];
    expect(Math.min(Math.abs(grid - paper), Math.abs(strike - paper))).toBeGreaterThan(100);
  } finally {
    await browser.close();
  }
});

test('the board never mirrors', async ({ page }) => {
  for (const url of ['/?vs=human', '/analysis']) {
    await open(page, url);
    await page.evaluate(() => (document.dir = 'rtl'));
    const { x, y } = await page.getByRole('grid').boundingBox();
    await page.touchscreen.tap(x + 40, y + 40);
    await expectBoard(page, 'X........');
  }
  expect((await page.locator('.values div').first().boundingBox()).x).toBeLessThan(
    (await square(page, 2).boundingBox()).x,
  );
});

test('the 3D view prints the flat board, in dark ink whatever the theme', async ({ page }) => {
  await open(page, '/?vs=human');
  await tap(page, '5');
  await switchTo3d(page);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(canvas(page)).toBeHidden();
  await expect(page.locator('.board .flat')).toHaveCSS('opacity', '1');
  await expect(page.locator('.board .grid')).toHaveCSS('stroke', 'rgb(42, 38, 34)');
});
