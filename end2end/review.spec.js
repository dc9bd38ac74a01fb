// The worker's review of a round, and playing on from any position.
import {
  button,
  expectBoard,
  expectMoves,
  observe,
  open,
  press,
  ready,
  reload,
  square,
  status,
  tap,
  useMore,
} from './support/game.js';
import { BIG, ULTIMATE, before } from './support/rounds.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn variants review think' });

const REVIEWED = { timeout: 60_000 };
const chart = (page) => page.getByRole('img', { name: 'Who was winning' });
const choices = (page) => page.getByRole('region', { name: 'The computer’s choices' }).getByRole('button');
const playOn = (page) => page.getByRole('link', { name: 'Play from here' });

test('Review fills in its chart, and opens just before the move that turned the round', async ({ page }) => {
  await open(page, `/big?vs=human&moves=${before(BIG, 1)}`);
  await tap(page, ['g4']);
  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(status(page)).toContainText(/Move \d: O played/, REVIEWED);
  await expect(page.getByRole('progressbar')).toBeHidden();
  const number = Number(/Move (\d)/.exec(await status(page).textContent())[1]);
  await expect(page).toHaveURL(new RegExp(`at=${number - 1}`));
  await expect(square(page, BIG.split('-')[number - 1])).toHaveAccessibleName(/empty, played$/);
  await expect(page.getByRole('gridcell', { name: 'better' })).toHaveCount(1);
  await expect(button(page, 'turning point')).toContainText(`${number}.`);
  await expect(chart(page)).toHaveAccessibleName(/to 9: X has a sure win\.$/);
  await page.getByText('The chart in words').tap();
  await expect(page.getByText(/^Moves? 1.*sure win\.$/)).toBeVisible();
});

test.describe('with the worker held up', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to|net::/ });

  test('progress shows, and a player who has stepped is left where they are', async ({ page, context }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route('**/think_bg.wasm', (route) => released.then(() => route.continue()));
    await open(page, `/big/analysis?moves=${BIG}`);
    await expect(status(page)).toContainText('Reviewing the round');
    await expect(page.getByRole('progressbar', { name: 'Review' })).toBeVisible();
    await press(page, 'p');
    release();
    await expect(button(page, 'turning point')).toBeVisible(REVIEWED);
    await expect(status(page)).toContainText('X can force a win in 1 move.');
  });

  test('if it cannot start, the page says so and still steps', async ({ page, context }) => {
    await context.route('**/worker.js', (route) => route.abort());
    await open(page, '/reverse/analysis?moves=1-4-2-5-3');
    await expect(status(page)).toContainText('Your computer opponent didn’t load');
    await press(page, 'p');
    await expectBoard(page, 'XX.OO....');
  });
});

test('a proof is stated as one, and an estimate is not', async ({ page }) => {
  await open(page, `/ultimate/analysis?moves=${before(ULTIMATE, 1)}`);
  await expect(choices(page).first()).toHaveText('44 X wins in 1');
  await open(page, '/ultimate/analysis?moves=55');
  await expect(choices(page)).toHaveText(Array(3).fill(/^5\d \d\d% for O$/));
  await open(page, '/vanishing/analysis');
  await expect(status(page)).toContainText('X can force a win in 7 moves.');
  await expect(square(page, 2)).toHaveAccessibleName('2, top middle, empty, win in 7');
  await expect(square(page, 5)).toHaveAccessibleName('5, center, empty, draw');
});

test('another move can be tried, survives a reload, and leads back to the round', async ({ page }) => {
  await open(page, `/ultimate/analysis?moves=${ULTIMATE}&at=23`);
  await press(page, '39');
  await reload(page);
  await expect(square(page, 39)).toHaveAccessibleName(/O, last move/);
  await choices(page).first().tap();
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('button').last()).toContainText('25. X');
  await button(page, 'Return to the round as played').tap();
  await press(page, 'nn');
  await expect(status(page)).toContainText('X wins!');
  await chart(page).tap({ position: { x: 2, y: 20 } });
  await expect(status(page)).toContainText('Empty board');
});

test('Hide answers hides the chart and the choices too', async ({ page }) => {
  await open(page, '/vanishing/analysis?moves=5-2');
  await expect(choices(page)).toHaveCount(3);
  await useMore(page, 'Hide answers');
  await expect(choices(page)).toHaveCount(0);
  await expect(chart(page)).toBeHidden();
  await expect(page.getByRole('gridcell', { name: /win|draw|loss/ })).toHaveCount(0);
});

test('any position can be played on against the computer, as practice', async ({ page }) => {
  await open(page, `/big/analysis?size=15&moves=${BIG}&at=4&you=x&vs=easy`);
  await playOn(page).tap();
  await page.waitForURL('/big');
  await ready(page);
  await expectMoves(page, before(BIG, 5));
  await expect(status(page)).toContainText('This is practice');
  expect((await observe(page)).board).toHaveLength(15);

  await open(page, '/analysis?moves=1593748&at=3&you=o&vs=perfect');
  await playOn(page).tap();
  await page.waitForURL('/');
  await ready(page);
  await press(page, '2');
  await expectBoard(page, 'XO..O..XX');
  await open(page, '/analysis?moves=1593748');
  await expect(playOn(page)).toBeHidden();
});
