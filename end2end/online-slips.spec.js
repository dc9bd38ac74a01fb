// An impatient player in a room, over a slow link.
import { centerOf } from './support/fingers.js';
import { button, observe, open, press, ready, status } from './support/game.js';
import {
  createRoom,
  distantTest,
  expectSeen,
  join,
  resign,
  takeTurns,
  test as nearTest,
} from './support/rooms.js';
import { startServer } from './support/server.js';
import { expect } from './support/test.js';

const test = distantTest;

test.use({ programs: 'play learn online history' });

test('the second of two taps on Create a link or Join does nothing', async ({ page, visitor }) => {
  async function tapTwice(player, name) {
    await button(player, name).tap({ trial: true });
    const spot = await centerOf(button(player, name));
    await player.touchscreen.tap(...spot);
    await player.waitForTimeout(180);
    await player.touchscreen.tap(...spot);
  }
  const guest = await visitor();
  await open(page, '/online');
  await tapTwice(page, 'Create a link');
  await expectSeen(page, { you: 'X', connected: true });
  await takeTurns([page], '1');
  await open(guest, page.url());
  await tapTwice(guest, 'Join');
  await takeTurns([guest], '2');
  await expectSeen(page, { moves: ['1', '2'] });
  for (const player of [page, guest]) await expect(player.locator('dialog[open]')).toHaveCount(0);
});

test('the focus stays on a control that can be seen, where Enter plays nothing', async ({
  page,
  visitor,
}) => {
  await open(page, '/online');
  await button(page, 'Create a link').press('Enter');
  await expect(button(page, 'Copy link')).toBeFocused();
  await join(await visitor(), page.url());
  await expect(button(page, 'Share')).toBeFocused();
  expect((await observe(page)).moves).toEqual([]);
});

test('Play again counts straight after resigning, and the review leads back to the offer', async ({
  page,
  visitor,
}) => {
  const guest = await visitor();
  await join(guest, await createRoom(page, '/online', 'Ana'));
  await takeTurns([page, guest], '51');
  const spot = await centerOf(button(page, 'Play again'));
  await resign(page);
  await page.touchscreen.tap(...spot);
  await guest.getByRole('link', { name: 'Review' }).tap();
  expect(await centerOf(button(page, 'Play again'))).toEqual(spot);
  await ready(guest);
  await expect(status(guest)).toContainText(/O wins!.*X resigned/);
  await expect(guest.getByRole('link', { name: 'Waiting for you' })).toBeVisible();
  await press(guest, 'p');
  await guest.getByRole('link', { name: 'Back to room' }).tap();
  await expect(status(guest)).toContainText(/Ana.? wants to play again/);
});

for (const path of ['/online', '/history']) {
  test(`a round that ends while you are away is in History once ${path} has heard of it`, async ({
    page,
    visitor,
  }) => {
    const guest = await visitor();
    await join(guest, await createRoom(page));
    await page.goto('about:blank');
    await resign(guest);
    await expectSeen(guest, { result: 'X' });
    await open(page, path);
    await expect(page.getByRole('link', { name: /You win|Won against someone online/ })).toBeVisible();
    await open(page, '/history');
    await expect(page.getByRole('link', { name: 'Won against someone online' })).toHaveCount(1);
  });
}

test('a click anywhere is enough for the turn’s sound', async ({ page, visitor }) => {
  const guest = await visitor();
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.hasSounded = true;
      start.call(this, when);
    };
  });
  await join(guest, await createRoom(page));
  await takeTurns([page], '5');
  await open(page, page.url());
  await expectSeen(page, { connected: true });
  await page.getByRole('heading', { level: 1 }).click();
  await takeTurns([guest], '1');
  await page.waitForFunction(() => window.hasSounded);
});

nearTest(
  'a link has the site’s public address, or a warning that only this computer can open it',
  async ({ page, running }) => {
    const server = await running(startServer({ flags: ['--site-url', 'https://example.org'] }));
    const room = await createRoom(page, `${server.url}/online`);
    await expect(page.getByText(`https://example.org${room}`)).toBeVisible();
    await expect(page.getByText('Only this computer')).toHaveCount(0);
    await expect(page.locator('link[hreflang=uk]')).toHaveAttribute('href', 'https://example.org/uk/online');
    await createRoom(page);
    await expect(page.getByText(/Only this computer can open.*--site-url/).first()).toBeInViewport();
  },
);
