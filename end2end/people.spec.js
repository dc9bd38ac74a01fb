// Names, clocks, strangers and other devices, over a slow link.
import {
  button,
  card,
  observe,
  open,
  press,
  ready,
  reload,
  square,
  status,
  tap,
  useMore,
} from './support/game.js';
import {
  bySide,
  comeBack,
  createRoom,
  distantTest as test,
  expectSeen,
  join,
  nameField,
  resign,
  seek,
  takeTurns,
} from './support/rooms.js';
import { startProxy } from './support/proxy.js';
import { expect } from './support/test.js';

test.use({ programs: 'play online history think' });

const GENERATED = /(Bear|Cat|Dog|Fish|Fox|Frog|Lion|Mouse|Panda|Rabbit) \d\d/;

test('an invitation leads with who invites you, and a name is only ever text', async ({ page, visitor }) => {
  const [room, guest] = [await createRoom(page, '/online?game=reverse', '<b>=1+1'), await visitor()];
  await open(guest, room);
  await expect(status(guest)).toContainText('<b>=1+1 invites you to play Reverse.');
  await expect(nameField(guest)).toHaveAttribute('placeholder', GENERATED);
  for (const [name, cause] of [
    ['   ', 'That name is blank'],
    ['x'.repeat(21), 'may have 20 characters'],
  ]) {
    await nameField(guest).fill(name);
    await button(guest, 'Join').tap();
    await expect(status(guest)).toContainText(cause);
    await expect(nameField(guest)).toHaveValue(name);
  }
  await nameField(guest).fill(' علي 27 ');
  await nameField(guest).press('Enter');
  await expect(page).toHaveTitle(/علي 27.? has joined/);
  await expect(card(page, 'علي 27').locator('bdi')).toBeVisible();
  await button(guest, 'More').tap();
  await nameField(guest).fill('Ali');
  await nameField(guest).press('Enter');
  await expect(card(page, 'Ali')).toBeVisible();
});

test('a code or a link opens its room, as typed or pasted', async ({ page, visitor }) => {
  const [room, guest] = [await createRoom(page), await visitor()];
  for (const text of [` ${room.split('=')[1].toLowerCase()} `, `Play me! https://example.org${room}.`]) {
    await open(guest, '/online');
    await guest.getByLabel('Code or link').fill('ACDEF');
    await button(guest, 'Open').tap();
    await expect(guest.getByText('That is not a code')).toBeVisible();
    await guest.getByLabel('Code or link').fill(text);
    await guest.keyboard.press('Enter');
    await expect(button(guest, 'Join')).toBeVisible();
  }
});

test('a clock shows the right time on a device that is an hour off, warns once, and ends the round', async ({
  page,
  visitor,
}) => {
  const guest = await visitor();
  await guest.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
  });
  await join(guest, await createRoom(page, '/online?clock=12'), 'Ben');
  await press(page, 'c');
  await expect(status(page)).toContainText('This move is not timed.');
  await takeTurns([page, guest], '519');
  await expect(guest.getByRole('timer')).toHaveText(/0:1[12]/);
  await expect(status(guest)).toContainText('10 seconds left.');
  await expect(guest.getByRole('timer')).toHaveText('0:07');
  await expect(status(guest)).toContainText('10 seconds left.');
  await expect(status(page)).not.toContainText('left.');
  await press(guest, 'c');
  await expect(status(guest)).toContainText(/[4-7] seconds left/);
  await expect(status(page)).toContainText(/You win!.*Ben.? ran out of time/);
  await expectSeen(guest, { result: 'X', legal: [] });
  await open(guest, '/history');
  await expect(guest.getByRole('link', { name: 'ran out of time' })).toHaveAttribute('href', /late=o/);
});

test('strangers meet, one from a round against the computer, and see only generated names', async ({
  page,
  context,
  visitor,
}) => {
  const [address, stranger, tab] = ['/online?game=big&size=4', await visitor(), await context.newPage()];
  const heard = [];
  stranger.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(payload)));
  await open(page, address);
  await nameField(page).fill('Ana Secret');
  await button(page, 'Find an opponent').tap();
  await expect(status(page)).toContainText('Waiting, including you: 1.');
  await seek(tab, address);
  await expect(status(page)).toContainText('Waiting, including you: 2.');
  await button(tab, 'Cancel').tap();
  await expect(button(tab, 'Find an opponent')).toBeVisible();
  await expect(status(page)).toContainText('Waiting, including you: 1.');

  await button(page, 'Play the computer meanwhile').tap();
  await expect(card(page, 'Computer')).toBeVisible();
  await tap(page, ['a1']);
  await expect(status(page)).toContainText(/O played.*Your turn.*Still looking/);
  await seek(stranger, address);
  const players = await bySide([page, stranger]);
  await expectSeen(page, { moves: [] });
  await expect(status(stranger)).toContainText(
    new RegExp(`You are [XO], against ${GENERATED.source}.*30 seconds`),
  );
  await expect(page.getByRole('timer')).toHaveText(/0:2[0-8]/);
  await takeTurns(players, ['a1', 'a2', 'b1', 'b2', 'c1', 'c2', 'd1']);
  for (const player of [page, stranger]) await button(player, 'Play again').tap();
  await expectSeen(page, { moves: [], turn: 'O', score: { x: 1 } });
  expect(heard.join()).toMatch(/"face"/);
  expect(heard.join()).not.toMatch(/Ana/);
});

test('a search outlasts a reload, keeps the screen on, and leads to whoever waits for another game', async ({
  page,
  visitor,
}) => {
  const other = await visitor();
  await page.addInitScript(() => {
    const held = { release: () => (window.isAwake = false) };
    navigator.wakeLock.request = async () => ((window.isAwake = true), held);
  });
  await seek(page, '/online?game=vanishing');
  await expect(status(page)).toContainText('Waiting, including you: 1.');
  await reload(page);
  await page.waitForFunction(() => window.isAwake);
  await seek(other);
  await expect(status(other)).toContainText('Someone is waiting for Vanishing.');
  await button(other, 'Play them').tap();
  await bySide([page, other]);
  await expectSeen(other, { game: 'vanishing' });
  await resign(other);
  await page.waitForFunction(() => !window.isAwake);
});

test('a stranger whose link is dead is not waited for', async ({ page, visitor, server, running }) => {
  const [proxy, gone] = [await running(startProxy(server.port)), await visitor()];
  await seek(gone, `${proxy.url}/online`);
  await expect(status(gone)).toContainText('Waiting, including you');
  proxy.set('silent');
  await seek(page);
  await expect(status(page)).toContainText(/Looking for an opponent.*You have your place back/);
});

test('a room moves on for a friend whose browser has forgotten it', async ({ page, visitor }) => {
  const [maker, forgetful] = [await visitor(), await visitor()];
  const old = await createRoom(maker);
  await join(page, old);
  await takeTurns([maker, page], '51');
  await useMore(page, 'Move to a new room');
  await expect(button(page, 'Copy link')).toBeVisible();
  await expect(status(maker)).toContainText('This game has moved to a new room.');
  await open(forgetful, page.url());
  await expect(status(forgetful)).toContainText('Press Join to play as X.');
  await button(forgetful, 'Join').tap();
  await expectSeen(forgetful, { you: 'X', moves: ['5', '1'] });
  await takeTurns([forgetful, page], '93');
});

test('a slow game moves to another browser with nothing lost, once, and the first can undo it', async ({
  page,
  visitor,
}) => {
  const [guest, laptop, snoop] = [await visitor(), await visitor(), await visitor()];
  await join(guest, await createRoom(page, '/online', 'Ana'));
  await takeTurns([page, guest], '51');
  await useMore(page, 'Continue on another device');
  const link = await page
    .getByRole('dialog')
    .getByText(/#key=\w{32}$/)
    .textContent();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'QR code' })).toBeVisible();
  await open(laptop, link);
  await reload(laptop);
  await expect(status(laptop)).toContainText(/Continue as .?Ana/);
  await expectSeen(laptop, { you: null });
  await button(laptop, 'Continue here').tap();
  await expectSeen(laptop, { you: 'X', moves: ['5', '1'] });
  await expect(laptop).not.toHaveURL(/key/);
  await expect(status(page)).toContainText('Another device now plays your side too.');

  await open(snoop, link);
  await expect(status(snoop)).toContainText('That link has been used');
  await expectSeen(snoop, { you: null });
  await takeTurns([laptop, guest], '93');
  await takeTurns([page], '2');
  await button(page, 'Undo').tap();
  await expect(status(laptop)).toContainText('was taken back');
  await reload(laptop);
  await expectSeen(laptop, { you: null, connected: true });
  expect((await observe(page)).you).toBe('X');
});

test('the maker frees a place that their own second device took', async ({ page, visitor }) => {
  const [room, own, friend] = [await createRoom(page), await visitor(), await visitor()];
  await join(own, room);
  await useMore(page, 'Let someone else join');
  await expect(status(own)).toContainText('was taken back');
  await join(friend, room);
  await takeTurns([page, friend], '51');
  await expectSeen(own, { you: null });
});

test('every page has a badge for a waiting turn, which appears while the page stays in view', async ({
  page,
  visitor,
}) => {
  const [guest, sockets] = [await visitor(), []];
  const badge = page.getByRole('banner').getByRole('link', { name: 'Waiting for you' });
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => (window.iconBadge = count)));
  page.on('websocket', (socket) => sockets.push(socket));
  await open(page, '/online');
  await open(page, '/faq');
  await comeBack(page);
  await join(guest, await createRoom(page));
  expect(sockets).toHaveLength(1);
  await takeTurns([page], '5');
  await open(page, '/');
  await expect.poll(() => sockets.length).toBe(2);
  await expect(badge).toBeHidden();
  await takeTurns([guest], '1');
  await expect(badge).toHaveText('Waiting for you: 1');
  expect(await page.evaluate(() => window.iconBadge)).toBe(1);
  await expect(square(page, 5)).toBeInViewport({ ratio: 1 });
  await badge.tap();
  await ready(page);
  await expect(page.getByRole('link', { name: 'Your turn. Classic' })).toBeInViewport();
});
