// The worker's memory over many rounds of each long game.
import { seededPick } from './dice.js';
import { playMatch, scaled } from './match.js';
import { computer, onGamePage } from './page.js';
import { randomOpening } from './points.js';

const THINKING_MS = 5;
const CHECKPOINTS = [10, 50, 100];
const MEBIBYTE = 2 ** 20;

/** @type {import('../start.js').Measurement} */
export async function workerMemory(bench) {
  const [checkpoints, pick, rows] = [CHECKPOINTS.map(scaled), seededPick('memory'), []];
  for (const [game, path, nextOpening] of [
    ['Ultimate', '/ultimate'],
    ['15×15', '/big?size=15', () => randomOpening(15, pick)],
    ['Gomoku', '/gomoku?opening=swap2'],
  ]) {
    const sizes = [];
    await onGamePage(bench, path, async (page) => {
      const master = computer(page, 'master', THINKING_MS);
      for (const [index, checkpoint] of checkpoints.entries()) {
        await playMatch(page, [master, master], checkpoint - (checkpoints[index - 1] ?? 0), nextOpening);
        const bytes = await page.workers()[0].evaluate(() => self.wasmMemory.buffer.byteLength);
        sizes.push((bytes / MEBIBYTE).toFixed(2));
      }
    });
    rows.push([`${game}: rounds ${checkpoints.join(' → ')}`, `worker's wasm MiB ${sizes.join(' → ')}`]);
  }
  return rows;
}
