// How far a table's page moves by itself, for a player who comes back, loses a round and scrolls to the ladder.
import { open } from '../end2end/support/game.js';
import { onSlowPhone } from './method.js';

/** Each is a move from a loss. */
const TABLES = { '/?vs=perfect&moves=1523': '9', '/reverse?vs=sharp&moves=1-4-2-9': '3' };
const SETTLING_MS = 3000;

/** Runs in the page. @returns {number} */
function shiftSoFar() {
  const watcher = new PerformanceObserver(() => {});
  watcher.observe({ type: 'layout-shift', buffered: true });
  return watcher.takeRecords().reduce((sum, shift) => sum + (shift.hadRecentInput ? 0 : shift.value), 0);
}

/** @type {import('./start.js').Measurement} */
export async function layoutShift(bench) {
  const rows = [];
  for (const [path, key] of Object.entries(TABLES)) {
    const shift = await onSlowPhone(bench, async (page) => {
      for (let visit = 0; visit < 2; visit++) {
        await open(page, bench.game.url + path);
        await page.keyboard.press(key);
        await page.locator('.defeat').waitFor();
      }
      await page.waitForTimeout(SETTLING_MS);
      await page.locator('#ladder').scrollIntoViewIfNeeded();
      await page.locator('#ladder:not([data-blank])').waitFor();
      return page.evaluate(shiftSoFar);
    });
    rows.push([`Layout shift on ${path.split('?')[0]}`, shift.toFixed(4)]);
  }
  return rows;
}
