// Each of the ten levels against the one below, and the first against a beginner.
import { bigBeginner, ultimateBeginner } from './beginners.js';
import { seededPick } from './dice.js';
import { isChoice, playMatch, scaled, score } from './match.js';
import { computer, onGamePage } from './page.js';

/** What Master has in play. The other levels take no notice of it. */
const THINKING_MS = 850;
const BIG_SIZE = 15;
/** For each level. The stronger take longer. */
const GAMES = [100, 200, 200, 200, 200, 200, 200, 100, 60, 20];
const SWAP2 = '/gomoku?opening=swap2';
const SWAP2_GAMES = 100;
/** Once the colors are chosen. An even round is long, and at full time this would take hours. */
const PLAYING_OUT_MS = 50;

/**
 * @param {import('../method.js').Bench} bench
 * @param {string} game
 * @param {string} path
 * @param {import('./match.js').Player} [beginner]
 * @returns {Promise<string[][]>}
 */
const climb = (bench, game, path, beginner) =>
  onGamePage(bench, path, async (page) => {
    const [rows, level] = [[], (number) => computer(page, String(number), THINKING_MS)];
    for (const [below, games] of GAMES.entries()) {
      const weaker = below ? level(below) : beginner;
      if (!weaker) continue;
      const match = await playMatch(page, [level(below + 1), weaker], scaled(games));
      rows.push([`${game}: level ${below + 1} against ${below || 'a beginner'}`, score(match)]);
    }
    return rows;
  });

/** @type {import('../start.js').Measurement} */
export async function ladder(bench) {
  const pick = seededPick('beginners');
  return [
    ...(await climb(bench, 'Ultimate', '/ultimate', ultimateBeginner(pick))),
    ...(await climb(bench, `${BIG_SIZE}×${BIG_SIZE}`, `/big?size=${BIG_SIZE}`, bigBeginner(BIG_SIZE, pick))),
  ];
}

/** @type {import('../start.js').Measurement} */
export const gomokuLadder = (bench) => climb(bench, 'Gomoku with Swap2', SWAP2);

/** How fair Master's openings are. @type {import('../start.js').Measurement} */
export const swap2 = (bench) =>
  onGamePage(bench, SWAP2, async (page) => {
    const master = (moves) =>
      computer(page, 'master', moves.some(isChoice) ? PLAYING_OUT_MS : THINKING_MS)(moves);
    const { openers } = await playMatch(page, [master, master], scaled(SWAP2_GAMES));
    return [['Swap2: Master as the opener, against itself', score(openers)]];
  });
