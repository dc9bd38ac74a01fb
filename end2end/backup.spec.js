// Saving a backup, restoring one, and going back on that.
import { readFileSync } from 'node:fs';
import {
  button,
  expectMoves,
  keptOffline,
  open,
  press,
  ready,
  reload,
  status,
  stored,
  tally,
  winsOf,
} from './support/game.js';
import { createRoom, test } from './support/rooms.js';
import {
  choose,
  everything,
  fillStorage,
  fixture,
  keep,
  loseToPerfect,
  restore,
  rounds,
  winWithTwoPlayers,
} from './support/saved.js';
import { inProject } from './support/server.js';
import { expect } from './support/test.js';

const BACKUP = fixture('backup');
const preview = (page) => page.getByRole('dialog', { name: 'Restore this backup?' });

function edited(edit) {
  const file = JSON.parse(BACKUP);
  edit(file.data);
  return JSON.stringify(file);
}

/** But for the record of restores. */
async function data(page) {
  const all = await everything(page);
  delete all['tictactoe.restores'];
  return all;
}

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a backup').tap()]);
  return readFileSync(await download.path());
}

test.use({ programs: 'play variants online history think', serviceWorkers: 'allow' });

test('a backup is added to another browser whole, once, offline and without seats, and can be undone', async ({
  page,
  visitor,
}) => {
  await loseToPerfect(page);
  await createRoom(page);
  await open(page, '/history');
  await keptOffline(page);
  await page.context().setOffline(true);
  await reload(page);
  const [file, { 'tictactoe.rooms': seats, ...saved }] = [await save(page), await everything(page)];
  expect(String(file)).not.toContain(JSON.parse(seats).seats[0].secret);

  const other = await visitor();
  await winWithTwoPlayers(other, '/vanishing');
  await createRoom(other);
  await expect.poll(() => stored(other, 'rooms')).not.toBeNull();
  await open(other, '/history');
  const before = await everything(other);
  await choose(other, file);
  await expect(preview(other)).toContainText(
    '1 round for your scores. 1 round for your history. 1 result for your ratings.',
  );
  await button(other, 'Cancel').tap();
  expect(await everything(other)).toEqual(before);
  for (let time = 0; time < 2; time++) {
    await restore(other, file);
    expect(await data(other)).toEqual({
      ...before,
      ...saved,
      'tictactoe.history': expect.any(String),
      'tictactoe.ledger': expect.not.stringContaining('"own"'),
    });
    await expect(rounds(other)).toHaveText([/Two players: X won/, /Lost to Perfect/]);
  }
  await reload(other);
  await button(other, 'Undo').tap();
  expect(await everything(other)).toEqual(before);
});

test('counts are added unasked; the player chooses between two rounds, and has their own back after a move, a second restore and a new tab', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await winWithTwoPlayers(page);
  await open(page, '/big?vs=human&moves=a1-b2');
  await open(page, '/history');
  await choose(page, BACKUP);
  await expect(preview(page).getByRole('group')).toHaveAccessibleName('Big boards: an unfinished round');
  await expect(preview(page).getByRole('radio', { checked: true })).toHaveAccessibleName(
    /this browser’s At move 2/,
  );
  await preview(page).getByRole('radio', { name: 'At move 3' }).check();
  await expect(button(page, /^Restore$/)).toBeInViewport({ ratio: 1 });
  await button(page, /^Restore$/).tap();
  await expect(status(page)).toBeInViewport();
  await restore(
    page,
    edited(({ games }) => (games[0].score.x = 50)),
  );
  await open(page, '/big');
  await expectMoves(page, 'h8-o15-a1');
  await press(page, ['m', 'Enter']);
  await open(page, '/big');

  const later = await context.newPage();
  await open(later, '/history');
  await later
    .getByRole('listitem')
    .filter({ hasText: 'Big boards: an unfinished round' })
    .getByRole('button')
    .tap();
  await open(later, '/big');
  await expectMoves(later, 'a1-b2');
  await open(later);
  expect(await tally(later)).toEqual({ x: 51, o: 7, draws: 9 });

  await later.clock.setFixedTime(Date.now() + 29 * 86_400_000);
  await open(later, '/history');
  await expect(button(later, 'Bring back')).toHaveCount(1);
  await later.clock.setFixedTime(Date.now() + 31 * 86_400_000);
  await reload(later);
  expect(await stored(later, 'restores')).toBeNull();
});

test('a restored round and match reach a tab that has played those games before', async ({
  page,
  visitor,
}) => {
  await open(page, '/vanishing?vs=human&moves=5-1');
  await button(page, 'Match').tap();
  await page.getByRole('textbox', { name: 'X’s name' }).fill('Ada');
  await press(page, ['Enter']);
  await expect(status(page)).toContainText('Ada’s turn');
  await press(page, '9');
  await open(page, '/history');
  const other = await visitor();
  await winWithTwoPlayers(other, '/vanishing');
  await open(other, '/history');
  await restore(other, await save(page));
  await open(other, '/vanishing');
  await expectMoves(other, '9');
  await expect(winsOf(other, 'Ada')).toHaveText('0');
});

test('a damaged score is set aside before a restore, and an unreadable round is left out and named', async ({
  page,
}) => {
  await open(page, '/history');
  await keep(page, { 'tictactoe.history': fixture('history').replace('14253', '11') });
  const file = await save(page);
  await page.evaluate(() => localStorage.clear());
  await restore(page, file);
  await expect(status(page)).toContainText('1 round can’t be read');
  await expect(rounds(page)).toHaveCount(1);
  await keep(page, { 'tictactoe.score': '{"version":1,"x":' });
  await restore(page, BACKUP);
  expect([await stored(page, 'score'), await stored(page, 'score.damaged.1')]).toEqual([
    fixture('score'),
    '{"version":1,"x":',
  ]);
});

test('a tab’s restore from the last release can be undone', async ({ page }) => {
  await open(page, '/history');
  await restore(page, BACKUP);
  await page.evaluate((restored) => {
    localStorage.removeItem('tictactoe.restores');
    sessionStorage['tictactoe.restored'] = restored;
  }, fixture('restored'));
  await reload(page);
  await button(page, 'Undo').tap();
  expect(await everything(page)).toEqual({});
});

test('a re-saved file restores alike', async ({ page }) => {
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const indented = JSON.stringify(JSON.parse(BACKUP), backwards, '\t');
  await open(page, '/history');
  await restore(page, BACKUP);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const expected = await data(page);
  for (const name of ['score', 'settings', 'look', 'puzzles', 'daily', 'history'])
    expect(expected[`tictactoe.${name}`]).toBe(fixture(name));
  for (const [name, sample] of Object.entries({ round: 'big-round', score: 'big-score', players: 'players' }))
    expect(expected[`tictactoe.big.${name}`]).toBe(fixture(sample, name === 'score' ? 1 : 2));
  expect(JSON.parse(expected['tictactoe.big.match'])).toEqual({
    ...JSON.parse(fixture('match')),
    version: 2,
  });
  for (const file of [
    `\ufeff${BACKUP}`,
    indented.replaceAll('\n', '\r\n'),
    indented.replaceAll('\n', '\r'),
    `\n${BACKUP.replace('ë', '\\u00eb')}\n\n`,
    Buffer.from(`\ufeff${indented}`, 'utf16le'),
    Buffer.from(`\ufeff${indented}`, 'utf16le').swap16(),
    edited(({ games }) => games.reverse().shift()),
  ]) {
    await page.evaluate(() => localStorage.clear());
    await restore(page, file);
    expect(await data(page)).toEqual(expected);
  }
});

test('a bad file, or a store with no room, names the cause and changes nothing', async ({ page }) => {
  await winWithTwoPlayers(page);
  await open(page, '/history');
  await fillStorage(page);
  const sizes = () => page.evaluate(() => ({ ...localStorage, filler: localStorage.filler.length }));
  const before = await sizes();
  for (const [file, cause] of [
    [readFileSync(inProject('public/icon-192.png')), 'not a Tic Tac Toe backup'],
    [BACKUP.slice(0, -9), 'damaged or cut short'],
    [BACKUP.replace('"version":1', '"version":3'), 'newer version'],
    [BACKUP.replace('"bestStreak":4', '"bestStreak":"4"'), 'damaged or cut short'],
    [BACKUP.padEnd(2_000_001), 'at most 2 MB'],
    [Buffer.from(BACKUP, 'latin1'), 'Windows-1252'],
    ['', 'is empty'],
  ]) {
    await choose(page, file);
    await expect(status(page)).toContainText(cause);
    await expect(button(page, /^Restore$/)).toBeHidden();
  }
  await choose(page, BACKUP);
  await button(page, /^Restore$/).tap();
  await expect(status(page)).toContainText('blocked or full. Nothing was changed.');
  expect(await sizes()).toEqual(before);
});

test('Erase everything asks first, warns of seats, and leaves other sites’ data', async ({ page }) => {
  await winWithTwoPlayers(page);
  await createRoom(page);
  await open(page, '/history');
  await restore(page, BACKUP);
  await keep(page, { neighbour: 'kept' });
  await button(page, 'Erase everything').tap();
  await expect(page.getByRole('dialog')).toContainText('only watch your online rooms');
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).tap();
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await reload(page);
  expect([await everything(page), await page.evaluate(() => sessionStorage.length)]).toEqual([
    { neighbour: 'kept' },
    0,
  ]);
});

test('Erase everything reaches a match that is open in another tab, and nothing comes back as that closes', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, '/vanishing?vs=human');
  await button(other, 'Match').tap();
  await other.getByRole('textbox', { name: 'X’s name' }).fill('Ada');
  await press(other, ['Enter', '5']);
  await expectMoves(other, '5');
  await open(page, '/history');
  await button(page, 'Erase everything').tap();
  const reloaded = other.waitForEvent('load');
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).tap();
  await reloaded;
  await ready(other);
  await expectMoves(other, '');
  await other.goto('about:blank');
  expect(await everything(page)).toEqual({});
});

test('the first visit of an app that Safari has installed leads to a restore, until there is a score or a no', async ({
  page,
}) => {
  const offer = page.getByRole('region', { name: 'Played in Safari before?' });
  await open(page);
  await expect(offer).toBeHidden();
  await page.addInitScript(() => (navigator.standalone = true));
  await reload(page);
  await offer.getByRole('link', { name: 'Restore a backup' }).tap();
  await ready(page);
  await restore(page, BACKUP);
  await open(page);
  await expect(offer).toBeHidden();
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await button(page, 'No thanks').tap();
  await reload(page);
  await expect(offer).toBeHidden();
});
