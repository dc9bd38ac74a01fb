// Vanishing and Reverse, and the worker in which the computer thinks.
import {
  RESULT,
  WAYS,
  act,
  board,
  button,
  count,
  expectBoard,
  keptOffline,
  markCount,
  observe,
  open,
  openPaused,
  press,
  reload,
  square,
  status,
  stored,
  tally,
  tap,
  think,
} from './support/game.js';
import { expect, test, testWithOwnServer } from './support/test.js';

/** Takes a hint on every turn against the computer, and plays it. */
async function followHints(page, { play, use }) {
  for (;;) {
    await expect(status(page)).toContainText(new RegExp(`Your turn|${RESULT.source}`));
    const { result, moves } = await observe(page);
    if (result) return result;
    await use(page, 'Hint');
    await play(page, (await page.getByRole('gridcell', { name: 'hint' }).getAttribute('aria-label'))[0]);
    await expect.poll(async () => (await observe(page)).moves.length).toBeGreaterThan(moves.length);
  }
}

test.use({ programs: 'play variants review think', serviceWorkers: 'allow' });

for (const [name, way] of Object.entries(WAYS)) {
  test(`hints beat Master at Vanishing in 13 moves and hold it at Reverse, by ${name}`, async ({ page }) => {
    await open(page, '/vanishing?vs=master');
    expect(await followHints(page, way)).toBe('X');
    expect((await observe(page)).moves).toHaveLength(13);
    await open(page, '/reverse?vs=master');
    expect(await followHints(page, way)).toBe('draw');
    await expect(status(page)).toContainText('You had help');
  });
}

test('the mark about to go is shown and named, blocks its square, and goes', async ({ page }) => {
  await open(page, '/vanishing?vs=human');
  await tap(page, '152469');
  await expect(page.getByRole('gridcell', { name: 'about to go' })).toHaveAccessibleName(
    '1, top left, X, about to go',
  );
  await expect(status(page)).toContainText('X on top left is about to go');
  await expect(page.locator('.board g').first()).toHaveCSS('opacity', '0.4');
  await press(page, '1');
  await expect(status(page)).toContainText('Top left is taken by X');
  await press(page, '3');
  await expectBoard(page, '.XXOOX..O');
  await expect(status(page)).toContainText('X on top left has gone');
  await press(page, 'u');
  await expectBoard(page, 'XX.OOX..O');
});

test('each game keeps its own score, players and round', async ({ page, context }) => {
  await open(page, '/reverse');
  await button(page, 'Two players').tap();
  await tap(page, '14253');
  await expect(status(page)).toContainText('O wins');
  await open(page, '/vanishing?vs=human&moves=5-1');
  await tap(page, '9');
  await open(page, '/');
  await expect(status(page)).toContainText('You are X, against Sharp');
  expect([await tally(page), await stored(page, 'score')]).toEqual([{ x: 0, o: 0, draws: 0 }, null]);
  await open(page, '/vanishing');
  await expectBoard(page, 'O...X...X');
  const other = await context.newPage();
  await open(other, '/reverse');
  await expect(count(other, 'O wins')).toHaveText('1');
  await expect(button(other, 'Two players')).toHaveAttribute('aria-pressed', 'true');
});

test('the computer answers a link, and a reload on its turn', async ({ page }) => {
  await open(page, '/vanishing?moves=5&vs=casual');
  await reload(page);
  await expect(status(page)).toContainText('O played');
  expect(await markCount(page)).toBe(2);
  await button(page, 'Opponent').tap();
  await expect(page.getByRole('group', { name: 'From easiest to hardest' }).getByRole('radio')).toHaveCount(
    4,
  );
  await expect(page.getByRole('radio', { name: 'Casual' })).toBeChecked();
});

test('a script observes, acts, thinks and restarts', async ({ page }) => {
  await open(page, '/vanishing?vs=human');
  for (const move of '1424') await act(page, move);
  const before = await observe(page);
  expect(before).toEqual({
    game: 'vanishing',
    black: null,
    board: ['XX.', 'O..', '...'],
    moves: ['1', '4', '2'],
    legal: ['3', '5', '6', '7', '8', '9'],
    turn: 'O',
    result: null,
    score: { x: 0, o: 0, draws: 0 },
  });
  expect(await think(page, { moves: [...'1425'], ms: 100 })).toEqual({ move: '3', value: 1, nodes: 5 });
  expect(await think(page, { moves: ['2'], ms: 100 })).toMatchObject({ value: -1 });
  expect(await think(page, { moves: [...'14253'], ms: 100 })).toMatchObject({ move: null, value: -1 });
  for (const move of ['0', 'h8', 5, null]) await expect(act(page, move)).rejects.toThrow(/TypeError: move/);
  await expect(think(page, { moves: ['1', '1'], ms: 100 })).rejects.toThrow(/TypeError: moves/);
  await expect(think(page, { moves: [], ms: 'soon' })).rejects.toThrow(/TypeError: ms/);
  expect(await observe(page)).toEqual(before);
  expect(await page.evaluate(() => window.__game.setState({ newGame: true }))).toMatchObject({
    moves: [],
    turn: 'O',
  });
});

test.describe('with the worker held up', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to|net::/ });

  test('its late answer never lands', async ({ page, context }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route('**/think_bg.wasm', (route) => released.then(() => route.continue()));
    await openPaused(page, '/reverse');
    await tap(page, '5');
    // The pause is over, and the question is waiting for the worker.
    await page.clock.runFor(600);
    await press(page, 'u');
    release();
    // It answers in order, so the stale answer has come and gone by then.
    await think(page, { moves: [], ms: 100 });
    expect(await board(page)).toBe('.........');
  });

  test('a stalled download is named, and can be tried again', async ({ page, context }) => {
    await context.route('**/think_bg.wasm', () => {}, { times: 1 });
    await openPaused(page, '/reverse');
    await tap(page, '5');
    await page.clock.runFor(7000);
    await expect(status(page)).toContainText('has stopped loading');
    await button(page, 'Try again').tap();
    await expect(status(page)).toContainText(/O played.*Your turn/);
    await expect(button(page, 'Try again')).toBeHidden();
  });

  for (const file of ['worker.js', 'think_bg.wasm']) {
    test(`without ${file} the page says so, and two players still works`, async ({ page, context }) => {
      await context.route(`**/${file}`, (route) => route.abort());
      await open(page, '/vanishing');
      await tap(page, '5');
      await expect(status(page)).toContainText('Your computer opponent didn’t load');
      await button(page, 'Two players').tap();
      await tap(page, '14253');
      await expect(count(page, 'X wins')).toHaveText('1');
    });
  }
});

testWithOwnServer('every game plays the computer offline', async ({ page, host }) => {
  await open(page, '/faq');
  await keptOffline(page);
  await host.stop();
  for (const [path, move] of Object.entries({ vanishing: 5, reverse: 5, ultimate: 55, big: 'e5' })) {
    await open(page, `/${path}`);
    await square(page, move).tap();
    await expect(status(page)).toContainText('O played');
  }
  await open(page, '/big/analysis?size=4&moves=a1-a2-b1-b2-c1-c2-d1');
  await expect(status(page)).toContainText('Move 6: O played c2');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the server draws the position, makes no move, and says that it takes scripts', async ({ page }) => {
    await page.goto('/vanishing?moves=1-5-2');
    await expectBoard(page, 'XX..O....');
    await expect(square(page, 9)).toHaveAttribute('type', 'button');
    await expect(page.getByText('this game can’t be played')).toBeVisible();
  });
});
