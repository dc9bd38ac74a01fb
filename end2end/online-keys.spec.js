// A link's room, a stranger and a tournament, each to its end by keyboard alone.
import { button, observe, open, press, status } from './support/game.js';
import { bySide, distantTest as test, expectSeen } from './support/rooms.js';
import { expect } from './support/test.js';

test.use({ programs: 'play online tournament', hasTouch: false });

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
const cellInFocus = (page) => page.locator('[role=gridcell]:focus');
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });

/** Tabs to a button, and presses it. */
async function use(page, name, control = button(page, name)) {
  await control.waitFor();
  for (let tabs = 0; tabs < 40 && !(await hasFocus(control)); tabs++) await press(page, ['Tab']);
  await expect(control).toBeFocused();
  await press(page, ['Enter']);
}

async function winAsX(players) {
  for (const [index, move] of [...'14253'].entries()) {
    await expect(status(players[index % 2])).toContainText('Your turn');
    await press(players[index % 2], move);
    for (const player of players)
      await expect.poll(async () => (await observe(player)).moves).toHaveLength(index + 1);
  }
  await expect(status(players[0])).toContainText('You win!');
}

test('a link’s room, where the focus is on the board after Join and on Play again after Resign', async ({
  page,
  visitor,
}) => {
  const guest = await visitor({ hasTouch: false });
  await open(page, '/online');
  await use(page, 'Create a link');
  await expect(button(page, 'Copy link')).toBeFocused();
  await open(guest, page.url());
  await use(guest, 'Join');
  await expect(cellInFocus(guest)).toBeVisible();
  await winAsX([page, guest]);
  for (const player of [page, guest]) await use(player, 'Play again');
  await expectSeen(guest, { moves: [] });
  await use(guest, 'Resign');
  await use(guest, 'Resign', inDialog(guest, 'Resign'));
  await expect(button(guest, 'Play again')).toBeFocused();
});

test('a stranger', async ({ page, visitor }) => {
  const other = await visitor({ hasTouch: false });
  for (const player of [page, other]) {
    await open(player, '/online');
    await use(player, 'Find an opponent');
  }
  const players = await bySide([page, other]);
  await expect(cellInFocus(page)).toBeVisible();
  await winAsX(players);
  await use(page, 'New opponent');
  await expect(button(page, 'Play the computer meanwhile')).toBeFocused();
  await use(page, 'Cancel');
  await expect(button(page, 'Find an opponent')).toBeFocused();
});

test('a tournament', async ({ page, visitor }) => {
  const pupils = [await visitor({ hasTouch: false }), await visitor({ hasTouch: false })];
  await open(page, '/tournament');
  await use(page, 'Create a tournament');
  await expect(button(page, 'Start')).toBeFocused();
  for (const pupil of pupils) {
    await open(pupil, page.url());
    await use(pupil, 'Join');
    await expect(status(pupil)).toContainText('You’re in');
  }
  await use(page, 'Start');
  await expect(button(page, 'Pause')).toBeFocused();
  const players = await bySide(pupils);
  await use(page, 'End now');
  await use(page, '', inDialog(page, 'Let the rounds finish'));
  await expect(page.getByText('No more rounds will start').first()).toBeVisible();
  await winAsX(players);
  await expect(button(page, 'Download results')).toBeFocused();
  await expect(status(players[0])).toContainText(/The tournament is over.*place 1 of 2/);
  await expect(players[0].locator('.standings')).toBeFocused();
});
