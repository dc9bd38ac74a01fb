// Gomoku: its stones, a thumb on its crossings, Swap2, and its records, puzzles and lessons.
import { centerOf, finger, inOneInstant } from './support/fingers.js';
import {
  act,
  button,
  expectMoves,
  keptOffline,
  observe,
  open,
  press,
  reload,
  setInSettings,
  square,
  status,
  tap,
  useMore,
} from './support/game.js';
import { bySide, createRoom, expectSeen, join, seek, test } from './support/rooms.js';
import { expect } from './support/test.js';
import { enterAs, host } from './support/tournaments.js';

test.use({ programs: 'play variants review records solving online tournament think' });

const top = async (target) => (await target.boundingBox()).y;

async function place(page, names) {
  for (const name of names.split('-')) {
    await tap(page, [name]);
    await button(page, `Place ${name}`).tap();
    await expect(square(page, name)).toHaveAccessibleName(/black|white/);
  }
}

async function paste(page, text) {
  await useMore(page, 'Paste a game');
  await page.getByRole('textbox', { name: 'A link, a list' }).fill(text);
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
}

test('rows count from the bottom, six goes on, and exactly five wins', async ({ page }) => {
  await open(page, '/gomoku?vs=human&moves=f8-c1-g8-d1-h8-e1-j8-f1-k8-a15');
  expect(await top(square(page, 'a15'))).toBeLessThan(await top(square(page, 'a1')));
  await place(page, 'i8');
  await expect(status(page)).toContainText('Six or more in a row doesn’t win.');
  await expect(square(page, 'i8')).toHaveAccessibleName('i8, black, last move');
  await tap(page, ['g1', 'g1']);
  await expect(status(page)).toContainText(/White wins!.*from c1 to g1/);
  expect(await observe(page)).toMatchObject({ result: 'O', black: 'X', score: { o: 1 } });
});

for (const path of ['/gomoku?vs=human', '/big?size=15&vs=human']) {
  test(`on ${path} a finger drags a ghost under a magnified view, and only Place plays it`, async ({
    page,
  }) => {
    await open(page, path);
    const [thumb, loupe] = [await finger(page), page.locator('.loupe rect')];
    await thumb.down(square(page, 'h8'));
    for (const name of ['j10', 'a1', 'o15']) {
      await thumb.moveTo(square(page, name));
      await expect(page.locator('.loupe')).toHaveText(name);
      const [view, cell] = [await loupe.boundingBox(), await square(page, name).boundingBox()];
      const gaps = [
        view.x - cell.x - cell.width,
        cell.x - view.x - view.width,
        cell.y - view.y - view.height,
      ];
      expect(Math.max(...gaps), name).toBeGreaterThan(20);
      await expect(loupe).toBeInViewport({ ratio: 1 });
    }
    await thumb.up();
    await expect(loupe).toHaveCount(0);
    await expectMoves(page, '');
    expect((await button(page, 'Place o15').boundingBox()).width).toBeGreaterThan(180);
    await button(page, 'Place o15').tap();
    await expectMoves(page, 'o15');
    await tap(page, ['b2']);
    await button(page, 'Cancel').tap();
    await expect(button(page, 'Undo')).toBeVisible();
    await expectMoves(page, 'o15');
  });
}

test('Swap2 is off at first, explains each step, and stays through a reload', async ({ page }) => {
  await open(page, '/gomoku?vs=human');
  await expect(page.getByLabel('Opening').locator(':checked')).toHaveText('No swap');
  await page.getByLabel('Opening').selectOption('Swap2');
  await expect(status(page)).toContainText('one player places three stones');
  await place(page, 'h8-i9-j8');
  await expect(status(page)).toContainText('Player 2 takes a color, or places two more stones');
  await tap(page, ['g7']);
  await expect(status(page)).toContainText('Player 2 takes a color');
  await button(page, 'Place g7').tap();
  await expect(button(page, 'Take Black')).toBeHidden();
  await place(page, 'k10');
  await reload(page);
  await square(page, 'a1').tap();
  await expect(status(page)).toContainText('Take Black or White first.');
  await button(page, 'Take White').tap();
  await expect(status(page)).toContainText('Black: Player 2. White: Player 1.');
  expect(await observe(page)).toMatchObject({ turn: 'X', black: 'O' });
  await button(page, 'Undo').tap();
  await expectSeen(page, { black: null, legal: ['black', 'white'] });
});

test('the computer offers three stones, and moves at once if it is left White', async ({ page }) => {
  await open(page, '/gomoku?opening=swap2&vs=sharp&you=o');
  await button(page, 'Take Black').tap();
  await expect.poll(async () => (await observe(page)).moves.length).toBe(5);
  expect(await observe(page)).toMatchObject({ turn: 'O', black: 'O' });
});

test('the stones can be numbered, and a choice takes no number', async ({ page }) => {
  await open(page, '/gomoku/analysis?moves=h8-i9-j8-black-a1');
  await expect(page.locator('button[name=at]:visible', { hasText: 'a1' })).toContainText('4. ');
  await expect(page.locator('.numbers')).toBeHidden();
  await setInSettings(page, 'Number the stones', true);
  await expect(page.locator('.numbers text:visible')).toHaveText(['1', '2', '3', '4']);
});

test('a second tap on a choice or on Place presses nothing else, and the board takes the next at once', async ({
  page,
}) => {
  await open(page, '/gomoku?vs=human&moves=h8-i9-j8&opening=swap2');
  const twice = async (name) => {
    const point = await centerOf(button(page, name));
    await page.touchscreen.tap(...point);
    await page.touchscreen.tap(...point);
  };
  await inOneInstant(page, async () => {
    await twice('Take White');
    await page.touchscreen.tap(...(await centerOf(square(page, 'a1'))));
    await twice('Place a1');
  });
  await expectMoves(page, 'h8-i9-j8-white-a1');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a record opens with its swap, exports again, and is offered from a big board', async ({ page }) => {
  const record = '1. h8 i9 2. j10 white 3. -- g7';
  await open(page, '/big/analysis');
  await paste(page, record);
  await page.getByRole('link', { name: 'Open it as Gomoku' }).click();
  await page.waitForURL(/gomoku\/analysis\?.*moves=h8-i9-j10-white-g7/);
  await open(page, '/gomoku/analysis');
  await paste(page, record);
  await page.waitForURL(/moves=h8-i9-j10-white-g7/);
  await expect(square(page, 'g7')).toHaveAccessibleName(/white/);
  await useMore(page, 'Export');
  await expect(page.getByRole('textbox', { name: 'SGF' })).toHaveValue(/B\[jf\]SW\[white\];W\[gi\]/);
});

test('strangers get Swap2, and a link’s room has it only if asked', async ({ page, visitor }) => {
  const other = await visitor();
  await join(other, await createRoom(page, '/online?game=gomoku'));
  await expectSeen(page, { black: 'X' });
  for (const each of [page, other]) await seek(each, '/online?game=gomoku');
  const [opener, chooser] = await bySide([page, other]);
  await place(opener, 'h8-i9-j8');
  await expect(button(opener, 'Take Black')).toBeHidden();
  await button(chooser, 'Take Black').tap();
  await expectSeen(opener, { black: 'O', turn: 'X' });
});

test('a tournament opens each round with Swap2, and scores the player who took the winning color', async ({
  page,
  visitor,
}) => {
  const [path, players] = [await host(page, '/tournament?game=gomoku'), [await visitor(), await visitor()]];
  for (const [index, name] of ['Ana', 'Ben'].entries()) await enterAs(players[index], path, name);
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  // With Swap2 in it, the title would push a phone's buttons off its screen.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^(?!.*Swap2).*Gomoku/);
  await button(page, 'Start').click();
  const [opener, chooser] = await bySide(players);
  await button(page, 'End now').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Let the rounds finish' }).click();
  const moves = 'h8 a1 i8 black c1 j8 e1 k8 g1 l8'.split(' ');
  for (const [index, move] of moves.entries()) {
    const mover = index < 3 || index % 2 === 0 ? opener : chooser;
    await expectSeen(mover, { moves: moves.slice(0, index) });
    await act(mover, move);
  }
  await expectSeen(page, { tournament: { phase: 'over' } });
  const [{ name, points }] = (await observe(page)).tournament.standings;
  expect([name, points]).toEqual([chooser === players[0] ? 'Ana' : 'Ben', 2]);
});

test('the opener’s poor offer is listed as theirs, whoever takes its color', async ({ page }) => {
  await open(page, '/gomoku/analysis?opening=swap2&moves=h8-a1-i8-black-h9&at=3');
  await expect(page.getByRole('button', { name: /^3\. ?Player 1/ }).getByText('Player 1')).toHaveClass(
    'placer',
  );
  await expect(page.getByRole('region', { name: 'choices' }).getByRole('button')).toHaveText([
    /Black/,
    /White/,
  ]);
});

test('a retry of the choice shows both colors, and a double tap on it selects nothing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/gomoku/analysis?opening=swap2&moves=h8-a1-i8-white-h9');
  const retry = page.locator('.moves').getByRole('button', { name: 'Retry my mistakes' });
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 20_000 });
  await retry.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await retry.dblclick();
  await expect(status(page)).toContainText('Find a better move');
  await expect(button(page, 'Take Black')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Cancel')).toBeHidden();
});

test('in a room the opener’s three stones need not wait for the server', async ({ page, visitor }) => {
  let [held, release] = [];
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (held ? held.push(message) : server.send(message)));
    release = () => held.forEach((message) => server.send(message));
  });
  await join(await visitor(), await createRoom(page, '/online?game=gomoku&opening=swap2'));
  await expect(status(page)).toContainText('Your turn');
  held = [];
  await place(page, 'h8-i9-j8');
  await expect(square(page, 'i9')).toHaveAccessibleName('i9, white, sending');
  release();
  await expectSeen(page, { moves: ['h8', 'i9', 'j8'], turn: 'O' });
});

test.describe('offline', () => {
  test.use({ programs: '', serviceWorkers: 'allow' });

  test('the computer plays, a puzzle is solved, and a lesson is begun', async ({ page, context }) => {
    await open(page, '/gomoku?vs=casual');
    await keptOffline(page);
    await context.setOffline(true);
    await reload(page);
    await act(page, 'h8');
    await expect.poll(async () => (await observe(page)).moves.length).toBe(2);

    await open(page, '/gomoku/puzzles?puzzle=1');
    for (const said of ['Win in 2', 'Keep going']) {
      await expect(status(page)).toContainText(said);
      await press(page, 'h');
      await page.getByRole('gridcell', { name: /, hint/ }).press('Enter');
    }
    await expect(status(page)).toContainText('Solved');

    await open(page, '/learn?lesson=fours');
    await expect(status(page)).toContainText('Now you try!', { timeout: 15_000 });
    await press(page, 'n');
    await place(page, 'j10');
    await expect(status(page)).toContainText('done!');
  });
});
