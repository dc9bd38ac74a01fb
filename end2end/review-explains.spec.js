// What a review teaches: why a move was poor, the line behind that, and the mistakes as puzzles.
import {
  button,
  board,
  open,
  press,
  ready,
  reload,
  square,
  status,
  tally,
  tap,
  useMore,
} from './support/game.js';
import { BIG, ULTIMATE } from './support/rounds.js';
import { test } from './support/rooms.js';
import { expect } from './support/test.js';

test.use({ programs: 'play learn review records think' });

const moves = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('button');
const marks = (page) => page.getByRole('gridcell', { name: /, [XO]\b/ });
const labels = (page) => page.locator('.labels text');
const LOST_AS_O = `/big/analysis?moves=${BIG}&you=o&vs=easy`;

async function reviewed(page, path) {
  await open(page, path);
  await expect(button(page, 'turning point')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
}

test('a link has one review, on a device of any speed', async ({ page, visitor }) => {
  test.slow();
  const path = '/big/analysis?size=15&moves=i7-h8-h6-j8-g6-f6-g7-g8-i8-h7-i5-i6-f8-j4-e9';
  const review = async (page) => {
    await reviewed(page, path);
    const chart = await page.getByRole('img', { name: 'Who was winning' }).innerHTML();
    return [await status(page).textContent(), await moves(page).allTextContents(), chart];
  };
  const hurried = await visitor();
  // Its worker's clock runs a hundred times as fast, as on a very slow phone.
  hurried.on('worker', (worker) =>
    worker.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => 100 * now();
    }),
  );
  expect(await review(hurried)).toEqual(await review(page));
});

test('it says why, and Show me plays the line to its end and returns', async ({ page }) => {
  await reviewed(page, `/big/analysis?moves=${BIG}&at=5`);
  await moves(page).filter({ hasText: 'turning point' }).tap();
  await expect(status(page)).toContainText(/Move \d: O played \w+\. That .*X can then win in \d+ moves/);
  await expect(page.locator('.key span:visible')).toHaveText(['played', 'better']);
  const claim = await status(page).textContent();
  const plies = 2 * Number(/win in (\d+)/.exec(claim)[1]);
  const start = await marks(page).count();
  for (let ply = 1; ply <= plies; ply++) {
    await expect(labels(page)).not.toHaveCount(0);
    await button(page, 'Show me').tap();
    await expect(marks(page)).toHaveCount(start + ply);
  }
  await expect(status(page)).toContainText('X wins');
  await button(page, 'Return to the round as played').tap();
  await expect(status(page)).toContainText(claim.slice(claim.indexOf('Move')));
});

test('Retry my mistakes hides the answer, refuses a poor move, and takes a good one', async ({ page }) => {
  await reviewed(page, '/vanishing/analysis?moves=5-1-9-3-7-2&you=x');
  await useMore(page, 'Retry my mistakes');
  await expect(status(page)).toContainText(/Mistake 1 of \d/);
  await expect(page.getByRole('gridcell', { name: /better|win|draw|loss/ })).toHaveCount(0);

  await reviewed(page, LOST_AS_O);
  const named = async (tag) =>
    (await page.getByRole('gridcell', { name: tag }).getAttribute('aria-label')).split(',')[0];
  const [played, better] = [await named('played'), await named('better')];
  await useMore(page, 'Retry my mistakes');
  await expect(labels(page)).toHaveCount(0);
  while (!(await status(page).textContent()).includes(`here was ${played}`)) await press(page, 'n');
  await reload(page);
  await expect(status(page)).toContainText(`here was ${played}`, { timeout: 60_000 });
  await expect(labels(page)).toHaveCount(0);
  await tap(page, ['j10', 'j10']);
  await expect(status(page)).toContainText('Not that one');
  await square(page, 'a1').tap();
  await expect(status(page)).toContainText('Find a better move');
  await tap(page, [better, better]);
  await expect(status(page)).toContainText('That’s a good move!');
});

test('Export gives the round as played after Show me, and the line only by choice', async ({ page }) => {
  await open(page, '/analysis?moves=15');
  await press(page, 'hhh');
  await expect(marks(page)).toHaveCount(5);
  await useMore(page, 'Export');
  const link = page.locator('#export textarea').first();
  await expect(link).toHaveValue(/moves=1-5&/);
  await page.getByRole('checkbox', { name: 'moves being tried' }).check();
  await expect(link).toHaveValue(/moves=1-5(-\d){3}&/);
});

test('a flagged move and a retry bring their words into view, and no label lies on a mark', async ({
  page,
}) => {
  await reviewed(page, LOST_AS_O);
  await moves(page).nth(0).tap();
  await page.evaluate(() => scrollTo(0, 400));
  await moves(page).nth(5).tap();
  await expect(status(page)).toContainText('Move 6: you played');
  await expect(moves(page).nth(5)).toHaveAttribute('aria-current', 'step');
  await expect(status(page)).toBeInViewport({ ratio: 1 });

  const boxes = (all) => all.evaluateAll((each) => each.map((one) => one.getBoundingClientRect().toJSON()));
  const [numbers, taken] = [await boxes(labels(page)), await boxes(marks(page))];
  const covers = (a, b) =>
    a.left < b.right - 2 && a.right > b.left + 2 && a.top < b.bottom - 2 && a.bottom > b.top + 2;
  expect(numbers.length).toBeGreaterThan(0);
  expect(numbers.filter((number) => taken.some((mark) => covers(number, mark)))).toEqual([]);

  await page.evaluate(() => scrollTo(0, 400));
  await button(page, 'Retry my mistakes').tap();
  await expect(status(page)).toContainText('Find a better move');
  await expect(status(page)).toBeInViewport({ ratio: 1 });
});

test('a room’s review fits a small phone, and plays on from More', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, '/analysis?moves=15937&at=3&room=ACDEF23456GHJ');
  await expect(page.locator('.toolbar')).toBeInViewport({ ratio: 1 });
  await useMore(page, 'Play from here');
  await page.waitForURL('/');
});

test('playing on after the better move keeps your side, and counts for nothing', async ({ page }) => {
  await open(page, '/analysis?moves=1-5-9-3-2-7&you=x&vs=easy');
  await moves(page).nth(4).tap();
  await square(page, 7).tap();
  await page.getByRole('link', { name: 'Play from here' }).tap();
  await page.waitForURL('/');
  await ready(page);
  await expect(marks(page)).toHaveCount(6);
  await expect(status(page)).toContainText('Your turn');
  await tap(page, [(await board(page))[3] === 'O' ? '8' : '4']);
  await expect(status(page)).toContainText(/You win.*That was practice/);
  expect(await tally(page)).toEqual({ x: 0, o: 0, draws: 0 });
});

test('one move has one count, and a lost opening is named', async ({ page }) => {
  await reviewed(page, '/vanishing/analysis?moves=2-7-5-9-8&first=o&you=x');
  await expect(status(page)).toContainText('misses a block');
  await expect(status(page)).toContainText('the opening move had already won');

  await reviewed(page, '/reverse/analysis?moves=615924738&you=x');
  const [, count] = /can then win in (\d)/.exec(await status(page).textContent());
  await expect(page.getByRole('gridcell', { name: 'played' })).toHaveAccessibleName(
    new RegExp(`loss in ${count}`),
  );
});

test.describe('on a desktop', () => {
  test.use({ isMobile: false, hasTouch: false });

  test('the list’s flags and current row are whole, and pointing shows a move', async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 1366, height: 768 });
    await reviewed(page, `/ultimate/analysis?moves=${ULTIMATE}`);
    for (const [width, height] of [
      [1366, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await moves(page).nth(19).click();
      await expect(moves(page).nth(19)).toBeInViewport({ ratio: 0.99 });
      const brokenWords = await moves(page)
        .locator('strong')
        .evaluateAll((flags) =>
          flags.flatMap(({ firstChild: text }) =>
            [...(text?.data.matchAll(/\w+/g) ?? [])].filter((word) => {
              const range = new Range();
              range.setStart(text, word.index);
              range.setEnd(text, word.index + word[0].length);
              return range.getClientRects().length > 1;
            }),
          ),
        );
      expect(brokenWords).toEqual([]);
    }
    await moves(page).nth(17).hover();
    const ring = await page.locator('.pointed .spot').boundingBox();
    const cell = await square(page, ULTIMATE.split('-')[17]).boundingBox();
    expect(Math.abs(ring.x + ring.width / 2 - cell.x - cell.width / 2)).toBeLessThan(cell.width / 2);
  });
});
