// What makes a table worth coming back to: a loss shown, stamps, animals, and the ladder under it.
import { button, card, inMore, open, press, reload, setInSettings, status, tap } from './support/game.js';
import { STATES } from './support/states.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants solving learn think' });

const ladder = (page) => page.getByRole('region', { name: 'Ladder' });
/** The numbers, from 1, of the cells that are drawn so. */
const drawn = (page, look) =>
  page
    .locator('.board .flat .drawing > g')
    .evaluateAll((all, look) => all.flatMap((cell, index) => (cell.matches(look) ? [index + 1] : [])), look);

test('a loss shows the move that lost and what would have held, until the next round', async ({ page }) => {
  await open(page, '/?moves=1523');
  await press(page, '9');
  await expect(status(page)).toContainText('Bottom left would have drawn');
  await expect.poll(() => drawn(page, '.lost')).toEqual([9]);
  expect(await drawn(page, '.held')).toEqual([7]);
  await press(page, 'r');
  await expect.poll(() => drawn(page, '.lost, .held')).toEqual([]);

  await open(page, '/big?size=4&vs=human&moves=a1-b1-a2-b2-c4-b3-d1-b4');
  await expect(page.getByText('X lost at move 7 (dotted ring).')).toBeInViewport({ ratio: 1 });
  expect([await drawn(page, '.lost'), await drawn(page, '.held')]).toEqual([[4], [14]]);
  await expect(status(page)).not.toContainText('ring');
});

test('a win buzzes, unless the sound is off', async ({ page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  await open(page, '/?vs=human');
  await tap(page, '14253');
  await setInSettings(page, 'Sound', false);
  await press(page, 'r14253');
  await expect(status(page)).toContainText('O wins');
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test('a stamp goes on the ladder, which costs a first visit nothing and moves nothing', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('ladder') && fetched.push(request.url()));
  await open(page);
  await ladder(page).scrollIntoViewIfNeeded();
  await expect(ladder(page).getByRole('link', { name: 'Next: beat Easy' })).toBeVisible();
  const { height } = await ladder(page).boundingBox();
  expect(fetched).toEqual([]);

  await STATES['a stamp'](page);
  await expect(status(page)).toContainText('Your first win against Easy earns a stamp!');
  await ladder(page).scrollIntoViewIfNeeded();
  await expect(ladder(page).getByRole('listitem')).toContainText(['Easy beaten', 'Casual next']);
  expect((await ladder(page).boundingBox()).height).toBe(height);
  await ladder(page).getByRole('link', { name: 'Next: beat Casual' }).tap();
  await expect(card(page, 'Casual')).toBeInViewport();
  const tomorrow = await page.context().newPage();
  await open(tomorrow);
  await expect(card(tomorrow, 'Casual')).toBeVisible();
});

test('the ladder follows a round in its own tab, and the daily puzzle from day to day', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-23T12:00');
  await open(page, '/?moves=1');
  await page.evaluate(() => {
    const days = [1, 2].map((day) => ({ day, misses: 0, solved: true, onTime: true }));
    localStorage['tictactoe.daily'] = JSON.stringify({ version: 1, days });
  });
  await reload(page);
  await ladder(page).scrollIntoViewIfNeeded();
  await expect(ladder(page)).toContainText('Today’s is done. Days in a row: 2.');
  await expect(ladder(page)).not.toContainText('Rating');
  while (!(await status(page).textContent()).includes('play again')) {
    await expect(status(page)).not.toContainText('Computer’s turn');
    await page.evaluate(() =>
      [...'123456789'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
    );
  }
  await expect(ladder(page)).toContainText(/Rating \d+/);
  await page.clock.setFixedTime('2026-12-24T12:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(ladder(page)).toContainText('Today’s is waiting. Days in a row: 2.');
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test('a ladder that could not load tries again', async ({ page, context }) => {
    await STATES['a stamp'](page);
    await context.setOffline(true);
    await Promise.all([page.waitForEvent('requestfailed'), ladder(page).scrollIntoViewIfNeeded()]);
    await expect(ladder(page).getByText('Easy', { exact: true })).toBeVisible();
    await expect(ladder(page).getByRole('link', { name: 'Next:' })).toBeHidden();
    await context.setOffline(false);
    await expect(ladder(page).getByRole('link', { name: 'Next: beat Casual' })).toBeVisible();
  });
});

test('three draws lead to Vanishing, for the same players', async ({ page }) => {
  await open(page, '/?vs=human');
  await press(page, '123546879r123546879r123546879');
  await page.getByRole('link', { name: 'Only draws? Try Vanishing' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Vanishing');
  await expect(button(page, 'Two players')).toHaveAttribute('aria-pressed', 'true');
});

test('two players pick animals in place of names, and can change them', async ({ page }) => {
  await open(page, '/?vs=human');
  await button(page, 'Match').tap();
  await page.getByRole('radio', { name: 'Lion' }).check();
  await page.getByRole('radio', { name: 'Frog' }).check();
  await page.getByRole('textbox', { name: 'O’s name' }).fill('Ben');
  await button(page, 'Start match').tap();
  await reload(page);
  await expect(status(page)).toContainText(/Lion.?’s turn/);
  await expect(card(page, 'Ben').locator('use')).toHaveAttribute('href', '#face-frog');
  await button(page, 'First to 3').tap();
  await page.getByRole('radio', { name: 'Dog' }).check();
  await button(page, 'Save changes').tap();
  await expect(card(page, 'Dog')).toBeVisible();
});

test('a phone’s front page names the game once, shows that it goes on, and has Keys only with a keyboard', async ({
  page,
}) => {
  await open(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/tic tac toe/i);
  expect((await page.getByRole('banner').getByText('Tic Tac Toe').boundingBox()).width).toBe(1);
  await expect(page.locator('.panel > .tally p')).toBeInViewport({ ratio: 0.5 });
  await button(page, 'More').tap();
  await expect(inMore(page, 'Read board')).toBeVisible();
  await expect(inMore(page, 'Keys')).toBeHidden();
  await press(page, ['Tab']);
  await expect(inMore(page, 'Keys')).toBeVisible();
});

test('Puzzles leads to all the others', async ({ page }) => {
  await open(page, '/puzzles');
  const links = page.getByRole('region', { name: 'More puzzles' }).getByRole('link');
  const reached = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(reached.sort()).toEqual([
    '/big/puzzles',
    '/daily',
    '/gomoku/puzzles',
    '/ultimate/puzzles',
    '/vanishing/puzzles',
  ]);
});
