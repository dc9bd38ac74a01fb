// What Ultimate and big boards share: a round that outlasts its tab, and a computer that can be stopped.
import {
  act,
  chooseOpponent,
  count,
  expectMoves,
  observe,
  open,
  press,
  square,
  status,
  think,
} from './support/game.js';
import { BIG, ULTIMATE, before } from './support/rounds.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn variants think' });

const moveCount = async (page) => (await observe(page)).moves.length;

for (const [game, round] of Object.entries({ ultimate: ULTIMATE, big: BIG })) {
  test(`in ${game}, an unfinished round outlasts its tab, and tabs follow it and score it once`, async ({
    page,
    context,
  }) => {
    await open(page, `/${game}?vs=human&moves=${before(round, 2)}`);
    await page.close();
    const tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) await open(tab, `/${game}`);
    const [last, ending] = round.split('-').slice(-2);
    await act(tabs[0], last);
    await expectMoves(tabs[1], before(round, 1));
    await Promise.all(tabs.map((tab) => act(tab, ending)));
    for (const tab of tabs) {
      await expect(status(tab)).toContainText('X wins');
      await expect(count(tab, 'X wins')).toHaveText('1');
    }
  });

  test(`in ${game}, hints beat Easy, with a second tab open`, async ({ page, context }) => {
    test.slow();
    const other = await context.newPage();
    await open(page, `/${game}?vs=easy`);
    await open(other, `/${game}`);
    await press(page, 'h');
    await page.getByRole('gridcell', { name: 'hint' }).tap();
    for (;;) {
      await expect(status(page)).toContainText(/Your turn|You win|Computer wins|draw/);
      const { moves, result } = await observe(page);
      if (result) break;
      await act(page, (await think(page, { moves, ms: 100 })).move);
    }
    await expect(status(page)).toContainText('You win!');
    await expect(status(other)).toContainText('You had help');
    await expect(count(other, 'X wins')).toHaveText('1');
  });
}

test('the computer opens when it is its turn to, and a tab takes over from one that has closed', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(page, '/ultimate');
  await chooseOpponent(page, 'Play O');
  await expect(status(page)).toContainText('X played');
  await open(other, '/ultimate');
  await act(page, (await observe(page)).legal[0]);
  await page.close();
  await expect.poll(() => moveCount(other)).toBe(3);
});

for (const control of ['Undo', 'Restart']) {
  test(`${control} stops Master, whose answer never lands`, async ({ page }) => {
    await page.addInitScript((control) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (question) {
        postMessage.call(this, question);
        Worker.prototype.postMessage = postMessage;
        const controls = [...document.querySelectorAll('.tools button')];
        setTimeout(() => controls.find((each) => each.textContent === control).click());
      };
    }, control);
    const started = page.waitForEvent('worker');
    // After a Restart it is the player who opens.
    await open(page, '/big?size=15&vs=master&first=o&moves=h8-h9-i7');
    const stopped = (await started).waitForEvent('close');
    await square(page, 'g9').press('Enter');
    await stopped;
    expect((await think(page, { moves: [], ms: 20 })).move).toMatch(/^[a-o]\d+$/);
    await expectMoves(page, control === 'Undo' ? 'h8-h9-i7' : '');
  });
}

test('the worker loads only on the pages that think in it', async ({ page }) => {
  for (const [path, workers] of Object.entries({ '/': 0, '/games': 0, '/analysis': 0, '/big': 1 })) {
    await open(page, path);
    await expect.poll(() => page.workers().length).toBe(workers);
  }
});

test('the navigation leads to every game, each with a picture and a sentence', async ({ page }) => {
  await open(page);
  await page.getByRole('contentinfo').getByRole('link', { name: 'All games' }).tap();
  const cards = page.getByRole('main').getByRole('listitem');
  await expect(cards.getByRole('link')).toHaveText([
    'Classic',
    'Ultimate',
    'Gomoku',
    'Big boards',
    'Vanishing',
    'Reverse',
  ]);
  await expect(cards.getByRole('img')).toHaveCount(6);
  await expect(cards.getByRole('paragraph')).toHaveCount(6);
  await cards.nth(1).tap();
  await expect(page.getByRole('gridcell')).toHaveCount(81);
});

test('a second tab’s “Wait a moment” goes when the computer has answered', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, '/ultimate');
  await other.evaluate(() =>
    addEventListener('storage', () => dispatchEvent(new KeyboardEvent('keydown', { key: 'h' })), {
      once: true,
    }),
  );
  await open(page, '/ultimate');
  const waiting = other.waitForFunction(() =>
    document.querySelector('.note').textContent.includes('Wait a moment'),
  );
  await act(page, '55');
  await waiting;
  await expect(status(other)).toContainText(/O played.*Your turn/);
  await expect(status(other)).not.toContainText('Wait a moment');
});
