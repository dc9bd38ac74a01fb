// Whole rounds by touch, and the faults that players report in other games.
import {
  board,
  button,
  chooseOpponent,
  count,
  expectBoard,
  keptOffline,
  markCount,
  observe,
  open,
  openPaused,
  playOut,
  press,
  reload,
  setInSettings,
  square,
  status,
  tally,
  tap,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play', serviceWorkers: 'allow' });

test('a round against the computer by touch is scored once', async ({ page }) => {
  await open(page);
  await playOut(page, (digit) => tap(page, digit));
  const score = await tally(page);
  expect(score.x + score.o + score.draws).toBe(1);
  const record = await Promise.all(['Won', 'Lost', 'Drawn'].map((label) => count(page, label).textContent()));
  expect(record.map(Number)).toEqual([score.x, score.o, score.draws]);
  await reload(page);
  expect((await observe(page)).result).not.toBeNull();
  expect(await tally(page)).toEqual(score);
});

test('no move touches the network', async ({ page, context }) => {
  await open(page, '/?vs=human');
  await keptOffline(page);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await tap(page, '123456879');
  await expect(status(page)).toContainText('X wins');
  await button(page, 'Play again').tap();
  await expectBoard(page, '.........');
  expect(requests).toEqual([]);
});

test('two lines are both struck through, for one point', async ({ page }) => {
  await open(page);
  await button(page, 'Two players').tap();
  await tap(page, '123457689');
  await expect(page.locator('.board .strike.won')).toHaveCount(2);
  await expect(count(page, 'X wins')).toHaveText('1');
});

test('a tap clears the result, but not in its first second, and a digit never does', async ({ page }) => {
  await openPaused(page, '/?vs=human');
  await tap(page, '14253');
  await page.clock.runFor(990);
  await tap(page, '6');
  await page.clock.runFor(20);
  await press(page, '6');
  await expectBoard(page, 'XXXOO....');
  await tap(page, '6');
  await expectBoard(page, '.........');
  await expect(status(page)).toContainText('O’s turn');
  expect(await tally(page)).toEqual({ x: 1, o: 0, draws: 0 });
});

test('a finger that lifts without a tap draws nothing', async ({ page }) => {
  await open(page, '/?vs=human');
  await square(page, 5).dispatchEvent('pointerup', { pointerType: 'touch' });
  expect(await page.locator('.cross:visible').count()).toBe(0);
});

test('a draw leaves no trace in the next result', async ({ page }) => {
  await open(page, '/?vs=human');
  await tap(page, '123546879');
  await expect(status(page)).toContainText('It’s a draw');
  await button(page, 'Play again').tap();
  await tap(page, '14253');
  await expect(status(page)).toContainText('O wins');
  // The review may well say what would have "drawn".
  await expect(status(page)).not.toContainText(/\bdraw\b/);
});

test('the computer answers after half a second, and taps meanwhile do nothing', async ({ page }) => {
  await openPaused(page);
  for (const digit of '551') await square(page, digit).tap({ force: true });
  await page.clock.runFor(450);
  await expectBoard(page, '....X....');
  await expect(status(page)).toHaveText(/^X played center\.\s*Computer’s turn\.\s*$/);
  await page.clock.runFor(100);
  expect(await markCount(page)).toBe(2);
});

test('a pending reply never lands after a mode switch or a restart', async ({ page }) => {
  await openPaused(page);
  await tap(page, '5');
  await button(page, 'Two players').tap();
  await page.clock.runFor(2000);
  await expectBoard(page, '.........');
  await button(page, 'Computer').tap();
  await tap(page, '5');
  await page.clock.runFor(400);
  await button(page, 'Restart').tap();
  await page.clock.runFor(400);
  await expectBoard(page, '.........');
  await page.clock.runFor(5000);
  expect((await board(page)).replaceAll('.', '')).toBe('O');
});

test('R pressed fast or held leaves at most one mark', async ({ page }) => {
  await openPaused(page);
  await press(page, 'r'.repeat(10));
  await page.clock.runFor(2000);
  expect(await markCount(page)).toBe(0);
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down('r');
  await page.clock.runFor(2000);
  expect(await markCount(page)).toBe(1);
});

test('changing side or opponent starts a round that X opens', async ({ page }) => {
  await openPaused(page);
  await press(page, 'r');
  await chooseOpponent(page, 'Play O');
  await page.clock.runFor(600);
  expect((await board(page)).replaceAll('.', '')).toBe('X');
  await chooseOpponent(page, 'Perfect');
  await expectBoard(page, '.........');
  await expect(status(page)).toContainText('You are O, against Perfect');
});

test('moves and results make sounds unless muted', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await open(page, '/?vs=human');
  await tap(page, '14');
  await expect.poll(notes).toBe(2);
  await setInSettings(page, 'Sound', false);
  await tap(page, '25');
  await setInSettings(page, 'Sound', true);
  await tap(page, '3');
  await expect.poll(notes).toBe(6);
});

test('the audio sleeps when idle, and wakes for the next sound', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.states = [];
        this.onstatechange = () => window.states.push(this.state);
      }
    };
  });
  const states = () => page.evaluate(() => window.states?.join(' '));
  await open(page, '/?vs=human');
  await tap(page, '1');
  await expect.poll(states).toBe('running suspended');
  await tap(page, '2');
  await expect.poll(states).toBe('running suspended running suspended');
});
