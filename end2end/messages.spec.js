// Every word that a player reads or hears in a round comes from the locale.
import { act, button, observe, open, press, status, tap } from './support/game.js';
import { pseudo, pseudoTest as test } from './support/pseudo-locale.js';
import { createRoom, join } from './support/rooms.js';
import { BIG, ULTIMATE } from './support/rounds.js';
import { expect } from './support/test.js';

test.use({
  programs: 'play learn variants review online solving history think',
  expectedErrors: /status of 404/,
  reducedMotion: 'reduce',
});

test('nothing that is said in a round is English of its own', async ({ page, watch }) => {
  const english = await watch(page);
  const rounds = {
    '/vanishing': '1-4-2-5-6-9-7-3-8-1-2',
    '/reverse': '1-4-2-5-3',
    '/ultimate': ULTIMATE,
    '/big': BIG,
  };
  for (const [path, moves] of Object.entries(rounds)) {
    await open(page, `${path}?vs=human`);
    for (const move of moves.split('-')) {
      await act(page, move);
      await act(page, move);
      await press(page, 'bl');
    }
    expect((await observe(page)).moves.length).toBeGreaterThan(4);
    await press(page, 'uhmmr');
    await open(page, `${path}/analysis?moves=${moves}`);
    await press(page, 'ppnbrp');
  }
  await open(page, '/?vs=human');
  await press(page, 'uh11h5b9h3h74u48hr');
  await expect(status(page)).toContainText(pseudo('New round'));
  await open(page, '/puzzles');
  await press(page, 'h7rh6bn');
  await open(page, '/daily');
  await press(page, 'bpn');
  await open(page, '/history');
  expect([...english]).toEqual([]);
});

test('nothing that is said in a room is English of its own', async ({ page, visitor, watch }) => {
  const friend = await visitor();
  await watch(friend);
  const english = await watch(page);
  await join(friend, await createRoom(page));
  await tap(page, '5');
  await press(page, '15');
  await button(friend, 'Resign').tap();
  await friend
    .getByRole('dialog')
    .getByRole('button', { name: pseudo('Resign') })
    .tap();
  await expect(status(page)).toContainText(pseudo('You win'));
  await open(page, '/online');
  await open(page, '/online?room=ABCDEFGHJKMNP');
  await expect(page.getByText(pseudo('The link may be mistyped')).first()).toBeAttached();
  expect([...english]).toEqual([]);
});
