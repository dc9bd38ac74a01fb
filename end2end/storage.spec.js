// What is kept, and what happens when it cannot be.
import { readFileSync } from 'node:fs';
import {
  board,
  button,
  count,
  expectBoard,
  markCount,
  open,
  openPaused,
  press,
  reload,
  sound,
  status,
  stored,
  tally,
  useMore,
} from './support/game.js';
import { inProject } from './support/server.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play' });

const fixture = (name) => readFileSync(inProject(`fixtures/${name}.json`), 'utf8');

async function openWith(page, local, session = {}) {
  await open(page);
  await page.evaluate(
    ([local, session]) => {
      for (const [key, json] of Object.entries(local)) localStorage.setItem(`tictactoe.${key}`, json);
      for (const [key, json] of Object.entries(session)) sessionStorage.setItem(`tictactoe.${key}`, json);
    },
    [local, session],
  );
  await reload(page);
}

/** Runs in the page. */
function fillStorage() {
  let filler = '';
  for (let size = 1 << 22; size; size >>= 1) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {
      // Try half as much.
    }
  }
}

async function winAsX(page) {
  await button(page, 'Two players').click();
  await press(page, '14253');
  await expect(status(page)).toContainText('X wins');
}

test('the first stored formats open whole', async ({ page }) => {
  await openWith(
    page,
    { score: fixture('score-v1'), settings: fixture('settings-v1') },
    { round: fixture('round-v1') },
  );
  expect(await tally(page)).toEqual({ x: 12, o: 7, draws: 9 });
  await expect(sound(page)).not.toBeChecked();
  await expectBoard(page, 'O...X...X');
  await button(page, 'Computer').click();
  await expect(count(page, 'Best')).toHaveText('4');
});

test('settings reach a new tab, and a round stays in its own', async ({ page, context }) => {
  await open(page);
  await button(page, 'Two players').click();
  await press(page, 'm51');
  await page.goto('/healthz');
  await open(page);
  await expectBoard(page, 'O...X....');
  const other = await context.newPage();
  await open(other);
  await expect(button(other, 'Two players')).toHaveAttribute('aria-pressed', 'true');
  await expect(sound(other)).not.toBeChecked();
  await expectBoard(other, '.........');
});

test("after a reload on the computer's turn, it moves", async ({ page }) => {
  await openPaused(page);
  await press(page, '5');
  await page.reload();
  await page.clock.resume();
  await expect.poll(() => markCount(page)).toBe(2);
  expect((await board(page))[4]).toBe('X');
});

test('two tabs keep one score', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([open(page), open(other)]);
  await winAsX(page);
  await expect(count(other, 'X wins')).toHaveText('1');
  await winAsX(other);
  await expect(count(page, 'X wins')).toHaveText('2');
});

test('resetting the score asks first', async ({ page }) => {
  await openWith(page, { score: fixture('score-v1') });
  await useMore(page, 'Reset score');
  await button(page, 'Cancel').click();
  expect((await tally(page)).x).toBe(12);
  await useMore(page, 'Reset score');
  await button(page, /^Reset$/).click();
  await expect(button(page, 'More')).toBeFocused();
  await reload(page);
  expect(await tally(page)).toEqual({ x: 0, o: 0, draws: 0 });
});

test('damaged data is set aside, each time, and the player is told', async ({ page }) => {
  await openWith(page, { score: '{"version":1,"x":' });
  await openWith(page, { score: 'worse' });
  await expect(page.locator('.warning', { hasText: 'was set aside' })).toBeInViewport();
  await expect(status(page)).toContainText('was set aside');
  await winAsX(page);
  expect(await stored(page, 'score.damaged.1')).toBe('{"version":1,"x":');
  expect(await stored(page, 'score.damaged.2')).toBe('worse');
  expect(JSON.parse(await stored(page, 'score')).x).toBe(1);
});

test("a newer version's data is never overwritten", async ({ page }) => {
  const newer = '{"version":2,"anything":[1,2]}';
  await openWith(page, { score: newer, settings: newer });
  await winAsX(page);
  await expect(page.locator('.warning', { hasText: 'out of date' })).toBeVisible();
  await expect(count(page, 'X wins')).toHaveText('1');
  expect([await stored(page, 'score'), await stored(page, 'settings')]).toEqual([newer, newer]);
});

for (const [state, arrange] of Object.entries({
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: fillStorage,
})) {
  test(`with storage ${state}, the game plays and says that the score won't be kept`, async ({ page }) => {
    await page.addInitScript(arrange);
    await open(page);
    await winAsX(page);
    await press(page, 'rr14253');
    await expect(count(page, 'X wins')).toHaveText('2');
    await expect(page.locator('.warning', { hasText: 'score won’t be kept' })).toBeVisible();
  });
}

test("a win that could not be saved is added to another tab's, once there is room", async ({
  page,
  context,
}) => {
  await open(page, '/?vs=human');
  await page.evaluate(fillStorage);
  await press(page, '14253');
  await expect(page.locator('.warning', { hasText: 'won’t be kept' })).toBeVisible();
  const other = await context.newPage();
  await open(other, '/?vs=human');
  await other.evaluate(() => localStorage.removeItem('filler'));
  await press(other, '14253rr14253rr14253');
  await expect(count(page, 'X wins')).toHaveText('4');
  await press(page, 'rr14253');
  await expect(count(other, 'X wins')).toHaveText('5');
  await expect(page.locator('.warning', { hasText: 'won’t be kept' })).toHaveCount(0);
});

for (const [name, score] of Object.entries({
  'deeply nested': `{"version":1,"a":${'["]",'.repeat(1e5)}`,
  'deeply nested but well formed': `{"version":1,"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
  'too big to copy': 'x'.repeat(3e6),
  'with a fraction for a count': fixture('score-v1').replace('12', '1.5'),
})) {
  test(`a score that is ${name} is set aside whole, and saving goes on`, async ({ page }) => {
    await openWith(page, { score });
    await winAsX(page);
    expect(JSON.parse(await stored(page, 'score')).x).toBe(1);
    expect((await stored(page, 'score.damaged.1')) === score).toBe(true);
  });
}

test('when damaged data fills the storage, it stays until Reset makes saving work again', async ({
  page,
}) => {
  await open(page, '/?vs=human');
  await page.evaluate(() => localStorage.setItem('tictactoe.score', 'x'.repeat(3e6)));
  await page.evaluate(fillStorage);
  await reload(page);
  await press(page, '14253');
  await expect(page.locator('.warning', { hasText: 'won’t be kept' })).toBeVisible();
  expect((await stored(page, 'score')).length).toBe(3e6);
  await useMore(page, 'Reset score');
  await button(page, /^Reset$/).click();
  await press(page, 'rr14253');
  await reload(page);
  expect(await tally(page)).toEqual({ x: 1, o: 0, draws: 0 });
});
