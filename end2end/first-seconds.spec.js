// Taps made before the wasm has arrived.
import {
  board,
  button,
  chooseOpponent,
  count,
  expectBoard,
  keptOffline,
  markCount,
  open,
  openHeld,
  press,
  ready,
  status,
  stored,
  tally,
  tap,
} from './support/game.js';
import { expect, test } from './support/test.js';

/** The marks that can be seen, pending or played, like 'X...O....'. */
const inked = (page) =>
  page.locator('.board g').evaluateAll((drawings) => {
    const shows = (drawing, stroke) =>
      getComputedStyle(drawing.querySelector(stroke)).visibility === 'visible';
    return drawings.map((each) => (shows(each, '.cross') ? 'X' : shows(each, '.ring') ? 'O' : '.')).join('');
  });

test.use({ programs: 'play learn variants think', serviceWorkers: 'allow' });

test.describe('with the wasm held up', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load resource/ });

  test('against the computer one tap is kept, and its mark stays in every frame', async ({ page }) => {
    const wasm = await openHeld(page);
    await tap(page, '551');
    expect(await inked(page)).toBe('....X....');
    await expect(status(page)).toContainText('Loading the game');
    await page.evaluate(() => {
      const stroke = document.querySelector('[data-pending] .cross');
      requestAnimationFrame(function watch() {
        window.vanished ||= getComputedStyle(stroke).visibility !== 'visible';
        requestAnimationFrame(watch);
      });
    });
    await wasm.land();
    await expect(status(page)).toContainText('O played');
    await expect(status(page)).not.toContainText('Loading');
    expect([(await board(page))[4], await markCount(page)]).toEqual(['X', 2]);
    expect(await page.evaluate(() => window.vanished)).toBe(false);
  });

  test('two players keep every tap and the mode, and Back leaves the page', async ({ page }) => {
    await page.goto('/healthz');
    const wasm = await openHeld(page);
    await button(page, 'Two players').tap();
    await expect(button(page, 'Two players')).toHaveAttribute('aria-pressed', 'true');
    await tap(page, '15');
    expect(await inked(page)).toBe('X...O....');
    await wasm.land();
    await expectBoard(page, 'X...O....');
    expect(JSON.parse(await stored(page, 'settings')).players.mode).toBe('human');
    await tap(page, '243');
    await expect(count(page, 'X wins')).toHaveText('1');
    await page.goBack();
    await expect(page).toHaveURL('/healthz');
  });

  for (const [players, taps, marks] of [
    [{ mode: 'computer', opponent: 'easy', you: 'x' }, '5', /^....X/],
    [{ mode: 'human', opponent: 'sharp', you: 'x' }, '51', /^O...X....$/],
  ]) {
    test(`saved players (${players.mode}, ${players.opponent}) keep their taps`, async ({ page }) => {
      const settings = { version: 1, players, muted: false, wooden: false, keysOnBoardOnly: false };
      await page.addInitScript(
        (json) => (localStorage['tictactoe.settings'] = json),
        JSON.stringify(settings),
      );
      const wasm = await openHeld(page);
      await expect(page.getByText('against Sharp')).toBeHidden();
      await tap(page, taps);
      expect(await inked(page)).toMatch(marks);
      await wasm.land();
      await expect.poll(() => markCount(page)).toBe(2);
      expect(await board(page)).toMatch(marks);
    });
  }

  test('an opponent that is chosen holds, and so does a tap after it', async ({ page }) => {
    const wasm = await openHeld(page);
    await chooseOpponent(page, 'Easy');
    await expect(page.getByRole('dialog')).toBeHidden();
    await tap(page, '5');
    await wasm.land();
    await expect(status(page)).toContainText('O played');
    await expect(button(page, 'Opponent Easy')).toBeVisible();
  });

  for (const path of ['/', '/vanishing']) {
    test(`on ${path} a side that is chosen holds, in a dialog that is still open`, async ({ page }) => {
      const wasm = await openHeld(page, path);
      await button(page, 'Opponent').tap();
      await page.getByRole('radio', { name: 'Play O' }).check();
      await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
      await wasm.land();
      await expect(page.getByRole('radio', { name: 'Play O' })).toBeChecked();
      await button(page, 'Done').tap();
      await expect(status(page)).toContainText('X played');
    });
  }

  test('so does a board’s size, and a dialog that needs the wasm opens with it', async ({ page }) => {
    const wasm = await openHeld(page, '/big');
    await page.getByRole('combobox', { name: 'Board size' }).selectOption({ label: '6×6' });
    await button(page, 'More').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    await wasm.land();
    await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
    await expect(page.locator('[role=gridcell]')).toHaveCount(36);
  });

  test('a tracking tag costs no tap', async ({ page }) => {
    const wasm = await openHeld(page, '/?utm_source=youtube&fbclid=avsb');
    await tap(page, '5');
    await wasm.land();
    await expect(status(page)).toContainText('O played');
  });

  test('no mark is drawn after a line', async ({ page }) => {
    const wasm = await openHeld(page, '/?vs=human&moves=1');
    await tap(page, '42536');
    expect(await inked(page)).toBe('XXXOO....');
    await wasm.land();
    await expectBoard(page, 'XXXOO....');
    expect(await tally(page)).toEqual({ x: 1, o: 0, draws: 0 });
  });

  test("a reload shows the board as loading, and the tab's round and the settings stand", async ({
    page,
  }) => {
    await open(page);
    await button(page, 'Two players').tap();
    await tap(page, '519');
    const settings = await stored(page, 'settings');
    const wasm = await openHeld(page);
    await expect(status(page).getByText('Your turn')).toBeHidden();
    await tap(page, '3');
    await button(page, 'Computer').tap();
    expect(await inked(page)).toBe('.........');
    await wasm.land();
    await expectBoard(page, 'O...X...X');
    expect(await stored(page, 'settings')).toBe(settings);
  });

  test('after a control whose outcome only the game knows, no more taps are kept', async ({ page }) => {
    const wasm = await openHeld(page);
    await tap(page, '5');
    await button(page, 'Restart').tap();
    await tap(page, '1');
    expect(await inked(page)).toBe('.........');
    await wasm.land();
    await expect(status(page)).toContainText(/O played.*Your turn/);
    expect(await markCount(page)).toBe(1);
  });

  test('Analysis and Puzzles keep taps too', async ({ page }) => {
    const analysis = await openHeld(page, '/analysis');
    await tap(page, '51');
    await analysis.land();
    await expectBoard(page, 'O...X....');
    const puzzles = await openHeld(page, '/puzzles');
    await tap(page, '6');
    await puzzles.land();
    await expect(page.getByRole('region', { name: 'Progress' })).toContainText('1 of 60');
  });

  test('if the wasm then fails, what was kept goes to the server', async ({ page }) => {
    const wasm = await openHeld(page);
    await button(page, 'Two players').tap();
    await tap(page, '15');
    wasm.fail();
    await page.waitForURL(/moves=15/);
    await expectBoard(page, 'X...O....');
    await expect(button(page, 'Two players')).toHaveAttribute('aria-pressed', 'true');
  });

  test('so it does if the script that starts the wasm never arrives', async ({ page }) => {
    await page.route('**/boot.js', (route) => route.abort());
    await page.goto('/analysis');
    await tap(page, '5');
    await page.waitForURL(/moves=5/);
    await expectBoard(page, '....X....');
  });
});

test("a cached page keeps no taps for a link that it doesn't show", async ({ page }) => {
  await open(page);
  await keptOffline(page);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    const landed = new Promise((resolve) => (window.land = resolve));
    WebAssembly.instantiateStreaming = (...values) => landed.then(() => instantiateStreaming(...values));
  });
  await page.goto('/?vs=human&moves=51');
  await tap(page, '9');
  expect(await inked(page)).toBe('.........');
  await page.evaluate(() => window.land());
  await ready(page);
  await press(page, '3');
  await expectBoard(page, 'O.X.X....');
});
