// Master against an earlier Master, each in a worker of the same browser.
import { execFile } from 'node:child_process';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { inProject } from '../../end2end/support/server.js';
import { seededPick } from './dice.js';
import { playMatch, scaled, score, timesUsed } from './match.js';
import { levelOpenings, ultimateOpening } from './openings.js';
import { computer, onGamePage } from './page.js';
import { pointName } from './points.js';

/**
 * @typedef {import('../method.js').Page} Page
 * @typedef {object} Contest
 * @property {string} name
 * @property {string} path
 * @property {string} setup The worker's name for the game.
 * @property {(index: number) => string} moveAt
 * @property {number} ms
 * @property {number} games
 * @property {() => () => string[]} openings
 * @property {(page: Page, origin: string) => Promise<string>} serve Leads a page to the earlier worker, and gives its address.
 */

/** @type {(row: number, column: number) => number} */
const digit = (row, column) => 3 * Math.floor(row) + Math.floor(column) + 1;

/** @type {Contest} */
export const ULTIMATE = {
  name: 'Ultimate',
  path: '/ultimate',
  setup: 'ultimate',
  moveAt(index) {
    const [row, column] = [Math.floor(index / 9), index % 9];
    return `${digit(row / 3, column / 3)}${digit(row % 3, column % 3)}`;
  },
  ms: 50,
  games: 400,
  openings: () => ultimateOpening.bind(null, seededPick('openings')),
  serve: released,
};

/** @type {Contest} */
export const FIVE_IN_A_ROW = {
  name: '15×15',
  path: '/big?size=15',
  setup: 'big-15-5',
  moveAt: (index) => pointName(Math.floor(index / 15), index % 15),
  ms: 200,
  games: 280,
  openings: levelOpenings,
  serve: released,
};

/** @type {Contest} */
export const GOMOKU = {
  ...FIVE_IN_A_ROW,
  name: 'Gomoku',
  path: '/gomoku',
  setup: 'gomoku',
  moveAt: (index) => pointName(14 - Math.floor(index / 15), index % 15),
  games: 100,
  serve: withoutNetwork,
};

/** That of the last release, built from git. @type {Contest['serve']} */
async function released(page, origin) {
  const folder = (await promisify(execFile)(inProject('scripts/lib/earlier-worker.sh'))).stdout.trim();
  await page.route('**/earlier/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.route('**/earlier/*.*', (route) =>
    route.fulfill({ path: join(folder, basename(route.request().url())) }),
  );
  await page.goto(`${origin}/earlier/`);
  return 'worker.js';
}

/** That release had no Gomoku. Its first Master was today's without the network. @type {Contest['serve']} */
async function withoutNetwork(page, origin) {
  await page.route('**/five.weights', (route) => route.fulfill({ body: '' }));
  await page.goto(origin);
  return page.evaluate(() => new URL('worker.js', document.getElementById('wasm').href).href);
}

/** @type {(page: Page, origin: string, contest: Contest) => Promise<import('./match.js').Player>} */
async function earlierMaster(page, origin, { setup, moveAt, ms, serve }) {
  const ask = await page.evaluateHandle(
    async ([address, name]) => {
      const worker = new Worker(address, { type: 'module', name });
      const answer = () => new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
      await answer();
      return async (question) => {
        const start = performance.now();
        worker.postMessage(question);
        const { data } = await answer();
        return { index: data.candidates[0].index, ms: performance.now() - start };
      };
    },
    [await serve(page, origin), setup.split('-')[0]],
  );
  return async (moves) => {
    const question = [setup, 'x', moves.join(' '), 'master', ms];
    const answer = await ask.evaluate((ask, question) => ask(question), question);
    return { move: moveAt(answer.index), ms: answer.ms };
  };
}

/** @type {(contest: Contest) => import('../start.js').Measurement} */
export const againstEarlier = (contest) => async (bench) => {
  const { name, path, ms, games, openings } = contest;
  const other = await bench.browser.newPage({ serviceWorkers: 'block' });
  const earlier = await earlierMaster(other, bench.game.url, contest);
  const match = await onGamePage(bench, path, (page) =>
    playMatch(page, [computer(page, 'master', ms), earlier], scaled(games), openings()),
  ).finally(() => other.close());
  return [[`${name}: Master against the earlier Master`, `${score(match)}; ${timesUsed(match)}`]];
};
