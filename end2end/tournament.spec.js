// Tournaments, from the code to the podium.
import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { button, observe, open, press, ready, reload, status } from './support/game.js';
import { startProxy } from './support/proxy.js';
import { distantTest as test, expectSeen, nameField, resign, takeTurns } from './support/rooms.js';
import { startServer } from './support/server.js';
import { expect } from './support/test.js';
import { enterAs, extraPlayer, host, playByItself } from './support/tournaments.js';

test.use({
  programs: 'play learn online tournament',
  expectedErrors: /WebSocket|Failed to load resource/,
  serviceWorkers: 'block',
});

const PROJECTOR = { width: 1920, height: 1080 };
const standings = async (page) => (await observe(page)).tournament.standings;
const rows = (page) => page.getByRole('table', { name: 'Standings' }).getByRole('rowheader');
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });
const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test('a host and five players go from the code to the podium, through all that can go wrong', async ({
  page,
  visitor,
  running,
  roundTripMs,
}, info) => {
  test.slow();
  const flags = ['--database', `sqlite:${info.outputPath('rooms.sqlite')}`];
  const first = await running(startServer({ flags }));
  const { url } = await running(startProxy(first.port, roundTripMs));
  await page.setViewportSize(PROJECTOR);
  const address = url + (await host(page, `${url}/tournament?minutes=5`));
  const code = await page.getByText(/^[A-Z\d]{3} [A-Z\d]{3}$/).textContent();
  const names = ['Ana', '<b>', '=1+1', 'علي 27', 'Rude'];
  const players = await Promise.all(names.map(() => visitor()));
  const [ana, , , late, rude] = players;

  await open(ana, `${url}/online`);
  await ana.getByLabel('Code or link').fill(code.toLowerCase());
  await press(ana, ['Enter']);
  await ana.waitForURL(address);
  await nameField(ana).fill('Ana');
  await press(ana, ['Enter']);
  await expect(status(ana)).toContainText(/You’re in, .?Ana/);
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('A tournament needs at least two players.');
  await enterAs(rude, address, 'ana');
  await expect(rude.getByRole('alert')).toContainText('has that name already');
  for (const index of [1, 2, 4]) await enterAs(players[index], address, names[index]);
  await expect(rows(page)).toHaveText(['Ana', '<b>', '=1+1', 'Rude']);

  await reload(page);
  await button(page, 'Start').click();
  await expect(status(ana)).toContainText(/You are [XO], against/);
  await expectAccessible(ana);
  const before = await observe(ana);
  await reload(ana);
  await expectSeen(ana, { you: before.you, connected: true });
  await enterAs(late, address, names[3]);
  await Promise.all(players.map(playByItself));
  const played = async () => Math.min(...(await standings(page)).map(({ played }) => played));
  await expect.poll(played, { timeout: 40_000 }).toBeGreaterThan(0);
  await expect(page.getByRole('list', { name: 'Live boards' }).getByRole('listitem').first()).toBeVisible();

  await first.stop('SIGKILL');
  await expectSeen(page, { connected: false });
  await running(startServer({ flags, port: first.port }));
  await expect.poll(played, { timeout: 40_000 }).toBeGreaterThan(1);
  await button(page, 'Players').click();
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Rude');
  await inDialog(page, 'Remove this player').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^Remove .?Rude.?\?$/);
  await inDialog(page, 'Remove this player').click();
  await expect(rude.getByText('has removed you')).toBeVisible();
  await reload(rude);
  await expect(rude.getByText('has removed you')).toBeVisible();

  await button(page, 'End now').click();
  await inDialog(page, 'Let the rounds finish').click();
  await expectSeen(page, { you: null, tournament: { phase: 'over' } }, 30_000);
  await expect(page.getByRole('list', { name: 'Podium' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const final = await standings(page);
  await expect(status(ana)).toContainText(/The tournament is over.*You are in place \d of 4/);
  await expectAccessible(ana);
  for (const [index, player] of players.slice(0, 4).entries()) {
    await expectSeen(player, { you: null, tournament: { phase: 'over', standings: final } });
    const rounds = await player.evaluate(() => JSON.parse(localStorage['tictactoe.history']).rounds);
    expect(final.find(({ name }) => name === names[index]).played).toBe(rounds.length);
  }
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download results').click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  expect(file).toMatch(/^\ufeffPlace,Name,Points,Played/);
  for (const { name, points, played } of final)
    expect(file).toContain(`,${name.replace(/^=/, "'=")},${points},${played},`);

  await button(page, 'Delete').click();
  await inDialog(page, 'Delete').click();
  await expect(ana.getByRole('alert')).toContainText('There is no tournament with that code');
});

test('two tabs are one player, a pause stops the clock, and a loss on time waits for a press', async ({
  page,
  context,
  visitor,
}) => {
  const [projector, ben, tab] = [await visitor(), await visitor(), await context.newPage()];
  const path = await host(projector, '/tournament?game=reverse&clock=6&minutes=2');
  await open(tab, path);
  await enterAs(page, path, 'Ana');
  await expect(status(tab)).toContainText(/You’re in, .?Ana/);
  await enterAs(ben, path, 'Ben');
  await expect(rows(projector)).toHaveText(['Ana', 'Ben']);
  await button(projector, 'Add five minutes').dblclick();
  await expect(projector.getByRole('timer')).toHaveText('7:00');
  await button(projector, 'Start').click();
  await button(projector, 'Pause').click();
  await expect(status(ben)).toContainText('The host has stopped the clocks.');
  await takeTurns([tab], '5');
  await expectSeen(page, { game: 'reverse', moves: ['5'], tournament: { phase: 'paused' } });
  await expect(ben.getByRole('timer')).toHaveText('0:06');
  await button(projector, 'Resume').click();
  await expect(status(ben)).toContainText('You are in place 2 of 2, with 0 points. Press “I’m back”', {
    timeout: 15_000,
  });
  await expectSeen(page, { you: null, result: 'X' });
  await expect(button(ben, 'I’m back')).toBeInViewport();
  await button(ben, 'I’m back').tap();
  await expectSeen(page, { you: 'O', moves: [] });
  // Or Ben's clock would race the resignation.
  await button(projector, 'Pause').click();
  await resign(page);
  await expect
    .poll(() => standings(projector))
    .toEqual(['Ana', 'Ben'].map((name) => ({ name, points: 2, played: 2 })));
});

test('another device hosts only when the first allows it, and can then close the doors and replace names', async ({
  page,
  visitor,
  server,
  running,
}) => {
  const [path, pupil, phone] = [await host(page), await visitor(), await visitor()];
  await running(extraPlayer(server, path, 'Rude'));
  for (const [device, answer] of [
    [pupil, 'Refuse'],
    [phone, 'Allow'],
  ]) {
    await button(page, 'Continue on another device').click();
    await open(device, await page.getByRole('dialog').getByText(/#key=/).textContent());
    await button(device, 'Continue here').click();
    const [number] = /\d{4}/.exec(await device.getByText('allow it there').textContent());
    await expect(page.getByRole('dialog')).toContainText(number);
    await expect(button(device, 'Start')).toBeHidden();
    await inDialog(page, answer).click();
  }
  await expect(button(pupil, 'Join')).toBeVisible();
  await button(phone, 'Close the doors').click();
  await expect(pupil.getByText('closed the doors')).toBeVisible();
  await button(phone, 'Players').click();
  await inDialog(phone, 'Replace all names').click();
  await expect(phone.getByRole('dialog')).toContainText('(1 in all)');
  await inDialog(phone, 'Replace all names').click();
  await expect(rows(page)).toHaveText([/^\w+ \d\d$/]);
  await button(page, 'Players').click();
  await inDialog(page, 'Put all names back').click();
  await expect(rows(page)).toHaveText(['Rude']);
});

test('a pupil is moved to another phone, finds the way back from a review, and is in a German file', async ({
  page,
  visitor,
}) => {
  const [path, dead, phone, ben] = [await host(page), await visitor(), await visitor(), await visitor()];
  await enterAs(dead, path, 'Ana');
  await enterAs(ben, path, 'Ben');
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Start').click();
  await expectSeen(dead, { you: expect.any(String) });
  await dead.close();
  await open(phone, path);
  await button(phone, 'I was playing on another device').tap();
  const [number] = /\d{4}/.exec(await phone.getByText('this number').textContent());
  await button(page, 'Players').click();
  await expectAccessible(page);
  await page.getByLabel('Number on their new device').fill('1');
  await press(page, ['Enter']);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('No device is showing');
  await page.getByLabel('Number on their new device').fill(number);
  await press(page, ['Enter']);
  await expectSeen(phone, { you: expect.any(String) });
  await button(phone, 'Take a break').tap();
  await expect(status(phone)).toContainText('Your break starts after this round.');
  await resign(ben);
  await expect(status(phone)).toContainText('with 2 points');
  await button(phone, 'More').tap();
  await phone.getByRole('link', { name: 'Review' }).tap();
  await phone.getByRole('link', { name: 'Back to tournament' }).tap();
  await expect(button(phone, 'I’m back')).toBeVisible();
  await open(phone, '/online');
  await expect(phone.getByRole('link', { name: path.split('=')[1] })).toBeInViewport();

  await button(page, 'End now').dblclick({ delay: 60 });
  await inDialog(page, 'Stop at once').click();
  await expectSeen(page, { tournament: { phase: 'over' } });
  await open(page, `/de${path}`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Ergebnisse speichern').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('\r\n1;Ana;2;1;1;0;0\r\n');
});

test('the projector shows 40 players at once, in letters for the back of a room', async ({
  page,
  server,
  running,
}) => {
  await page.setViewportSize(PROJECTOR);
  const path = await host(page, '/tournament?game=ultimate');
  for (let id = 0; id < 40; id++) await running(extraPlayer(server, path, `Maximiliana Wurst ${id}`));
  await button(page, 'Start').click();
  await expect(page.getByRole('list', { name: 'Live boards' }).getByRole('listitem')).toHaveCount(4);
  await expect(rows(page)).toHaveCount(40);
  for (const part of [
    ...(await rows(page).all()),
    page.getByRole('timer'),
    page.getByRole('img', { name: 'QR code' }),
    button(page, 'Pause'),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(
    await rows(page)
      .last()
      .evaluate((row) => parseFloat(getComputedStyle(row).fontSize)),
  ).toBeGreaterThanOrEqual(28);
  await expectAccessible(page);
});

test('a wrong code or choice names its cause', async ({ page }) => {
  for (const [query, cause] of [
    ['code=ACDEF2', 'no tournament with that code'],
    ['code=%3Cb', 'six letters and digits'],
    ['minutes=61', 'from 1 to 60'],
  ]) {
    await page.goto(`/tournament?${query}`);
    await ready(page);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    const typed = new URLSearchParams(query).get('code');
    if (typed) await expect(page.getByLabel('Code or link')).toHaveValue(typed);
  }
});
