// Our side of every measurement: a game's page, and its computer through `window.__game`.
import { open } from '../../end2end/support/game.js';

/** @typedef {import('../method.js').Page} Page */

/**
 * Lends a game's page with an empty round for two players, which X opens.
 * @template T
 * @param {import('../method.js').Bench} bench
 * @param {string} path
 * @param {(page: Page) => Promise<T>} measure
 * @returns {Promise<T>}
 */
export async function onGamePage({ browser, game }, path, measure) {
  // The offline copy's download would share the CPU with what is being measured.
  const page = await browser.newPage({ serviceWorkers: 'block' });
  try {
    await open(page, `${game.url}${path}${path.includes('?') ? '&' : '?'}vs=human&moves=`);
    return await measure(page);
  } finally {
    await page.close();
  }
}

/**
 * One of our levels. Its time includes the trip to the worker and back.
 * @type {(page: Page, vs: string, ms: number) => import('./match.js').Player}
 */
export const computer = (page, vs, ms) => (moves) =>
  page.evaluate(
    async (question) => {
      const start = performance.now();
      const thought = await window.__game.think(question);
      return { ...thought, ms: performance.now() - start };
    },
    { moves, ms, vs },
  );

/**
 * 1, 0 or -1 for the side to move, or null while the round goes on. An illegal move rejects.
 * @type {(page: Page, moves: string[]) => Promise<number | null>}
 */
export async function resultAfter(page, moves) {
  const { move, value } = await computer(page, 'easy', 0)(moves);
  return move === null ? value : null;
}

/** @type {(page: Page) => boolean} */
export const isInSwap2 = (page) => new URL(page.url()).searchParams.get('opening') === 'swap2';
