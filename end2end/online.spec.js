// Rooms, as their players meet them.
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import {
  act,
  button,
  count,
  inMore,
  observe,
  open,
  press,
  ready,
  reload,
  setInSettings,
  square,
  status,
  stored,
  tap,
  useMore,
} from './support/game.js';
import { createRoom, distantTest as test, expectSeen, join, presence, takeTurns } from './support/rooms.js';
import { BIG, ULTIMATE } from './support/rounds.js';
import { expect } from './support/test.js';

test.use({ programs: 'play variants online think' });

test('from a game to a room, a round, a review, and the next round', async ({ page, context, visitor }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page);
  await page.getByRole('main').getByRole('link', { name: 'Online' }).tap();
  await page.waitForURL(/online/);
  const room = await createRoom(page, page.url(), 'Ana');
  expect(room).toMatch(/^\/online\?room=[A-Z2-9]{13}$/);
  await expect(presence(page)).toContainText('Waiting for a friend');
  await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
  await button(page, 'Copy link').tap();
  await expect(status(page)).toContainText('Link copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const { data, width, height } = PNG.sync.read(
    await page.getByRole('img', { name: 'QR code' }).screenshot(),
  );
  expect(jsQR(data, width, height).data).toBe(page.url());

  await tap(page, '1');
  const guest = await visitor();
  await join(guest, room.toLowerCase(), 'Ben');
  await expect(status(guest)).toContainText('Your turn');
  await expect(guest).toHaveTitle(/^Your turn/);
  await expect(page).not.toHaveTitle(/Your turn/);
  await expect(presence(page)).toHaveText('You are XBen is here');
  await expect(button(page, /Hint|Undo/)).toHaveCount(0);
  await press(guest, '4');
  await takeTurns([page, guest], '253');
  await expect(status(page)).toContainText('You win!');
  await expect(status(guest)).toContainText('X played top right, completing the top row. Ana wins!');
  await expect(count(guest, 'X wins')).toHaveText('1');
  await expect(guest.getByRole('link', { name: 'Review' })).toHaveAttribute(
    'href',
    `/analysis?moves=1-4-2-5-3&first=x&${room.split('?')[1]}`,
  );
  expect(await stored(page, 'score')).toBeNull();

  await Promise.all([page, guest].map((player) => button(player, 'Play again').tap()));
  await expectSeen(page, { moves: [], turn: 'O', score: { x: 1, o: 0, draws: 0 } });
  await button(guest, 'Resign').tap();
  await guest.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await expect(status(page)).toContainText('Ben resigned.');
  await expectSeen(page, { result: 'X', legal: [], score: { x: 2 } });
  await button(page, 'Play again').tap();
  await expect(status(guest)).toContainText('Ana wants to play again.');
  await guest.close();
  await expect(presence(page)).toContainText('Ben is away');
});

for (const [path, game, moves, result] of [
  ['/ultimate', 'ultimate', ULTIMATE, 'X'],
  ['/big?size=15', 'big', BIG, 'X'],
  ['/vanishing', 'vanishing', '1-4-2-5-3', 'X'],
  ['/reverse', 'reverse', '1-4-2-5-3', 'O'],
]) {
  test(`a room plays ${path}, and its link reads as an invitation to it`, async ({
    page,
    visitor,
    request,
  }) => {
    await open(page, path);
    const cells = await page.getByRole('gridcell').count();
    const room = await createRoom(
      page,
      await page.getByRole('link', { name: 'Online' }).getAttribute('href'),
    );
    const preview = await (await request.get(room)).text();
    expect(preview).toMatch(new RegExp(`You’re invited to play tic tac toe: .*/social/${game}.png`));
    const players = [page, await visitor()];
    await join(players[1], room);
    for (const [index, move] of moves.split('-').entries()) {
      await expectSeen(players[index % 2], { moves: moves.split('-').slice(0, index) });
      await act(players[index % 2], move);
    }
    await expectSeen(page, { game, result });
    await expect(players[1].getByRole('gridcell')).toHaveCount(cells);
    await expect(players[1].locator('.board .x > .cross').last()).toHaveCSS('visibility', 'visible');
  });
}

test('friends take back a move, react, and agree to a draw', async ({ page, visitor }) => {
  const guest = await visitor();
  await join(guest, await createRoom(page, '/online?game=ultimate', 'Ana'), 'Ben');
  await expect(presence(page)).toContainText('Ben is here');
  await press(page, '55');
  await expectSeen(guest, { moves: ['55'] });
  await useMore(page, 'Ask to take back');
  await expect(status(guest)).toContainText(/Ana.? asks to take back a move/);
  await button(guest, 'Allow it').tap();
  await expectSeen(page, { moves: [] });
  await expect(status(page)).toContainText('The move is taken back.');

  await useMore(guest, 'Good move!');
  await expect(page.locator('.bubble')).toHaveText('Good move!');
  await expect(status(page)).toContainText(/Ben.?: Good move!/);
  await setInSettings(page, 'Show reactions', false);
  await expect(inMore(page, 'Hello!')).toHaveAttribute('hidden');

  await useMore(guest, 'Offer a draw');
  await button(page, 'Agree to a draw').tap();
  await expect(status(guest)).toContainText('It’s a draw. Both players agreed to it.');
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute('href', /draw=agreed/);
});

test('a room has its own board’s keys', async ({ page }) => {
  await createRoom(page, '/online?game=ultimate');
  await press(page, '53');
  await expectSeen(page, { moves: ['53'] });
  await createRoom(page, '/online?game=big&size=6');
  await press(page, ['t', 'F', '6', 'Enter']);
  await expectSeen(page, { moves: ['f6'] });
});

test('looking takes no seat; of two who join at once one watches, and is told', async ({ page, visitor }) => {
  const room = await createRoom(page);
  const visitors = [await visitor(), await visitor()];
  for (const each of visitors) await open(each, room);
  await reload(visitors[0]);
  for (const each of visitors) await expect(button(each, 'Join')).toBeVisible();
  await Promise.all(visitors.map((each) => press(each, 'j')));
  const seats = () => Promise.all(visitors.map(async (each) => (await observe(each)).you));
  await expect.poll(seats).toEqual(expect.arrayContaining(['O', null]));
  const watcher = visitors[(await seats()).indexOf(null)];
  await expect(presence(watcher)).toContainText('You are watching');
  // Any refusal of the join comes before this move, and so can't replace what the key brings up.
  await tap(page, '1');
  await expectSeen(watcher, { moves: ['1'], you: null });
  await press(watcher, '5');
  await expect(status(watcher)).toContainText('You are watching, so you can’t play');
});

test('a second tab has the same seat, and the list says whose turn it is', async ({
  page,
  context,
  visitor,
}) => {
  const [waiting, room] = [await createRoom(page, '/online?game=reverse'), await createRoom(page)];
  const [tab, guest] = [await context.newPage(), await visitor()];
  await open(tab, room);
  await join(guest, room, 'Ben');
  await takeTurns([tab], '5');
  await expectSeen(page, { you: 'X', moves: ['5'] });
  await open(tab, '/online');
  await expect(tab.getByRole('link', { name: /With Ben. Ben’s turn. Classic/ })).toHaveAttribute(
    'href',
    room,
  );
  await expect(tab.getByRole('link', { name: 'Nobody has joined yet. Reverse' })).toHaveAttribute(
    'href',
    waiting,
  );
  await takeTurns([guest], '1');
  await expect(tab.locator('.lobby').getByRole('link').first()).toHaveAccessibleName(
    /With Ben. Your turn. Classic · .*20\d\d/,
  );
  await expect(tab.getByRole('heading', { level: 2 }).first()).toHaveText('Waiting for you');

  await button(tab, 'Remove').first().tap();
  await expect(tab.getByRole('link', { name: 'With Ben' })).toHaveCount(0);
  await expect(button(tab, 'Undo')).toBeFocused();
  await button(tab, 'Undo').tap();
  await tab.getByRole('link', { name: 'With Ben' }).tap();
  await ready(tab);
  await expectSeen(tab, { you: 'X', connected: true });
});

test('without its seat a player watches, is told why, and is offered a new room', async ({
  page,
  visitor,
}) => {
  await join(await visitor(), await createRoom(page, '/online?game=vanishing'));
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await expect(page.getByText('the browser that you joined with')).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'New room' }).tap();
  await expect(page.getByRole('radio', { name: 'Vanishing' })).toBeChecked();
});

test('with storage blocked, the seat lasts as long as the tab, and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await createRoom(page);
  await reload(page);
  await expectSeen(page, { you: 'X' });
  await expect(page.getByText('only play in this room while this tab is open').last()).toBeVisible();
  await expect(square(page, 5)).toBeEnabled();
});

test('an unknown or mistyped code says so, beside the way to a new room', async ({ page }) => {
  for (const code of ['ACDEF23456GHJ', 'ACDEF234', '%3Cb%3E', '']) {
    await open(page, `/online?room=${code}`);
    await expect(page.getByRole('alert')).toContainText(/mistyped or cut short.*expire/);
    await expect(button(page, 'Create a link')).toBeInViewport();
  }
  await button(page, 'Create a link').dblclick();
  await expectSeen(page, { you: 'X' });
  expect(JSON.parse(await stored(page, 'rooms')).seats).toHaveLength(1);
});
