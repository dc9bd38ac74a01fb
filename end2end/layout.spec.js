// Fit, target sizes, themes and motion.
import { button, open, press, status } from './support/game.js';
import { expect, test } from './support/test.js';

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 720],
]) {
  test(`the game fits at ${width}×${height}, with 44 px targets and a board that stays put`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    const grid = page.getByRole('grid');
    const place = await grid.boundingBox();
    // A round with about the longest status that there is.
    await open(page, '/?moves=153984');
    await press(page, '2');
    await expect(status(page)).toContainText('record');
    expect(await grid.boundingBox()).toEqual(place);
    const essentials = [
      page.getByRole('group', { name: 'Who is playing' }),
      status(page),
      grid,
      page.getByRole('region', { name: 'Score' }),
      button(page, 'Restart'),
    ];
    for (const part of essentials) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, width]);
    const tooSmall = await page
      .locator(':is(button, a:not(.skip)):visible')
      .evaluateAll((targets) =>
        targets
          .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
          .map((target) => target.outerHTML),
      );
    expect(tooSmall).toEqual([]);
  });
}

test('the theme and motion follow the system', async ({ page }) => {
  await open(page, '/?moves=5');
  const stroke = page.locator('.x > .cross').first();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(247, 241, 229)');
  await expect(stroke).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(31, 39, 45)');
  await expect(stroke).toHaveCSS('transition-duration', '0s');
});
