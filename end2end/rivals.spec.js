// Choosing an opponent, how a result looks, runs, and matches.
import {
  button,
  card,
  chooseOpponent,
  count,
  open,
  openPaused,
  press,
  reload,
  square,
  status,
  tap,
  useMore,
  winsOf,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants think' });

const offer = (page) => button(page, /Too (hard|easy)\?/);

async function playOut(page, path, key) {
  await open(page, path);
  await press(page, key);
  await expect(status(page)).toContainText('Press Enter to play again');
}

test('the opponent is at the board, and can be changed there', async ({ page }) => {
  for (const path of ['/', '/ultimate']) {
    await open(page, path);
    await button(page, path === '/' ? 'Opponent Sharp' : 'Opponent Tiny').tap();
    await page.getByRole('dialog', { name: 'Opponent' }).getByRole('radio', { name: 'Easy' }).check();
    await button(page, 'Done').tap();
    await reload(page);
    await expect(button(page, 'Opponent Easy')).toBeInViewport({ ratio: 1 });
  }
});

test('a missed block brings Easy’s face, beside the opponent’s card', async ({ page }) => {
  // Casual might miss a win, but not the only square left.
  await playOut(page, '/?vs=casual&first=o&moves=1253647', '8');
  for (const part of [offer(page), card(page, 'Casual'), page.getByRole('button', { name: 'Rules' })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await offer(page).tap();
  await expect(button(page, 'Opponent Easy')).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});

test('the cards say who plays, and whose turn it is', async ({ page }) => {
  await openPaused(page);
  await expect(card(page, 'You')).toHaveAttribute('aria-current', 'true');
  await tap(page, '5');
  await expect(card(page, 'Sharp')).toHaveAttribute('aria-current', 'true');
  await expect(card(page, 'You')).toHaveAttribute('aria-current', 'false');
  await chooseOpponent(page, 'Play O');
  await expect(page.locator('.card')).toHaveText([/^Sharp/, /^You/]);
  await button(page, 'Opponent').tap();
  await expect(page.getByRole('radio', { name: 'Casual' })).toHaveAccessibleDescription(/^Level 2 of 5/);
  await expect(page.getByRole('radio', { name: 'Play O' })).toBeChecked();
});

test('the cards count people, and the tally under the table and in More counts marks', async ({ page }) => {
  for (let round = 0; round < 2; round++) await playOut(page, '/?moves=1523', '9');
  await expect(status(page)).toContainText('Against Sharp: won 0, lost 2, drawn 0.');
  await reload(page);
  await chooseOpponent(page, 'Play O');
  await expect(page.locator('.card')).toHaveText([/^Sharp\s*Wins2$/, /^You\s*Wins0$/]);
  await expect(page.locator('.tally')).toHaveText(Array(2).fill('All roundsX wins0Draws0O wins2'));
  await expect(count(page, 'O wins')).toBeVisible();
  await playOut(page, '/?vs=human&moves=1425', '3');
  await expect(winsOf(page, 'Player X')).toHaveText('1');
  await useMore(page, 'Start again from 0–0');
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(winsOf(page, 'Player X')).toHaveText('0');
  await expect(button(page, 'More')).toBeFocused();
});

test('three wins in a row bring an offer of a harder one', async ({ page }) => {
  for (let round = 0; round < 3; round++) {
    await open(page, '/?vs=rulebook&moves=1');
    await press(page, '9');
    await expect(status(page)).toContainText(/O played (top right|bottom left)/);
    const wasTopRight = (await status(page).textContent()).includes('top right');
    await press(page, wasTopRight ? '7' : '3');
    await expect(page.getByRole('gridcell', { name: 'empty' })).toHaveCount(3);
    const isFree = async (digit) => (await square(page, digit).getAttribute('aria-label')).includes('empty');
    const [one, other] = wasTopRight ? '48' : '26';
    await press(page, (await isFree(one)) ? one : other);
    await expect(status(page)).toContainText('You win!');
  }
  await expect(offer(page)).toHaveAccessibleName('Too easy? Try Sharp');
  await expect(count(page, 'Streak')).toHaveText('3');
});

test('against Perfect, the run is of rounds without a loss', async ({ page }) => {
  await open(page, '/?vs=perfect&moves=1');
  for (const digit of '2769') {
    await expect(status(page)).toContainText('Your turn');
    const free = page.getByRole('gridcell', { name: 'empty' });
    await ((await square(page, digit).isEnabled()) ? square(page, digit) : free.first()).tap();
    await expect(status(page)).toContainText(/Computer’s turn|draw/);
  }
  await expect(count(page, 'Unbeaten')).toHaveText('1');
  await expect(count(page, 'Unbeaten')).toBeInViewport();
});

test('the cost of help is said when it is taken, and only then', async ({ page }) => {
  const cost = 'With help, this round won’t go on your record.';
  await open(page);
  await expect(status(page)).not.toContainText('record');
  await press(page, 'h');
  await expect(status(page)).toContainText(`Play center and you can still get a draw. ${cost}`);
  await press(page, '5');
  await expect(status(page)).toContainText('O played');
  await press(page, 'h');
  await expect(status(page)).toContainText('Hint.');
  await expect(status(page)).not.toContainText('record');
});

test('a win, a loss and a draw look different, and a win is celebrated', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const looks = new Set();
  for (const [query, isWin] of [
    ['moves=14253', true],
    ['moves=14253&you=o', false],
    ['moves=123546879', false],
  ]) {
    await open(page, `/?${query}`);
    await expect(status(page)).toContainText(
      /[.!]\sTap the board to play again\.\s(Well played! )?(Move|Nobody)/,
    );
    expect((await status(page).textContent()).includes('Well played!')).toBe(isWin);
    await expect(page.locator('.confetti')).toBeVisible({ visible: isWin });
    expect(await page.evaluate(() => document.getAnimations())).toEqual([]);
    looks.add(
      await page
        .locator('.board .flat')
        .evaluate((board) => ['background', 'outline'].map((part) => getComputedStyle(board)[part]).join()),
    );
  }
  expect(looks.size).toBe(3);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playOut(page, '/?vs=human&moves=1425', '3');
  await expect(page.locator('.confetti')).toHaveCSS('opacity', '1');
  await expect(page.locator('.confetti')).toHaveCSS('opacity', '0');
});

test('a match starts from 0–0 beside the tally, survives a reload, ends, and is played again', async ({
  page,
}) => {
  const name = '<b>{o}</b> & co';
  await playOut(page, '/?vs=human&moves=1425', '3');
  await button(page, 'Match').tap();
  await page.getByRole('radio', { name: 'First to 2' }).check();
  await page.getByRole('textbox', { name: 'X’s name' }).fill(` ${name} `);
  await press(page, ['Enter']);
  await expect(status(page)).toContainText(`${name}’s turn.`);
  await expect(winsOf(page, 'O')).toHaveText('0');
  await tap(page, '14253');
  await expect(status(page)).toContainText(`First to 2: ${name} 1, O 0.`);
  await button(page, 'Play again').tap();
  await tap(page, '419');
  await reload(page);
  await tap(page, '253');
  await expect(status(page)).toContainText(`${name} wins the match!`);
  await expect(count(page, 'X wins')).toHaveText('3');
  await button(page, 'Rematch').tap();
  await expect(winsOf(page, name)).toHaveText('0');

  await button(page, 'First to 2').tap();
  await expect(page.getByRole('textbox', { name: 'X’s name' })).toHaveValue(name);
  await button(page, 'End this match').tap();
  await expect(status(page)).toContainText('X’s turn.');
});
