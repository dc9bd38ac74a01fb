// What Analysis and Puzzles keep, and what they say, when players reload, leave, paste and share.
import {
  board,
  button,
  expectBoard,
  open,
  press,
  ready,
  reload,
  square,
  status,
  stored,
  useMore,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn' });

async function follow(page, name, url) {
  await page.getByRole('link', { name, exact: true }).first().tap();
  await page.waitForURL(url);
  await ready(page);
}

test('a draw names the missed block, and its review knows who played', async ({ page }) => {
  const fault = 'Move 7: you played bottom right and missed a block.';
  await open(page, '/?moves=51286493&vs=easy');
  await press(page, '7');
  await expect(status(page)).toContainText(fault);
  await follow(page, 'Review', /analysis/);
  await expect(status(page)).toContainText(fault);
  await expect(square(page, 7)).toHaveAccessibleName(/better$/);
  await expect(square(page, 9)).toHaveAccessibleName(/played$/);
});

test('the opener that is already chosen does nothing, and the other clears', async ({ page }) => {
  await open(page, '/analysis?moves=519');
  await button(page, 'X opens').tap();
  await press(page, '2');
  await expectBoard(page, 'OO..X...X');
  await button(page, 'O opens').tap();
  await expectBoard(page, '.........');
});

test('a link whose & became &#38; keeps its later keys', async ({ page }) => {
  await open(page, '/analysis?moves=5&#038;first=o');
  await expectBoard(page, '....O....');
});

test.describe('sharing', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  const failSheet = (page, name) =>
    page.evaluate((name) => {
      navigator.share = () => Promise.reject(new DOMException('', name));
      return navigator.clipboard.writeText('earlier');
    }, name);
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test('a sheet that fails falls back to copying, and one that is closed does not', async ({ page }) => {
    await open(page, '/analysis?moves=5');
    await failSheet(page, 'AbortError');
    await useMore(page, /Share|Copy link/);
    expect(await clipboard(page)).toBe('earlier');
    await failSheet(page, 'NotAllowedError');
    await useMore(page, /Share|Copy link/);
    await expect(status(page)).toContainText('Link copied.');
    expect(await clipboard(page)).toBe(page.url());
  });

  test('"Link copied." goes when the link or the clipboard changes', async ({ page }) => {
    await open(page, '/analysis?moves=5');
    for (const change of [
      () => press(page, '1'),
      () => useMore(page, 'Hide answers'),
      () => page.dispatchEvent('body', 'copy'),
    ]) {
      await useMore(page, /Share|Copy link/);
      await expect(status(page)).toContainText('Link copied.');
      await change();
      await expect(status(page)).not.toContainText('Link copied.');
    }
  });
});

test('a puzzle says its position on arrival, and outlasts a reload and another page', async ({ page }) => {
  await open(page, '/puzzles?puzzle=48');
  await expect(status(page)).toContainText(/Top row: .*Bottom row: .*Puzzle 3 of 15/);
  await press(page, '5');
  await expect(status(page)).toContainText('Not that one');
  const left = await board(page);
  await reload(page);
  await expectBoard(page, left);
  await button(page, 'More').tap();
  await follow(page, 'Analyze', /analysis/);
  await expect(status(page)).toContainText('you played center');
  await page.getByText('Menu').tap();
  await follow(page, /^Puzzles$/, '/puzzles');
  await expectBoard(page, left);
});

test('a solution in a link earns nothing, but solving it afterwards does', async ({ page }) => {
  await open(page, '/puzzles?puzzle=1&moves=6');
  await reload(page);
  await expect(status(page)).toContainText('Moves from a link don’t count');
  expect(await stored(page, 'puzzles')).toBeNull();
  await press(page, 'r6');
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('1 of 60 solved');
});
