// One slip never destroys a round.
import {
  board,
  button,
  chooseOpponent,
  count,
  expectBoard,
  open,
  press,
  ready,
  reload,
  square,
  status,
  stored,
  tally,
  tap,
  useMore,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn' });

const SLIPS = {
  Restart: (page) => button(page, 'Restart').tap(),
  'a double tap on Restart': (page) => button(page, 'Restart').dblclick(),
  'a change of mode': (page) => button(page, 'Two players').tap(),
  'a change of side': (page) => chooseOpponent(page, 'Play O'),
  'a change of opponent': (page) => chooseOpponent(page, 'Easy'),
  async 'a link'(page) {
    await open(page, '/strategy');
    await page.getByRole('link', { name: 'Try it against Rulebook' }).tap();
    await page.waitForURL('/');
    await ready(page);
  },
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`Undo after ${name} brings back the round, its players and its standing`, async ({ page }) => {
    await open(page);
    await chooseOpponent(page, 'Perfect');
    await tap(page, '1');
    await expectBoard(page, 'X...O....');
    const settings = await stored(page, 'settings');
    await slip(page);
    await expect(status(page)).toContainText(/Your turn|X’s turn/);
    await expect(status(page)).toContainText('Undo brings back your unfinished round');
    await button(page, 'Undo').tap();
    await expect(status(page)).toContainText('Your round is back');
    await expectBoard(page, 'X...O....');
    expect(await stored(page, 'settings')).toBe(settings);
    await tap(page, '2');
    await expectBoard(page, 'XXO.O....');
    await tap(page, '9');
    await expect(count(page, 'Lost')).toHaveText('1');
  });
}

test('choosing Two players again and opening a broken link leave a two-player round alone', async ({
  page,
}) => {
  await open(page, '/?vs=human');
  await tap(page, '51');
  await button(page, 'Two players').tap();
  await expectBoard(page, 'O...X....');
  await open(page, '/?moves=55');
  await expect(status(page)).toContainText('already taken');
  await tap(page, '9');
  await expectBoard(page, 'O...X...X');
});

test('Undo keeps its place after a loss, which stays counted while the retry counts nowhere', async ({
  page,
}) => {
  await open(page, '/?vs=perfect&moves=1');
  const place = await button(page, 'Undo').boundingBox();
  await tap(page, '2');
  await expectBoard(page, 'XXO.O....');
  for (const ending of ['missed a block', 'That was practice']) {
    await tap(page, '9');
    await expect(status(page)).toContainText(new RegExp(`Computer wins.*${ending}.*won 0, lost 1, drawn 0`));
    expect(await button(page, 'Undo').boundingBox()).toEqual(place);
    await press(page, 'u');
    await reload(page);
    expect(await board(page)).toBe('XXO.O....');
  }
  expect(await tally(page)).toEqual({ x: 0, o: 1, draws: 0 });
  await expect(count(page, 'Lost')).toHaveText('1');
});

test('after a tap on a finished board, the last round’s review is one tap away', async ({ page }) => {
  await open(page, '/?vs=human&moves=14253');
  await square(page, 9).tap();
  await expectBoard(page, '.........');
  await reload(page);
  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(page).toHaveURL(/analysis\?moves=14253/);
});

test('a review that was cleared can be brought back, after a reload too', async ({ page }) => {
  const review = '/analysis?moves=1593748&first=x&at=4&you=x';
  await open(page, review);
  await useMore(page, /^Clear$/);
  await button(page, /^Back$/).tap();
  await expect(page).toHaveURL(review);
  await button(page, 'O opens').tap();
  await press(page, '5r');
  await reload(page);
  await button(page, 'Bring back').tap();
  await expect(page).toHaveURL(review);
  await expect(button(page, 'Bring back')).toBeHidden();
});

test('a dialog that opens again before its closing is heard throws nothing', async ({ page }) => {
  await open(page);
  await square(page, 5).focus();
  await page.evaluate(() => {
    const [dialog, help] = [
      document.getElementById('keys-help'),
      () => dispatchEvent(new KeyboardEvent('keydown', { key: '?' })),
    ];
    const heard = new Promise((resolve) => dialog.addEventListener('close', resolve));
    help();
    dialog.close();
    help();
    return heard.then(() => {});
  });
  await press(page, ['Escape']);
  await expect(square(page, 5)).toBeFocused();
});
