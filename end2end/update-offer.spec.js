// The offer of a new release: where it sits, whom it reaches, and what Later means.
import { centerOf, inOneInstant } from './support/fingers.js';
import { button, expectBoard, open, press, square, status, tap } from './support/game.js';
import { NEXT_RELEASE } from './support/server.js';
import { expect, testWithOwnServer as test } from './support/test.js';
import { checkForUpdate, install, offer } from './support/updates.js';

async function release(page, host) {
  await host.deploy(NEXT_RELEASE);
  await checkForUpdate(page);
  await expect(offer(page)).toBeVisible();
}

/** The names of the links and buttons that the offer overlaps. */
const covered = (page) =>
  offer(page).evaluate((offer) => {
    const over = offer.getBoundingClientRect();
    const overlaps = ({ left, right, top, bottom }) =>
      left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    return [...document.querySelectorAll('nav a, summary, #island a, button')]
      .filter((control) => !offer.contains(control) && overlaps(control.getBoundingClientRect()))
      .map((control) => control.ariaLabel ?? control.textContent);
  });

test.use({ programs: 'play learn', serviceWorkers: 'allow' });

test('it covers no control and moves nothing, on any screen', async ({ page, host }) => {
  await install(page);
  const place = await page.getByRole('grid').boundingBox();
  await release(page, host);
  expect(await page.getByRole('grid').boundingBox()).toEqual(place);
  for (const path of ['/', '/puzzles', '/analysis', '/guide']) {
    await open(page, path);
    for (const [width, height] of [
      [360, 640],
      [320, 568],
      [390, 844],
      [844, 390],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => covered(page), `${path} at ${width}×${height}`).toEqual([]);
      await expect(offer(page)).toBeInViewport({ ratio: 1 });
    }
  }
});

test('it stays in view on a scrolled page, clear of the footer’s links', async ({ page, host }) => {
  await install(page, '/guide');
  await page.evaluate(() => scrollTo(0, 1000));
  await release(page, host);
  await expect(offer(page)).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect.poll(() => covered(page)).toEqual([]);
  await expect(offer(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[aria-live]')).toContainText('A new version is ready.');
});

test('it reaches someone who stays on Play, and is announced between rounds', async ({ page, host }) => {
  await page.clock.install();
  await install(page);
  await page.evaluate(() => {
    window.announced = [];
    addEventListener('announce', ({ detail }) => window.announced.push(detail));
    document.body.toggleAttribute('data-under-way', true);
  });
  const announced = () => page.evaluate(() => window.announced);
  await press(page, '1425');
  await host.deploy(NEXT_RELEASE);
  await page.clock.fastForward('10:00');
  await expect(offer(page)).toBeVisible();
  await page.clock.fastForward('01:00');
  expect(await announced()).toEqual([]);

  await press(page, '3');
  await page.evaluate(() => document.body.removeAttribute('data-under-way'));
  await expect.poll(announced).toEqual([expect.stringContaining('A new version is ready.')]);
  await press(page, 'r');
  await page.clock.fastForward('01:00');
  expect(await announced()).toHaveLength(1);
  await expect(status(page)).toHaveCount(1);
  await expect(page.locator('[aria-live]')).toHaveCount(0);
});

test('Later holds for the tab, and for no other', async ({ page, context, host }) => {
  await install(page);
  await release(page, host);
  await button(offer(page), 'Later').tap();
  await open(page, '/guide');
  // Jobs on a registration run in order, so the page has heard of the waiting release by now.
  await checkForUpdate(page);
  const other = await context.newPage();
  await open(other);
  await expect(offer(other)).toBeVisible();
  await expect(offer(page)).toBeHidden();
});

test('a second tap after Later plays nothing', async ({ page, host }) => {
  await install(page);
  await release(page, host);
  const spot = await centerOf(square(page, 5));
  await inOneInstant(page, async () => {
    await button(offer(page), 'Later').tap();
    await page.touchscreen.tap(...spot);
  });
  await tap(page, '1');
  await expectBoard(page, 'X........');
});
