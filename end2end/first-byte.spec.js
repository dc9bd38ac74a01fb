// Playing through the server, and rounds in URLs.
import {
  board,
  button,
  count,
  expectBoard,
  markCount,
  open,
  playOut,
  press,
  ready,
  reload,
  square,
  status,
  stored,
  tally,
  tap,
} from './support/game.js';
import { expect, test } from './support/test.js';

async function submit(page, control) {
  await Promise.all([page.waitForEvent('domcontentloaded'), control.tap()]);
}

test.use({ programs: 'play', serviceWorkers: 'allow' });

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a round against the computer, then Play again', async ({ page }) => {
    await page.goto('/');
    await playOut(page, (digit) => submit(page, square(page, digit)));
    await expect(status(page)).not.toContainText(/link|record/);
    await submit(page, button(page, 'Play again'));
    expect((await board(page)).replaceAll('.', '')).toBe('O');
    await button(page, 'Opponent').tap();
    await page.getByRole('radio', { name: 'Play O' }).check();
    await submit(page, button(page, 'Done'));
    expect((await board(page)).replaceAll('.', '')).toBe('X');
  });

  test('a round for two, whose result survives a double tap', async ({ page }) => {
    await page.goto('/');
    await submit(page, button(page, 'Two players'));
    for (const digit of '14253') await submit(page, square(page, digit));
    await expect(status(page)).toContainText('X wins');
    const shield = await page.evaluate(
      () => getComputedStyle(document.querySelector('.board'), '::after').animationDuration,
    );
    expect(shield).toBe('1s');
    await expect
      .poll(() =>
        page.evaluate(() => getComputedStyle(document.querySelector('.board'), '::after').visibility),
      )
      .toBe('hidden');
    await submit(page, square(page, 6));
    await expectBoard(page, '.........');
    await expect(status(page)).toContainText('O’s turn');
  });
});

test.describe('with the wasm held up', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load resource/ });

  test('a blocked wasm leaves a game that plays, and says what is missing', async ({ page }) => {
    await page.route('**/*.wasm', (route) => route.abort());
    await page.goto('/');
    await expect(page.getByText('there is no score or sound')).toBeVisible();
    await submit(page, square(page, 5));
    expect(await markCount(page)).toBe(2);
  });

  test('a late wasm takes over the round without moving anything, and tidies the address', async ({
    page,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.wasm', (route) => released.then(() => route.continue()).catch(() => {}));
    await page.goto('/?vs=easy&moves=5', { waitUntil: 'commit' });
    await page.getByRole('contentinfo').waitFor();
    const layout = () =>
      page
        .locator('main button, main dd')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const [served, servedLayout] = [await board(page), await layout()];
    release();
    await ready(page);
    await expect(page).toHaveURL('/');
    expect(await board(page)).toBe(served);
    expect(await layout()).toEqual(servedLayout);
    await playOut(page, (digit) => tap(page, digit));
    expect(Object.values(JSON.parse(await stored(page, 'score')).record)).toContain(1);
  });

  test('the wasm owes the same reply as the server', async ({ page, request }) => {
    for (const query of [
      'moves=1&vs=easy',
      'moves=2&vs=casual',
      'you=o',
      'moves=159&vs=perfect',
      'first=o&moves=51',
    ]) {
      const html = await (await request.get(`/?${query}`)).text();
      const served = [...html.matchAll(/aria-label="\d, [a-z ]+, (X|O|empty)"/g)].map((found) =>
        found[1].replace('empty', '.'),
      );
      await open(page, `/?${query}`);
      expect((await page.evaluate(() => window.__game.observe())).board.join('')).toBe(served.join(''));
    }
  });
});

test('a round that arrives finished never scores', async ({ page }) => {
  await open(page, '/?moves=14253');
  await reload(page);
  await expect(status(page)).toContainText('You win');
  expect(await tally(page)).toEqual({ x: 0, o: 0, draws: 0 });
});

test('a round that arrives under way counts in the tally only, and its players are not saved', async ({
  page,
}) => {
  await open(page, '/?MOVES=1, 4, 2, 5&vs=Perfect');
  await press(page, '3');
  await expect(count(page, 'X wins')).toHaveText('1');
  await expect(count(page, 'Won')).toHaveText('0');
  await expect(status(page)).toContainText('record');
  await press(page, 'r');
  await expect(status(page)).toContainText('against Perfect');
  expect(await stored(page, 'settings')).toBeNull();
});

test('a bad link gets an empty board and the cause, as text', async ({ page }) => {
  for (const [moves, cause] of [
    ['55', 'already taken'],
    ['1'.repeat(5000), 'too long'],
    ['"><b>5</b>', '“<” is not a square'],
  ]) {
    await open(page, `/?moves=${encodeURIComponent(moves)}`);
    await expect(status(page)).toContainText(cause);
    await expectBoard(page, '.........');
  }
  await tap(page, '5');
  await expect(status(page)).not.toContainText('link');
});
