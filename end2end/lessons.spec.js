// Lessons, the rules in pictures, the game tree, and the ways back to a puzzle.
import {
  button,
  expectBoard,
  keptOffline,
  open,
  press,
  ready,
  reload,
  square,
  status,
  tap,
} from './support/game.js';
import { CLASSIC_LESSONS } from './support/lessons.js';
import { PAGES } from './support/server.js';
import { expect, test } from './support/test.js';

const card = (page, name) => page.getByRole('link', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the whole classic path can be done offline by keyboard, and leads to the puzzles', async ({
    page,
    context,
  }) => {
    test.slow();
    await open(page);
    await keptOffline(page);
    await context.setOffline(true);
    await open(page, '/learn');
    await card(page, 'Finish your line').press('Enter');
    for (const [title, tasks] of Object.values(CLASSIC_LESSONS)) {
      await expect(heading(page)).toHaveText(title);
      await expect(status(page)).toContainText('Now you try!', { timeout: 15_000 });
      for (const [first, ...rest] of tasks) {
        await press(page, ['n', first]);
        for (const move of rest) {
          await expect(status(page)).toContainText('Keep going');
          await press(page, move);
          await expect(square(page, move)).toHaveAccessibleName(/, X/);
        }
        await expect(status(page)).toContainText(/done!/);
      }
      await expect(status(page)).toContainText(/Lesson done!.*Press Enter for the.*Stars: 3 of 3/);
      await press(page, 'n');
    }
    await page.waitForURL(/\/puzzles/);
    await open(page, '/learn');
    await expect(card(page, 'Stars: 3 of 3')).toHaveCount(6);
    await expect(card(page, 'Where a move sends')).toHaveAttribute('aria-current', 'step');
  });
});

test('a wrong move is played out on the board, stays through a reload, and Back leads to the path', async ({
  page,
}) => {
  await open(page, '/learn');
  await card(page, 'The first move').tap();
  await page.waitForURL(/lesson=opening/);
  await ready(page);
  await button(page, 'Next').tap();
  await tap(page, '5');
  await button(page, 'Next').tap();
  await tap(page, '2');
  for (const look of [() => {}, reload]) {
    await look(page);
    await expect(status(page)).toContainText(/Tap the board to try again.*Now O has two ways to win/);
    await expect(page.getByRole('gridcell', { name: 'threat' })).toHaveCount(2);
    await expect(square(page, 2)).toHaveAccessibleName(/X, played$/);
  }
  await square(page, 2).tap();
  await expectBoard(page, '....O....');
  await page.goBack();
  await expect(heading(page)).toHaveText('Learn by playing');
  await ready(page);
  await press(page, ['ArrowDown']);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('on every table, Rules shows its game’s three pictures on one small screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const tables = PAGES.filter(
    (path) => !/games|history|guide|strategy|faq|teachers|about|online|tournament|learn/.test(path),
  );
  for (const path of [...tables, '/learn?lesson=send', '/big?size=10&line=4']) {
    await open(page, path);
    await button(page, 'Rules').tap();
    const dialog = page.getByRole('dialog', { name: 'Rules' });
    await expect(dialog.getByRole('img'), path).toHaveCount(3);
    await expect(dialog.getByRole('link', { name: 'Read more' }), path).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole('dialog')).toContainText('Four in a row wins');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('Rules is a link', async ({ page }) => {
    await page.goto('/');
    await expect(button(page, 'Rules')).toHaveCount(0);
    await page.getByRole('link', { name: 'Rules' }).tap();
    await page.waitForURL('/guide');
  });

  test('a score passes up the game tree once all of its branches are open, by keyboard', async ({ page }) => {
    await page.goto('/strategy');
    const branches = page.locator('.tree summary');
    for (const branch of await branches.all()) {
      await expect(branches.first()).toHaveAccessibleName(/No score yet/);
      await branch.press('Enter');
    }
    await expect(branches.first()).toHaveAccessibleName('X is to move. Score: 0');
    await expect(page.getByText('O picks the lowest score: −1')).toHaveCount(2);
  });
});

test('the Guide has at most 1,000 words, and each of its old anchors leads somewhere', async ({ page }) => {
  await open(page, '/guide');
  expect((await page.locator('article').innerText()).split(/\s+/).length).toBeLessThanOrEqual(1000);
  const anchors =
    'objective round winning controls keys modes scoring mistakes habits learning games rating records online tournaments returning devices';
  for (const id of anchors.split(' ')) await expect(page.locator(`article #${id}`)).toBeVisible();
  for (const id of ['rating', 'records']) {
    await open(page, `/guide#${id}`);
    await page.locator(`#${id}`).tap();
    await expect(page.locator(`h2#${id}`)).toBeInViewport();
  }
});

test('the daily’s warm-up keeps the focus on the board, and leads back to the day’s puzzle', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-31T12:00');
  await open(page, '/daily');
  const cells = page.getByRole('gridcell');
  await button(page, 'Warm up').press('Enter');
  await expect(cells).toHaveCount(9);
  await expect(square(page, 5)).toBeFocused();
  await button(page, 'Next').press('Enter');
  await expect(cells).toHaveCount(81);
  await expect(square(page, 55)).toBeFocused();
});

test('a double tap on Warm up is one, and Earlier keeps the focus as the game changes', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31T12:00');
  await open(page, '/daily');
  const { x, y, width, height } = await button(page, 'Warm up').boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width * 0.7, y + height / 2);
  await expect(status(page)).toContainText('warm up');
  for (const date of ['30', '29', '28']) {
    await button(page, 'Earlier').press('Enter');
    await expect(page.getByRole('group', { name: 'Day' })).toContainText(date);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(button(page, 'Earlier')).toBeFocused();
  }
});

test('an endless puzzle that was missed can be had again', async ({ page }) => {
  await open(page, '/vanishing/puzzles?puzzle=7');
  await expect(status(page)).toContainText('Win');
  await expect(button(page, 'Missed')).toHaveCount(0);
  await press(page, 'hn');
  await expect(page).not.toHaveURL(/puzzle=7$/);
  await button(page, 'Missed').tap();
  await expect(page).toHaveURL(/puzzle=7$/);
});
