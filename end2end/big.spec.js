// Big boards: their sizes, a thumb on small cells, and the field that takes a move.
import {
  button,
  count,
  expectMoves,
  observe,
  open,
  press,
  reload,
  square,
  status,
  tap,
  think,
  useMore,
} from './support/game.js';
import { BIG } from './support/rounds.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants review think' });

const field = (page) => page.getByRole('textbox', { name: 'Type a move' });

test('at 360 px one tap plays on 10×10, and the line and the last move are marked', async ({ page }) => {
  await open(page, '/big?vs=human');
  await tap(page, BIG.split('-'));
  await expect(status(page)).toContainText(/X wins!.*The line runs from c4 to g4/);
  await expect(count(page, 'X wins')).toHaveText('1');
  await expect(page.locator('.board .won')).toHaveAttribute('d', 'M246 350L654 350');
  await expect(square(page, 'g4')).toHaveAccessibleName('g4, X, last move');
  await expect(page.locator('.board .columns')).toHaveText('abcdefghij');
  await expect(page.locator('.board .rows')).toBeInViewport({ ratio: 1 });
});

test('on 15×15 the first tap selects and shows its row and column, and the second plays', async ({
  page,
}) => {
  await open(page, '/big?size=15&vs=human');
  await tap(page, ['h7', 'h8']);
  await expect(status(page)).toContainText('Tap h8 again to play it.');
  await expect(page.locator('.board .paper b')).toHaveText(['h', '8']);
  await expectMoves(page, '');
  await tap(page, ['h8']);
  await expectMoves(page, 'h8');
  await expect(page.locator('.board .paper b')).toHaveCount(0);
  await square(page, 'h8').tap();
  await expect(status(page)).toContainText('is taken by X');
  await press(page, ['ArrowUp', 'Enter']);
  await expectMoves(page, 'h8-h7');
});

test('a winning move and the turn before it restyle a few squares, not the whole board', async ({
  page,
  browser,
}) => {
  await open(page, '/big?size=15&vs=easy&you=x&moves=f8-a1-g8-a15-h8-o1');
  await useMore(page, 'Type a move');
  await expect(field(page)).toBeFocused();
  const mostRestyled = async (move, said) => {
    await field(page).fill(move);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await field(page).press('Enter');
    await expect(status(page)).toContainText(said);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const restyles = traceEvents.filter((event) => event.name === 'UpdateLayoutTree');
    expect(restyles).not.toHaveLength(0);
    return Math.max(...restyles.map((event) => event.args.elementCount ?? 0));
  };
  expect(await mostRestyled('i8', /played.*Your turn/)).toBeLessThan(200);
  const free = (await observe(page)).legal.includes('j8') ? 'j8' : 'e8';
  expect(await mostRestyled(free, 'You win')).toBeLessThan(200);
});

test('the field takes a move as people type it, and says what is wrong with one', async ({ page }) => {
  await open(page, '/big?size=15&vs=human');
  await press(page, 't');
  for (const typed of ['h8', ' J 10 ', '<b>', 'h8']) {
    await page.keyboard.type(typed);
    await press(page, ['Enter']);
    if (typed === '<b>')
      await expect(status(page)).toContainText('There is no square “<b>”. They run from a1 to o15.');
  }
  await expect(status(page)).toContainText('is taken by X');
  await expect(field(page)).toBeFocused();
  await field(page).fill('a1');
  await useMore(page, 'Type a move');
  await button(page, /^Play$/).tap();
  await expectMoves(page, 'h8-j10-a1');
  await useMore(page, 'Read row');
  await expect(status(page)).toContainText('Row 1. X has a1.');
});

test('each size is a whole board, a change of it can be undone, and it stays', async ({ page }) => {
  await open(page, '/big?vs=human&moves=e5');
  for (const size of [15, 4, 6, 5]) {
    await page.getByLabel('Board size').selectOption(`${size}×${size}`);
    await expect(page.getByRole('gridcell')).toHaveCount(size * size);
  }
  await button(page, 'Undo').tap();
  await expect(square(page, 'e5')).toHaveAccessibleName(/X/);
  await expect(page.getByLabel('Board size').locator(':checked')).toHaveText('10×10');
  await page.getByLabel('Board size').selectOption('15×15');
  await tap(page, ['o15', 'o15']);
  await reload(page);
  const [cell, mark] = await Promise.all([
    square(page, 'o15').boundingBox(),
    page.locator('.board .x > .cross').first().boundingBox(),
  ]);
  expect(
    Math.hypot(
      cell.x + cell.width / 2 - mark.x - mark.width / 2,
      cell.y + cell.height / 2 - mark.y - mark.height / 2,
    ),
  ).toBeLessThan(2);
  expect((await observe(page)).board.at(-1)).toBe('..............X');
});

test('a size out of range is refused, and the round stays', async ({ page }) => {
  await open(page, '/big?vs=human&size=7&moves=g7');
  await open(page, '/big?size=1000000');
  await expect(status(page)).toContainText('“size” must be a number from 4 to 15');
  await expectMoves(page, 'g7');
});

test('a script thinks on this page’s board, at any level', async ({ page }) => {
  await open(page, '/big?size=15');
  const moves = 'a8-a1-b8-c1-c8-e1-e8-g1-f8'.split('-');
  for (const vs of ['casual', 'sharp', undefined])
    expect((await think(page, { moves, ms: 50, vs })).move).toBe('d8');
  expect(await think(page, { moves: [...moves, 'i1'], ms: 50 })).toMatchObject({ move: 'd8', value: 1 });
  const { value, nodes } = await think(page, { moves: ['h8', 'h9'], ms: 100 });
  expect([Math.abs(value) < 1, nodes > 0]).toEqual([true, true]);
  await expect(think(page, { moves: [], vs: 'perfect' })).rejects.toThrow(/TypeError: vs/);
  await expect(think(page, { moves: ['p1'] })).rejects.toThrow(/TypeError: moves/);
});

test('a bad link’s message and the board agree on the size', async ({ page }) => {
  for (const path of ['/big/analysis', '/big']) {
    await open(page, `${path}?size=15&moves=z9`);
    await expect(status(page)).toContainText('15×15');
    await expect(page.getByRole('gridcell')).toHaveCount(225);
  }
  await open(page, '/big?vs=human&moves=a1');
  await open(page, '/big?size=15&moves=z9');
  await expect(status(page)).toContainText('This board still has your own round.');
  await expectMoves(page, 'a1');
});
