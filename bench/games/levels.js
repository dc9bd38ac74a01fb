// Each of the ten levels against the one below, and the first against a beginner.
import { bigBeginner, ultimateBeginner } from './beginners.js';
import { seededPick } from './dice.js';
import { playMatch, scaled, score } from './match.js';
import { computer, onGamePage } from './page.js';

/** What Master has in play. The other levels take no notice of it. */
const THINKING_MS = 850;
const BIG_SIZE = 15;
/** For each level. The stronger take longer. */
const GAMES = [100, 200, 200, 200, 200, 200, 200, 100, 60, 20];

/** @type {import('../start.js').Measurement} */
export async function ladder(bench) {
  const pick = seededPick('beginners');
  const rows = [];
  for (const [game, path, beginner] of [
    ['Ultimate', '/ultimate', ultimateBeginner(pick)],
    [`${BIG_SIZE}×${BIG_SIZE}`, `/big?size=${BIG_SIZE}`, bigBeginner(BIG_SIZE, pick)],
  ]) {
    await onGamePage(bench, path, async (page) => {
      for (const [below, games] of GAMES.entries()) {
        const level = (number) => computer(page, String(number), THINKING_MS);
        const match = await playMatch(
          page,
          [level(below + 1), below ? level(below) : beginner],
          scaled(games),
        );
        rows.push([`${game}: level ${below + 1} against ${below || 'a beginner'}`, score(match)]);
      }
    });
  }
  return rows;
}
