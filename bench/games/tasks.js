// The longest main-thread task in a whole classic or 15×15 round, played by touch on the slow phone.
import { observe, open } from '../../end2end/support/game.js';
import { onSlowPhone } from '../method.js';
import { computer } from './page.js';

/** The person plays nearly as well as Master, so that the round is long. */
const PERSON_MS = 300;
/** Too slow to count as a double tap. */
const BETWEEN_TAPS_MS = 400;
const POLL_MS = 100;
const REPLY_TIMEOUT_MS = 30_000;
/** Lets the winning line finish drawing. */
const ENDING_MS = 2000;

/** Runs in the page, where a search by role would itself be a long task. @param {string} move */
function centerOf(move) {
  const cell = document.querySelector(`[role=gridcell][aria-label^="${move},"]`);
  cell.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Gives the number of moves played. @type {(page: import('../method.js').Page) => Promise<number>} */
async function playByTouch(page) {
  let seen = await observe(page);
  while (!seen.result) {
    const { move } = await computer(page, 'master', PERSON_MS)(seen.moves);
    // The first tap selects the cell, and the second plays it.
    for (let taps = 0; taps < 2; taps++) {
      await page.touchscreen.tap(...(await page.evaluate(centerOf, move)));
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
    const [afterReply, deadline] = [seen.moves.length + 2, Date.now() + REPLY_TIMEOUT_MS];
    while (!(seen = await observe(page)).result && seen.moves.length < afterReply) {
      if (Date.now() > deadline) throw new Error(`No reply to two taps on ${move}, after "${seen.moves}"`);
      await page.waitForTimeout(POLL_MS);
    }
  }
  await page.waitForTimeout(ENDING_MS);
  return seen.moves.length;
}

/** In microseconds, by the clock and on the CPU. @type {(trace: Buffer) => {dur: number, tdur?: number}[]} */
function mainThreadTasks(trace) {
  const events = JSON.parse(trace).traceEvents;
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(thread));
  return events.filter((event) => event.name === 'RunTask' && event.dur && main.has(thread(event)));
}

/** Against Perfect, on the first empty square each time. @type {(page: import('../method.js').Page) => Promise<number>} */
async function playClassic(page) {
  const free = () =>
    page.evaluate(() => document.querySelector('[data-shut=false][aria-label$=empty]')?.ariaLabel?.[0]);
  let moves = 0;
  for (
    let square;
    (square = await free()) && !(await page.evaluate(() => document.querySelector('.over')));
    moves += 2
  ) {
    await page.touchscreen.tap(...(await page.evaluate(centerOf, square)));
    await page.waitForTimeout(ENDING_MS);
  }
  return moves;
}

/** @type {(bench: any, name: string, path: string, play: typeof playByTouch) => Promise<string[]>} */
const longestIn = (bench, name, path, play) =>
  onSlowPhone(bench, async (page) => {
    await open(page, bench.game.url + path);
    // Playwright sets itself up in the page on its first call, which is no task of ours.
    await observe(page);
    // The page's own observer of long tasks reports none under 50 ms.
    await bench.browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const moves = await play(page);
    const tasks = mainThreadTasks(await bench.browser.stopTracing());
    if (!tasks.length) throw new Error('The trace has no main-thread tasks');
    const longest = (key) =>
      (tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000).toFixed(0);
    const times = `${longest('dur')} ms (${longest('tdur')} ms without waits for a core)`;
    return [`${name}: longest main-thread task`, `${times} in a round of ${moves} moves`];
  });

/** @type {import('../start.js').Measurement} */
export const longestTask = async (bench) => [
  await longestIn(bench, 'Classic', '/?vs=perfect', playClassic),
  await longestIn(bench, '15×15', '/big?size=15&vs=master&you=x&moves=', playByTouch),
];
