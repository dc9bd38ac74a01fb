// How long the review of a 50-move round takes.
import { open, status } from '../../end2end/support/game.js';
import { playMatch } from './match.js';
import { computer, onGamePage } from './page.js';

const MOVES = 50;

/** The start of the first round between two Sharps that is long enough. @type {(page: import('../method.js').Page) => Promise<string[]>} */
async function longRound(page) {
  const sharp = computer(page, 'sharp', 0);
  let longest = [];
  const noting = (moves) => {
    if (moves.length > longest.length) longest = [...moves];
    return sharp(moves);
  };
  while (longest.length < MOVES) await playMatch(page, [noting, noting], 2);
  return longest.slice(0, MOVES);
}

/** @type {import('../start.js').Measurement} */
export async function reviewTime(bench) {
  const rows = [];
  for (const [game, path, query] of [
    ['Ultimate', '/ultimate', ''],
    ['15×15', '/big', 'size=15'],
    ['Gomoku', '/gomoku', 'opening=swap2'],
  ]) {
    await onGamePage(bench, `${path}?${query}`, async (page) => {
      const moves = await longRound(page);
      const start = performance.now();
      const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
      await open(page, `${bench.game.url}${path}/analysis?${query}&moves=${moves.join('-')}&you=x`);
      await status(page).filter({ hasNotText: 'Reviewing the round' }).waitFor();
      const shown = seconds();
      await page.getByRole('progressbar').waitFor({ state: 'hidden' });
      rows.push([`${game}: a review of ${MOVES} moves`, `turning point ${shown} s, complete ${seconds()} s`]);
    });
  }
  return rows;
}
