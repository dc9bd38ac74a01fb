// Ultimate: what a newcomer sees, and play by touch and by keys.
import { button, count, expectMoves, observe, open, press, square, status, tap } from './support/game.js';
import { ULTIMATE, before } from './support/rounds.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants think' });

/** The keypad digits of the small boards that have this look. */
const boards = (page, look) =>
  page
    .locator('.board .boards > div')
    .evaluateAll(
      (all, look) => all.map((board, index) => (board.matches(look) ? index + 1 : '')).join(''),
      look,
    );
const expectBoards = (page, look, digits) => expect.poll(() => boards(page, `.${look}`)).toBe(digits);

for (const [name, play] of Object.entries({
  touch: (page, moves) => tap(page, moves.split('-')),
  keys: (page, moves) => press(page, moves.replaceAll('-', '')),
})) {
  test(`two players play a whole round by ${name}, and it scores`, async ({ page }) => {
    await open(page, '/ultimate?vs=human');
    await play(page, ULTIMATE);
    await expect(status(page)).toContainText(/X wins!.*Three boards make the middle row\./s);
    await expect(count(page, 'X wins')).toHaveText('1');
    await expect(page.locator('.board .nested .won')).toHaveCount(1);
    await button(page, 'Play again').tap();
    expect(await observe(page)).toMatchObject({ game: 'ultimate', moves: [], turn: 'O' });
  });
}

test('the rule, the playable boards, the last move and each owner are shown', async ({ page }) => {
  await open(page, '/ultimate?vs=human');
  await expect(page.getByText('Your square picks their next board.')).toBeInViewport();
  await expectBoards(page, 'playable', '123456789');
  await tap(page, ['37', '73', '35', '53']);
  await expectBoards(page, 'playable', '3');
  await expect(square(page, 53)).toHaveAccessibleName('53, center board, top right, O, last move');
  await tap(page, ['33']);
  await expectBoards(page, 'playable', '12456789');
  await expectBoards(page, 'closed', '3');
  await expect(page.locator('.board .nested g').nth(2)).toHaveClass(/^x/);
  await expect(square(page, 31)).toHaveAccessibleName(/empty, board won by X$/);
});

test('a refused tap says why, until the next move', async ({ page }) => {
  await open(page, '/ultimate?vs=human&moves=37-73-35-53-33');
  const note = status(page).locator('.note');
  for (const [move, why] of [
    ['31', 'The top right board is closed. Choose an open one.'],
    ['53', 'Top right in the center board is taken by O.'],
    ['51', 'X must play in the top left board.'],
    ['99', 'The last move sent X to the top left board. Play there.'],
  ]) {
    await square(page, move).tap();
    await expect(note).toHaveText(why);
  }
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, viewport: { width: 1280, height: 800 } });

  test('hover and focus show where a move would send the other side', async ({ page }) => {
    await open(page, '/ultimate?vs=human&moves=37-73-35-53');
    await square(page, 31).hover();
    await expectBoards(page, 'destination', '1');
    // This move closes the very board that it points to.
    await square(page, 33).hover();
    await expectBoards(page, 'destination', '12456789');
    await page.mouse.move(0, 0);
    await expectBoards(page, 'destination', '');
    await press(page, ['3', 'ArrowRight']);
    await expectBoards(page, 'destination', '6');
  });
});

test('a digit reads its board or is refused, and L and B read without walking', async ({ page }) => {
  await open(page, `/ultimate?vs=human&moves=${before(ULTIMATE, 2)}`);
  await press(page, '1');
  await expect(status(page)).toContainText('The last move sent O to the top right board');
  await press(page, 'l');
  await expect(status(page)).toContainText(
    'Top left board. Top row: empty, empty, empty. Middle row: empty, O, O.',
  );
  await press(page, 'b');
  await expect(status(page)).toContainText('X has won the center board. X has won the middle right board.');
  await press(page, '3');
  await expect(status(page)).toContainText('Now press the square’s number');
  await press(page, '9');
  await expectMoves(page, `${before(ULTIMATE, 2)}-39`);
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
});

test('a bad link names the move and the cause', async ({ page }) => {
  await open(page, '/ultimate?moves=55-52-25-54-45-51-53');
  await expect(status(page)).toContainText('move 7, 53: X must play in the top left board');
});

test('the rule is drawn on the board in the first moves of a first round, and never again', async ({
  page,
}) => {
  const [lesson, moves] = [page.locator('.sending'), ULTIMATE.split('-')];
  await open(page, '/ultimate?vs=human');
  await expect(lesson).toContainText('decides which board comes next');
  await press(page, moves[0]);
  await expect(lesson).toHaveText('The bottom left square sends O to the bottom left board.');
  await expect(lesson.locator('.arrow')).toBeVisible();
  await press(page, moves.slice(1, 5).join(''));
  await expect(lesson).toBeHidden();
  await press(page, `${moves.slice(5).join('')}r`);
  await expect(count(page, 'X wins')).toHaveText('1');
  await expect(lesson).toBeHidden();
});
