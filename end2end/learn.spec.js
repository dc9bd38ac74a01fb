// Hints, undo, review, Analysis and Puzzles: each flow by touch, by keyboard alone, and offline.
import { readFileSync } from 'node:fs';
import {
  WAYS,
  board,
  button,
  count,
  expectBoard,
  keptOffline,
  markCount,
  open,
  openPaused,
  playOut,
  press,
  puzzleMoves,
  ready,
  reload,
  square,
  status,
  stored,
  tally,
  useMore,
} from './support/game.js';
import { inProject } from './support/server.js';
import { expect, test, testWithOwnServer } from './support/test.js';

const FLOWS = {
  async 'undo takes back the move and the reply'(page, { play, use }) {
    await open(page);
    await play(page, '5');
    await expect(status(page)).toContainText('O played');
    await use(page, 'Undo');
    await expectBoard(page, '.........');
  },

  async 'following hints holds Perfect to a draw, off the record'(page, { play, use }) {
    await open(page, '/?vs=perfect');
    await playOut(page, async () => {
      await use(page, 'Hint');
      await expect(status(page)).toContainText(/still get a draw|blocks|from making a fork/);
      await expect(page.locator('.highlighted .spot')).toBeVisible();
      await play(page, (await page.getByRole('gridcell', { name: 'hint' }).getAttribute('aria-label'))[0]);
    });
    await expect(status(page)).toContainText(/Nobody went wrong.*You had help/);
    expect(await tally(page)).toEqual({ x: 0, o: 0, draws: 1 });
    await expect(count(page, 'Drawn')).toHaveText('0');
  },

  async 'a review opens in Analysis, where another move can be tried'(page, { play, use }) {
    const review = 'Move 4: O played top right and allowed a fork. Any edge would have drawn.';
    await open(page, '/?vs=human');
    await play(page, '1593748');
    await expect(status(page)).toContainText(review);
    await use(page, 'Review');
    await page.waitForURL('/analysis?moves=1593748&first=x&at=3');
    await ready(page);
    await expectBoard(page, 'X...O...X');
    await expect(status(page)).toContainText(review);
    await expect(
      page.getByRole('list', { name: 'Moves' }).getByRole('button', { name: 'mistake' }),
    ).toHaveText([/^4\. O/]);
    await use(page, 'Forward');
    await expectBoard(page, 'X.O.O...X');
    await use(page, /^Back$/);
    await expect(square(page, 3)).toHaveAccessibleName('3, top right, empty, loss in 2, played');
    await expect(square(page, 4)).toHaveAccessibleName('4, middle left, empty, draw in 3, better');
    await expect(page.locator('.values div')).toHaveText([
      '',
      'betterdrawin 3',
      'playedlossin 2',
      'betterdrawin 3',
      '',
      'betterdrawin 3',
      'lossin 2',
      'betterdrawin 3',
      '',
    ]);
    await play(page, '2');
    await expect(page).toHaveURL('/analysis?moves=1592&first=x&played=1593748');
    await use(page, 'More');
    await use(page, 'Hide answers');
    await expect(square(page, 8)).toHaveAccessibleName('8, bottom middle, empty');
    await reload(page);
    await expectBoard(page, 'XO..O...X');
    await use(page, 'Return to the round as played');
    await expect(page).toHaveURL('/analysis?moves=1593748&first=x&at=3&values=hidden&tried=3.2');
    await expect(square(page, 3)).toHaveAccessibleName('3, top right, empty');
    await expect(button(page, /mistake|Return to/)).toHaveCount(0);
  },

  async 'a puzzle refutes a wrong move, takes a right one, and is remembered'(page, { play, use }) {
    await open(page, '/puzzles');
    const [start, { right, wrong }] = [await board(page), await puzzleMoves(page)];
    await play(page, wrong);
    await expect(status(page)).toContainText(
      new RegExp(
        `Not that one\\.\\s*${play === press ? 'Press Enter' : 'Tap the board'} to try again\\.\\s*[XO] wins`,
      ),
    );
    await use(page, 'Retry');
    await expectBoard(page, start);
    await play(page, right);
    await expect(status(page)).toContainText('Solved');
    await use(page, 'Next');
    await expect(status(page)).toContainText('Puzzle 2 of');
    await open(page, '/puzzles');
    await expect(status(page)).toContainText('Puzzle 2 of');

    await use(page, 'Win in 3');
    for (const outcome of ['Keep going', 'Keep going', 'Solved']) {
      const marks = await markCount(page);
      await play(page, (await puzzleMoves(page)).right);
      await expect.poll(() => markCount(page)).toBe(marks + (outcome === 'Solved' ? 1 : 2));
      await expect(status(page)).toContainText(outcome);
    }
    await expect(page.getByRole('region', { name: 'Progress' })).toContainText('2 of 60 solved');
  },
};

test.use({ programs: 'play learn', serviceWorkers: 'allow' });

for (const [title, flow] of Object.entries(FLOWS)) {
  for (const [name, way] of Object.entries(WAYS)) test(`${title}, by ${name}`, ({ page }) => flow(page, way));

  testWithOwnServer(`${title}, offline`, async ({ page, host }) => {
    await open(page, '/faq');
    await keptOffline(page);
    await host.stop();
    await flow(page, WAYS.touch);
  });
}

test('undo cancels a pending reply', async ({ page }) => {
  await openPaused(page);
  await press(page, '5u');
  await page.clock.runFor(2000);
  await expectBoard(page, '.........');
});

test('help stays off the record after a reload', async ({ page }) => {
  await open(page);
  await press(page, 'h');
  await reload(page);
  await playOut(page, (digit) => press(page, digit));
  await expect(status(page)).toContainText('You had help');
});

test('arrows step through Analysis on arrival', async ({ page }) => {
  await open(page, '/analysis?moves=519');
  await press(page, ['ArrowLeft', 'ArrowLeft', 'ArrowRight']);
  await expectBoard(page, 'O...X....');
});

test('Analysis copies its link, or shares it where the system can', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await open(page, '/analysis');
  await press(page, '51');
  await useMore(page, 'Copy link');
  await expect(status(page)).toContainText('Link copied');
  const link = `${baseURL}/analysis?moves=51&first=x`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await reload(page);
  await useMore(page, 'Share');
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);
});

test('on plain http a link is copied the older way, or else shown selected', async ({ page, baseURL }) => {
  await page.addInitScript(() => ['share', 'clipboard'].forEach((name) => delete Navigator.prototype[name]));
  await open(page, '/analysis?moves=51&first=x');
  await page.evaluate(() =>
    addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text'))),
  );
  await useMore(page, 'Copy link');
  await expect(status(page)).toContainText('Link copied');
  const link = `${baseURL}/analysis?moves=51&first=x`;
  expect(await page.evaluate(() => window.copied)).toBe(link);
  await page.evaluate(() => (document.execCommand = () => false));
  await useMore(page, 'Copy link');
  await expect(page.getByRole('dialog', { name: 'Copy this' }).getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
});

test('puzzle progress opens from its first format, and is guarded like the score', async ({ page }) => {
  const openWith = async (json) => {
    await page.evaluate((json) => localStorage.setItem('tictactoe.puzzles', json), json);
    await open(page, '/puzzles');
  };
  await open(page, '/about');
  await openWith(readFileSync(inProject('fixtures/puzzles-v1.json'), 'utf8'));
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('3 of 60');
  await openWith('[1,');
  await expect(status(page)).toContainText('set aside');
  expect(await stored(page, 'puzzles.damaged.1')).toBe('[1,');
  await openWith('{"version":2}');
  await press(page, (await puzzleMoves(page)).right);
  await expect(status(page)).toContainText('Solved');
  expect(await stored(page, 'puzzles')).toBe('{"version":2}');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test("a Strategy diagram opens in the server's Analysis", async ({ page }) => {
    await page.goto('/strategy');
    await page.getByRole('link', { name: 'Analyze: O must play an edge' }).tap();
    await expect(square(page, 2)).toHaveAccessibleName('2, top middle, empty, draw in 3');
    await square(page, 3).tap();
    await expect(status(page)).toContainText('allowed a fork');
    await button(page, 'Back').tap();
    await page.waitForURL(/at=3/);
    await expectBoard(page, 'X...O...X');
  });

  test('a review keeps its round and its players through the server', async ({ page }) => {
    await page.goto('/analysis?moves=1593748&at=3&you=o');
    await button(page, 'X opens').tap();
    await square(page, 2).tap();
    await button(page, 'Return to the round as played').tap();
    await expect(status(page)).toContainText('Move 4: you played top right');
    await useMore(page, 'Clear');
    await expect(status(page)).toContainText('Best play leads to a draw');
    await expectBoard(page, '.........');
  });

  test('a puzzle plays through the server', async ({ page }) => {
    await page.goto('/puzzles');
    await page.getByRole('gridcell', { name: 'empty' }).first().tap();
    await expect(status(page)).toContainText(/Solved|Not that one/);
    await button(page, 'Next').tap();
    await expect(status(page)).toContainText('Puzzle 2 of');
  });
});
