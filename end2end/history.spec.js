// The history, and a store that is full.
import { act, button, count, open, press, reload, status, stored } from './support/game.js';
import { createRoom, join, takeTurns, test } from './support/rooms.js';
import { fillStorage, fixture, keep, loseToPerfect, rounds, winWithTwoPlayers } from './support/saved.js';
import { expect } from './support/test.js';

test.use({ programs: 'play learn variants online history think' });

test('an empty history says what will appear, and leads to a game', async ({ page }) => {
  await open(page, '/history');
  await expect(page.getByText('Each round that you finish will appear')).toBeVisible();
  await page.getByRole('link', { name: 'Play a round' }).tap();
  await expect(page.getByRole('grid')).toBeVisible();
});

test('rounds of every kind are listed once, charted, and lead to their reviews and to practice', async ({
  page,
  visitor,
}) => {
  await loseToPerfect(page);
  await winWithTwoPlayers(page, '/reverse');
  const guest = await visitor();
  await join(guest, await createRoom(page));
  await takeTurns([page, guest], '14253');
  await reload(page);
  await expect(status(page)).toContainText('You win!');

  await open(page, '/history');
  await expect(page.getByText('Nothing here yet')).toBeHidden();
  await expect(rounds(page)).toHaveText([
    /^Won against someone online Classic · .*20\d\d/,
    /^Two players: O won Reverse/,
    /^Lost to Perfect/,
  ]);
  const classic = page.getByRole('region', { name: 'Classic' });
  await classic.getByText('As a table').tap();
  await expect(classic.getByRole('row')).toHaveText([
    'OpponentWonDrawnLost',
    'Perfect001',
    'People online100',
  ]);
  await expect(classic.getByRole('link', { name: 'Next: beat Easy' })).toHaveAttribute('href', '/?vs=easy');
  await expect(page.getByText('Your most common mistake is missing a block.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Practice with “Block”' })).toHaveAttribute(
    'href',
    '/puzzles?puzzle=1',
  );
  await rounds(page).last().tap();
  await expect(page).toHaveURL('/analysis?moves=152397&first=x&at=4&you=x&vs=perfect');
});

test('a round of Gomoku names its winner by seat, and online rounds alone show no score', async ({
  page,
  visitor,
}) => {
  const guest = await visitor();
  await join(guest, await createRoom(page));
  await takeTurns([page, guest], '14253');
  await expect(status(page)).toContainText('You win!');
  await open(page, '/gomoku?vs=human&opening=swap2');
  for (const move of 'h8 a1 i8 black c1 j8 e1 k8 g1 l8'.split(' ')) await act(page, move);
  await expect(status(page)).toContainText('wins!');

  await open(page, '/history');
  await expect(rounds(page).first()).toContainText('Two players: Player 2 won');
  const score = (game) => page.getByRole('region', { name: game }).locator('h2 + p');
  await expect(score('Gomoku')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Classic' })).toBeVisible();
  await expect(score('Classic')).toBeHidden();
});

test('it leads with the latest rounds, under a match’s names, and ends with Erase', async ({ page }) => {
  await open(page, '/?vs=human');
  await button(page, 'Match').tap();
  await page.getByRole('textbox', { name: 'O’s name' }).fill('<i>Ben');
  await page.getByRole('radio', { name: 'First to 5' }).check();
  await button(page, 'Start match').tap();
  await press(page, '1593748');
  await expect(status(page)).toContainText('Well played! Move 4: <i>Ben played top right');
  for (let round = 0; round < 6; round++) await press(page, 'r14253');

  await open(page, '/history');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Latest rounds', 'Classic', 'Backup']);
  await expect(rounds(page)).toHaveCount(6);
  await page.getByText('Earlier rounds').tap();
  await expect(rounds(page).last()).toContainText('X beat <i>Ben');
  await expect(page.getByRole('main').getByRole('button').last()).toHaveText('Erase everything');
  await rounds(page).last().tap();
  await expect(status(page)).toContainText('Move 4: <i>Ben played top right');
  await reload(page);
  await expect(status(page)).toContainText('<i>Ben’s turn.');
});

test('the first release’s record carries over, and a tab that still writes it damages nothing', async ({
  page,
}) => {
  await open(page, '/history');
  await keep(page, { 'tictactoe.score': fixture('score') });
  await loseToPerfect(page);
  // As that release counts a win: it writes its own keys, with the fields that it knows.
  const score = JSON.parse(await stored(page, 'score'));
  await keep(page, {
    'tictactoe.score': JSON.stringify({ ...score, x: 13, record: { ...score.record, wins: 7 } }),
  });
  await open(page, '/history');
  const classic = page.getByRole('region', { name: 'Classic' });
  await expect(classic).toContainText('X 13, O 8, draws 9. Your best streak is 4 wins.');
  await expect(classic).toContainText('Perfect0 won, 0 drawn, 1 lostOlder rounds7 won, 8 drawn, 3 lost');
  await expect(rounds(page)).toHaveCount(1);
});

test('a full store drops the history before the score, and says so', async ({ page }) => {
  for (let round = 0; round < 3; round++)
    await winWithTwoPlayers(page, round % 2 ? '/reverse' : '/vanishing');
  await fillStorage(page);
  await winWithTwoPlayers(page);
  await expect(page.getByText('your history of rounds was dropped to keep your score').last()).toBeVisible();
  await reload(page);
  await expect(count(page, 'X wins')).toHaveText('1');
});

test('the browser is asked to keep the storage, once there is something in it', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page, '/?vs=human&moves=142');
  await press(page, '5m');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await press(page, '3');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});
