// Each game's endless puzzles, and help with any puzzle.
import {
  button,
  count,
  inMore,
  keptOffline,
  open,
  playable,
  press,
  reload,
  status,
  useMore,
} from './support/game.js';
import { expect, test } from './support/test.js';

const hinted = (page) => page.getByRole('gridcell', { name: /, hint/ });
const numberOf = (page) => new URL(page.url()).searchParams.get('puzzle');

/** From another profile, where the hint costs this one nothing. */
async function rightMove(browser, url) {
  const helper = await browser.newPage({ serviceWorkers: 'block' });
  await open(helper, url);
  await expect(status(helper)).toContainText('Win');
  await press(helper, 'h');
  const [name] = (await hinted(helper).getAttribute('aria-label')).split(',');
  await helper.close();
  return new RegExp(`^${name},`);
}

test.use({ programs: 'play learn solving think', serviceWorkers: 'allow' });

test('a solved puzzle raises the rating, a miss lowers it once, and neither comes back', async ({
  page,
  browser,
}) => {
  await open(page, '/puzzles');
  await page.getByRole('main').getByRole('link', { name: 'Vanishing puzzles' }).tap();
  await expect(status(page)).toContainText('Win');
  await open(page, '/vanishing/puzzles?puzzle=1');
  await expect(status(page)).toContainText('Win with this move.');
  const first = numberOf(page);
  await page.getByRole('gridcell', { name: await rightMove(browser, page.url()) }).tap();
  await expect(status(page)).toContainText(/Solved!.*Rating \d+, up/);
  await expect(page.getByRole('link', { name: 'Analyze' })).toHaveAttribute(
    'href',
    /vanishing\/analysis\?moves=/,
  );
  await press(page, 'n');
  await expect.poll(() => numberOf(page)).not.toBe(first);

  await open(page, '/vanishing/puzzles?puzzle=2');
  await expect(page.getByText('Puzzle 2', { exact: true })).toBeVisible();
  const right = await rightMove(browser, page.url());
  const wrong = playable(
    page.getByRole('gridcell', { name: new RegExp(`^(?!${right.source.slice(1)})`) }),
  ).first();
  await wrong.tap();
  await expect(status(page)).toContainText(/Not that one.*Rating \d+, down/);
  const rating = await count(page, 'Rating').textContent();
  await reload(page);
  await button(page, 'Retry').tap();
  await expect(status(page)).toContainText('it isn’t rated');
  await wrong.tap();
  await expect(status(page)).toContainText('Not that one');
  await expect(count(page, 'Rating')).toHaveText(rating);
  await expect(count(page, 'Tried')).toHaveText('2');
});

test('offline, a link opens its puzzle, and help earns no rating', async ({ page, context }) => {
  await open(page, '/');
  await keptOffline(page);
  await context.setOffline(true);
  await open(page, '/ultimate/puzzles?puzzle=1');
  await expect(status(page)).toContainText('Win with this move.');
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('won’t change your rating');
  await reload(page);
  await press(page, 'h');
  await hinted(page).tap();
  await expect(status(page)).toContainText(/Solved!.*without help/);
  await expect(count(page, 'Rating')).toHaveText('400');

  await open(page, '/big/puzzles?puzzle=501');
  await expect(status(page)).toContainText('“puzzle” must be a number from 1 to 500');
  await useMore(page, 'Show solution');
  await expect(status(page)).toContainText(/The solution\..*Your moves: [a-j]\d/, { timeout: 30_000 });
  await expect(count(page, 'Rating')).toHaveText('400');
});

test.describe('on a bad connection', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load/ });

  test('a pack that doesn’t come is asked for again by Next', async ({ page }) => {
    await page.route('**/*.puzzles', (route) => route.abort(), { times: 1 });
    await open(page, '/big/puzzles?puzzle=77');
    await expect(status(page)).toContainText('didn’t load');
    await button(page, 'Next').tap();
    await expect(page.getByText('Puzzle 77')).toBeVisible();
  });
});

test('with help the daily adds to no streak, and a classic puzzle that is shown is not solved', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-21T09:00Z');
  await open(page, '/daily');
  await useMore(page, 'Show solution');
  await expect(status(page)).toContainText('Your moves');
  await expect(page.getByRole('gridcell', { name: 'move 1' })).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Analyze' })).toBeVisible();
  await expect(count(page, 'Solved')).toHaveText('0');
  await button(page, 'Retry').tap();
  for (const after of ['Keep going', 'Solved!']) {
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('won’t add to your streak');
    await hinted(page).tap();
    await expect(status(page)).toContainText(after);
  }
  await expect(count(page, 'Solved')).toHaveText('1');
  await expect(count(page, 'Streak')).toHaveText('0');

  await open(page, '/puzzles?puzzle=1');
  await useMore(page, 'Show solution');
  await expect(status(page)).toContainText('Your moves: middle right.');
  await expect(page.getByRole('region', { name: 'Progress' })).toHaveText('0 of 60 solved');
  await expect(inMore(page, 'Analyze')).toHaveAttribute('href', /analysis/);
});
