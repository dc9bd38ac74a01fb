// window.__game
import { observe, open } from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play' });

const cells = (text) => [...text].map((mark) => mark.replace('.', ''));
const call = (page, name, ...values) =>
  page.evaluate(([name, values]) => window.__game[name](...values), [name, values]);

test.beforeEach(({ page }) => open(page, '/?vs=human'));

test('a script plays a round and restarts', async ({ page }) => {
  expect(await call(page, 'describe')).toMatchObject({
    name: 'Tic Tac Toe',
    controls: { restart: expect.any(String) },
  });
  for (const square of [0, 1, 4, 4]) await call(page, 'act', { action: 'play', square });
  expect(await observe(page)).toEqual({
    board: ['XO.', '.X.', '...'],
    turn: 'O',
    result: null,
    score: { x: 0, o: 0, draws: 0 },
  });
  for (const square of [2, 8, 7]) await call(page, 'act', { action: 'play', square });
  expect(await observe(page)).toMatchObject({ board: ['XOO', '.X.', '..X'], result: 'X', score: { x: 1 } });
  await call(page, 'setState', { newGame: true });
  expect(await observe(page)).toMatchObject({ board: ['...', '...', '...'], turn: 'O', result: null });
});

test('winner and bestMove judge any board', async ({ page }) => {
  for (const [board, result] of Object.entries({
    'OOO......': 'O',
    XXXXXXXXX: 'X',
    XOXXOOOXX: 'draw',
    'XX.......': null,
  })) {
    expect(await call(page, 'winner', cells(board))).toBe(result);
  }
  expect(await call(page, 'bestMove', cells('.........'))).toBe(0);
  expect(await call(page, 'bestMove', cells('X........'))).toBe(4);
  expect(await call(page, 'bestMove', cells('XX.OO....'), 'X')).toBe(2);
  expect(await call(page, 'bestMove', cells('XX.OO....'), 'O')).toBe(5);
  expect(await call(page, 'bestMove', cells('XXXOO....'))).toBeNull();
});

test('a bad argument throws an error that names it', async ({ page }) => {
  for (const [named, ...badCall] of [
    ['action', 'act'],
    ['action', 'act', { action: 'jump', square: 1 }],
    ...[9, -1, 1.5, '4', null].map((square) => ['square', 'act', { action: 'play', square }]),
    ['newGame', 'setState', null],
    ['board', 'winner', cells('XO')],
    ['board', 'bestMove', cells('Z........')],
    ['mark', 'bestMove', cells('.........'), 'Z'],
    ['mark', 'bestMove', cells('X........'), 'X'],
  ]) {
    await expect(call(page, ...badCall)).rejects.toThrow(new RegExp(`TypeError: .*${named}`));
  }
  expect((await observe(page)).board).toEqual(['...', '...', '...']);
});
