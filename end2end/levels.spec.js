// Ten levels, "Match my level", and the rating.
import {
  act,
  button,
  card,
  chooseOpponent,
  count,
  observe,
  open,
  reload,
  status,
  stored,
  think,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play variants history think' });

/** Plays the round out as the level `vs` would, and gives its result. */
async function playAs(page, vs) {
  for (;;) {
    await expect(status(page)).not.toContainText('Computer’s turn');
    const { moves, result } = await observe(page);
    if (result) return result;
    await act(page, (await think(page, { moves, vs, ms: 20 })).move);
    await expect.poll(async () => (await observe(page)).moves.length).toBeGreaterThan(moves.length);
  }
}

test('a first visit is matched from level 1, a win raises the rating and the level, and History draws it', async ({
  page,
}) => {
  await open(page, '/big');
  await expect(status(page)).toContainText('against Tiny');
  await button(page, 'Opponent').click();
  await expect(page.getByRole('radio', { name: 'Match my level' })).toBeChecked();
  await button(page, 'Done').click();
  expect(await playAs(page, 'master')).toBe('X');
  await expect(status(page)).toContainText(/Rating \d+, up \d+\./);
  await expect(card(page, 'Tiny')).toBeVisible();
  await button(page, 'Play again').tap();
  await expect(card(page, 'Tiny')).toBeHidden();
  const rating = await count(page, 'Rating').textContent();
  expect(Number(rating)).toBeGreaterThan(500);

  await page.getByRole('combobox', { name: 'Board size' }).selectOption({ label: '6×6' });
  await expect(card(page, 'Tiny')).toBeVisible();
  await expect(count(page, 'Rating')).toHaveText('400');
  await open(page, '/history');
  await expect(page.getByRole('region', { name: 'Big boards' })).toContainText(
    `Rating for five in a row ${rating} 1 result`,
  );
});

test('a chosen level stays, by its number or its name, and help leaves the rating alone', async ({
  page,
}) => {
  await open(page, '/ultimate');
  await chooseOpponent(page, 'Bold');
  await button(page, 'Restart').tap();
  await reload(page);
  await expect(card(page, 'Bold')).toBeVisible();
  await open(page, '/ultimate?vs=10');
  await expect(card(page, 'Master')).toBeVisible();
  expect((await think(page, { moves: [], vs: 3 })).move).toMatch(/^\d\d$/);
  await expect(think(page, { moves: [], vs: 11 })).rejects.toThrow('vs must be');

  await open(page, '/big?size=6&vs=1');
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('won’t go on your record');
  await playAs(page, 'master');
  expect(await stored(page, 'big.rating')).toBeNull();
});
