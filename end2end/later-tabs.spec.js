// A match, and a short game's round, in a tab that is opened later or beside it.
import { button, expectBoard, expectMoves, open, press, reload, status, winsOf } from './support/game.js';
import { fixture, keep } from './support/saved.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants think' });

async function newTab(page, path) {
  const tab = await page.context().newPage();
  await open(tab, path);
  return tab;
}

async function nameX(page, name) {
  await page.getByRole('textbox', { name: 'X’s name' }).fill(name);
  await press(page, ['Enter']);
  await expect(status(page)).toContainText(name);
}

async function winFirstRoundOfMatch(page) {
  await open(page, '/?vs=human');
  await button(page, 'Match').click();
  await page.getByRole('radio', { name: 'First to 2' }).check();
  await nameX(page, 'Ada');
  await press(page, '14253');
  await expect(winsOf(page, 'Ada')).toHaveText('1');
}

test('a match goes on after its tab has closed, and once decided it starts again', async ({ page }) => {
  await winFirstRoundOfMatch(page);
  await page.close();
  const later = await newTab(page, '/');
  await expect(status(later)).toContainText('O’s turn.');
  await press(later, '142596');
  await expect(status(later)).toContainText('Ada wins the match!');
  await expect(winsOf(await newTab(page, '/'), 'Ada')).toHaveText('0');
});

test('two tabs show one match, and its round', async ({ page }) => {
  await winFirstRoundOfMatch(page);
  const other = await newTab(page, '/');
  await press(other, '14');
  await expectBoard(page, 'O..X.....');
  await press(page, '253');
  await expect(winsOf(other, 'O')).toHaveText('1');
  await expect(status(other)).toContainText('Ada’s turn.');
});

test('correcting a name changes nothing else, and starting again asks first', async ({ page }) => {
  await winFirstRoundOfMatch(page);
  await reload(page);
  await button(page, 'First to').click();
  await nameX(page, 'Adah');
  await expect(status(page)).toContainText('First to 2: Adah 1, O 0.');
  await button(page, 'First to').click();
  await button(page, 'Start again from 0–0').click();
  await expect(winsOf(page, 'Adah')).toHaveText('1');
  await page
    .getByRole('dialog', { name: 'Start again from 0–0?' })
    .getByRole('button', { name: 'Start again' })
    .click();
  await expect(button(page, 'First to')).toBeFocused();
  await expect(winsOf(page, 'Adah')).toHaveText('0');
});

test('a match stays out of a tab that is playing a round of its own', async ({ page }) => {
  const other = await newTab(page, '/?vs=human&moves=5');
  await winFirstRoundOfMatch(page);
  await reload(other);
  await expect(status(other)).toContainText('O’s turn.');
  await expect(button(other, /^Match$/)).toBeVisible();
});

for (const game of ['vanishing', 'reverse']) {
  test(`an unfinished round of ${game} outlasts its tab, and a finished one doesn't`, async ({ page }) => {
    await open(page, `/${game}?vs=human&moves=1-4-2-5`);
    await page.close();
    const later = await newTab(page, `/${game}`);
    await expectMoves(later, '1-4-2-5');
    await press(later, '3');
    await expectMoves(await newTab(page, `/${game}`), '');
  });
}

test('two tabs play their own rounds, and one that ends leaves the other’s for later', async ({ page }) => {
  await open(page, '/vanishing?vs=human');
  const other = await newTab(page, '/vanishing?vs=human');
  await press(page, '95');
  await press(other, '14253');
  await reload(page);
  await expectMoves(page, '9-5');
  await expectMoves(other, '1-4-2-5-3');
  await page.close();
  await expectMoves(await newTab(page, '/vanishing'), '9-5');
});

test('a tab’s round and match from the last release open whole', async ({ page }) => {
  await open(page, '/faq');
  await keep(page, { 'tictactoe.vanishing.players': fixture('players') });
  await page.evaluate((entries) => void Object.assign(sessionStorage, entries), {
    'tictactoe.vanishing.round': fixture('vanishing-round'),
    'tictactoe.round': fixture('round'),
    'tictactoe.match': fixture('match'),
  });
  await open(page, '/');
  await expect(winsOf(page, 'Zoë')).toHaveText('1');
  await open(page, '/vanishing');
  await press(page, 'u');
  await expect
    .poll(() => page.evaluate(() => window.__game.observe().moves.slice(0, 7).join('')))
    .toBe('1524693');
  await expect(page.locator('.warning').first()).toBeEmpty();
});
