// A round, the saved score and every page, in the other two engines.
import { PAGES } from '../support/server.js';
import { expect, test } from '../support/test.js';
import { firefox, webkit } from './engines.js';

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  test.describe(name, () => {
    let engine;
    const expectRead = (read) => expect.poll(() => engine.evaluate(read));
    const expectStatus = () => expectRead(() => document.querySelector('[role=status]').textContent);
    const observe = () => engine.evaluate(() => window.__game.observe());
    const clickSquare = (digit) => engine.click(`[role=gridcell][aria-label^="${digit},"]`);

    async function open(url) {
      await engine.goto(url);
      await expectRead(() => 'ready' in document.documentElement.dataset).toBe(true);
    }

    test.beforeEach(async () => (engine = await launch()));
    test.afterEach(() => engine?.close());

    test('rounds by clicks and by keys add to a score that survives a reload', async ({ server }) => {
      await open(`${server.url}/?vs=perfect`);
      for (const [digit, reply] of [
        [1, 'center'],
        [2, 'top right'],
        [9, 'bottom left'],
      ]) {
        await clickSquare(digit);
        await expectStatus().toContain(`O played ${reply}`);
      }
      await expectStatus().toContain('Computer wins');
      await engine.click('button[value=human]');
      // Space must play once, and not also click the square.
      for (const key of '1s ') await engine.press(key);
      await expectStatus().toContain('O played middle left');
      for (const key of '253') await engine.press(key);
      await expectStatus().toContain('X wins');
      await open(`${server.url}/`);
      expect(await observe()).toMatchObject({
        board: ['XXX', 'OO.', '...'],
        score: { x: 1, o: 1, draws: 0 },
      });
    });

    test('every page starts, styled and within its width', async ({ server }) => {
      for (const path of PAGES) {
        await open(server.url + path);
        const page = await engine.evaluate(() => ({
          heading: document.querySelector('h1').textContent,
          background: getComputedStyle(document.body).backgroundColor,
          overflows: document.documentElement.scrollWidth > innerWidth,
        }));
        expect(page, path).toEqual({
          heading: expect.not.stringContaining('not found'),
          background: 'rgb(247, 241, 229)',
          overflows: false,
        });
      }
      await open(`${server.url}/analysis?moves=159`);
      await clickSquare(3);
      await expectStatus().toContain('allowed a fork');
      await open(`${server.url}/puzzles`);
      await clickSquare(6);
      await expectStatus().toContain('Solved');
    });
  });
}
