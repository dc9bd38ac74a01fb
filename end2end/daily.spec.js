// The daily puzzle, and the ways in which dates go wrong.
import { readFileSync } from 'node:fs';
import { button, count, open, playable, reload, square, status, think } from './support/game.js';
import { inProject } from './support/server.js';
import { expect, test } from './support/test.js';

const PUZZLES = readFileSync(inProject('crates/engine/dailies.txt'), 'utf8').split('\n');
const day = (page) => page.getByRole('group', { name: 'Day' });
const attempt = (page) => page.evaluate(() => JSON.parse(sessionStorage['tictactoe.daily-attempt']));

test.use({ programs: 'play variants solving think', timezoneId: 'UTC' });

async function openAt(page, time, path = '/daily') {
  await page.clock.setFixedTime(time);
  await open(page, path);
}

/** The game's own computer finds it, in another tab. */
async function bestMove(page) {
  const { day, moves } = await attempt(page);
  const [game, , start] = PUZZLES[day % 371].split(' ');
  const helper = await page.context().newPage();
  await open(helper, `/${game.split('-')[0]}`);
  const { move } = await think(helper, { moves: `${start}-${moves}`, ms: 1000 });
  await helper.close();
  return move;
}

/** Gives whether that solved it. */
async function playRight(page) {
  const cell = square(page, await bestMove(page));
  await playable(cell).tap();
  await expect(cell).toHaveAccessibleName(/, [XO]/);
  await expect(status(page)).toContainText(/Keep going|Solved!/);
  return (await status(page).textContent()).includes('Solved!');
}

async function solve(page) {
  while (!(await playRight(page)));
}

test('a wrong move is refuted, the next try solves it, and the result gives nothing away', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openAt(page, '2026-12-21T09:00Z');
  await expect(day(page)).toContainText('Monday 21 December Ultimate');
  await expect(status(page)).toContainText('Win in 2 moves.');
  await expect(button(page, 'Share result')).toBeHidden();
  const wrong = page.getByRole('gridcell', { name: new RegExp(`^(?!${await bestMove(page)},)`) });
  await playable(wrong).first().tap();
  await expect(status(page)).toContainText(/played .*Not that one\..*answer/);
  await reload(page);
  await button(page, 'Retry').tap();
  await solve(page);
  await expect(count(page, 'Streak')).toHaveText('1');
  await button(page, 'Share result').tap();
  await expect(status(page)).toContainText('Result copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Tic Tac Toe daily, 2026-12-21: Ultimate\n🟥🟩 Solved in 2 tries.\n${page.url()}?date=2026-12-21`,
  );
});

test('five in a row can be solved too', async ({ page }) => {
  await openAt(page, '2026-12-23T09:00Z');
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await solve(page);
  await expect(count(page, 'Solved')).toHaveText('1');
});

test('the streak holds across exactly one day, and nothing is lost to a clock set back', async ({ page }) => {
  for (const time of ['2026-12-21T09:00Z', '2026-12-22T09:00Z']) {
    await openAt(page, time);
    await solve(page);
  }
  for (const [time, streak] of [
    ['2026-12-23T23:59Z', '2'],
    ['2026-12-24T00:01Z', '0'],
    ['2026-12-21T09:00Z', '2'],
    ['2019-01-01T09:00Z', '2'],
    ['2026-12-23T09:00Z', '2'],
  ]) {
    await openAt(page, time);
    await expect(count(page, 'Streak'), time).toHaveText(streak);
    await expect(count(page, 'Best')).toHaveText('2');
  }
});

test('a puzzle begun before midnight counts for its own day, and the new one is still to play', async ({
  page,
}) => {
  await openAt(page, '2026-12-22T23:59Z');
  await playRight(page);
  await page.clock.setFixedTime('2026-12-23T00:02Z');
  await reload(page);
  await solve(page);
  await expect(status(page)).toContainText('Today’s puzzle is still to play.');
  await expect(count(page, 'Streak')).toHaveText('1');
  await button(page, 'Later').tap();
  await expect(day(page)).toContainText('Wednesday 23 December');
  await expect(button(page, 'Share result')).toBeHidden();
});

test('a page that was left open moves on to the new day', async ({ page }) => {
  await openAt(page, '2026-12-22T20:00Z');
  await page.clock.setFixedTime('2026-12-23T08:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(day(page)).toContainText('Wednesday 23 December');
});

test('a page that stays in view overnight offers the new puzzle', async ({ page }) => {
  await openAt(page, '2026-12-22T20:00Z');
  await solve(page);
  await expect(button(page, 'Today')).toBeHidden();
  await page.clock.setFixedTime('2026-12-23T00:01Z');
  await expect(status(page)).toContainText('Today’s puzzle is still to play.');
  await button(page, 'Today').tap();
  await expect(day(page)).toContainText('Wednesday 23 December');
});

test('the next evening a tab shows today’s puzzle, with a way back to the one that it began', async ({
  page,
}) => {
  await openAt(page, '2026-12-22T20:00Z');
  await playRight(page);
  const begun = await attempt(page);
  await openAt(page, '2026-12-23T20:00Z');
  await expect(day(page)).toContainText('Wednesday 23 December');
  await expect(status(page)).toContainText('Press Earlier to finish yesterday’s');
  await button(page, 'Earlier').tap();
  await reload(page);
  expect(await attempt(page)).toEqual(begun);
  await solve(page);
  await expect(count(page, 'Streak')).toHaveText('1');
});

test('a solved puzzle is plainly solved in a new tab, and can be played again', async ({ page, context }) => {
  await openAt(page, '2026-12-22T20:00Z');
  await solve(page);
  const later = await context.newPage();
  await open(later, '/daily');
  await expect(status(later)).toContainText('Solved!');
  await expect(later.locator('.board .strike.won')).toHaveCount(1);
  await button(later, 'Retry').tap();
  await expect(status(later)).toContainText('You have solved this one');
});

test('a wrong move is a miss, even with Retry ahead of the answer', async ({ page }) => {
  await openAt(page, '2026-12-21T09:00Z');
  const wrong = page.getByRole('gridcell', { name: new RegExp(`^(?!${await bestMove(page)},)`) });
  await playable(wrong)
    .first()
    .evaluate((cell) => {
      cell.click();
      document.querySelector('.retry').click();
    });
  await solve(page);
  await expect(status(page)).toContainText('You got it in 2 tries.');
});

test.describe('from Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a date that a flight skipped breaks no streak', async ({ page, browser, baseURL }) => {
    await openAt(page, '2026-12-23T04:00Z');
    await solve(page);
    const storageState = await page.context().storageState();
    const abroad = await browser.newPage({
      baseURL,
      storageState,
      timezoneId: 'Australia/Sydney',
      hasTouch: true,
    });
    await openAt(abroad, '2026-12-23T21:00Z');
    await expect(day(abroad)).toContainText('Thursday 24 December');
    await expect(count(abroad, 'Streak')).toHaveText('1');
    await button(abroad, 'Earlier').tap();
    await expect(status(abroad)).toContainText('it still counts');
    await abroad.close();
  });
});

test('an earlier day can be solved, but adds nothing to the streak', async ({ page }) => {
  await openAt(page, '2026-12-23T09:00Z', '/daily?date=2026-12-22');
  await solve(page);
  await expect(page.getByRole('region', { name: 'Daily puzzles' })).toHaveText('Streak0Best0Solved1');
});

test('a date that has no puzzle gets a message, and today’s puzzle', async ({ page }) => {
  for (const [date, message] of [
    ['2026-12-20', 'no puzzle before the first'],
    ['2026-12-27', 'hasn’t come yet'],
    ['2026-02-30', 'must be a date'],
  ]) {
    await openAt(page, '2026-12-26T09:00Z', `/daily?date=${date}`);
    await expect(status(page)).toContainText(message);
    await expect(day(page)).toContainText('Saturday 26 December');
  }
});

for (const [timezoneId, days] of Object.entries({
  // One date, more than a day apart.
  'Pacific/Kiritimati': { '2026-12-24T10:00Z': 4 },
  'Pacific/Pago_Pago': { '2026-12-26T10:59Z': 4 },
  // The first and last minutes of a day of 23 hours and of one of 25, and the next day's first.
  'America/New_York': {
    '2027-03-14T05:00Z': 83,
    '2027-03-15T03:59Z': 83,
    '2027-03-15T04:00Z': 84,
    '2027-11-07T04:00Z': 321,
    '2027-11-08T04:59Z': 321,
    '2027-11-08T05:00Z': 322,
  },
})) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('the puzzle follows the calendar date', async ({ page }) => {
      for (const [time, number] of Object.entries(days)) {
        await openAt(page, time);
        expect((await attempt(page)).day, time).toBe(number);
      }
    });
  });
}
