// Plays matches between any two players, with our page as the referee.
import { resultAfter } from './page.js';

/**
 * @typedef {import('../method.js').Page} Page
 * @typedef {{move: string, ms?: number, value?: number}} Answer
 * @typedef {(moves: string[]) => Answer | Promise<Answer>} Player
 * @typedef {{moves: number, ms: number}} Effort
 * @typedef {{wins: number, draws: number, losses: number, efforts: Effort[]}} Match
 */

/** `GAMES=0.1 scripts/bench levels` plays a tenth of the games, for a rougher figure. */
const SHARE = Number(process.env.GAMES ?? 1);
if (!(SHARE > 0 && SHARE <= 1)) throw new RangeError('GAMES is the share to play: above 0, and at most 1');

/** Always even, so that both players open as often. @type {(games: number) => number} */
export const scaled = (games) => 2 * Math.max(1, Math.round((games * SHARE) / 2));

/**
 * The first player's results. The two take turns as X, and play each opening once from each side.
 * @param {Page} page
 * @param {[Player, Player]} players
 * @param {number} games
 * @param {() => string[]} [nextOpening]
 * @returns {Promise<Match>}
 */
export async function playMatch(page, players, games, nextOpening = () => []) {
  const efforts = players.map(() => ({ moves: 0, ms: 0 }));
  const match = { wins: 0, draws: 0, losses: 0, efforts };
  for (let pair = 0; pair < games / 2; pair++) {
    const opening = nextOpening();
    for (const playerOfX of [0, 1]) {
      const moves = [...opening];
      const toMove = () => (playerOfX + moves.length) % 2;
      let result;
      while ((result = await resultAfter(page, moves)) === null) {
        const effort = efforts[toMove()];
        const { move, ms = 0 } = await players[toMove()](moves);
        effort.moves++;
        effort.ms += ms;
        moves.push(move);
      }
      if (result === 0) match.draws++;
      else match[result > 0 === (toMove() === 0) ? 'wins' : 'losses']++;
    }
  }
  return match;
}

/** A draw counts as half a win. The interval has 95% confidence. @type {(match: Match) => string} */
export function score({ wins, draws, losses }) {
  const games = wins + draws + losses;
  const mean = (wins + draws / 2) / games;
  const spread = Math.sqrt(((wins + draws / 4) / games - mean ** 2) / games);
  return `${(100 * mean).toFixed(1)}% ± ${(196 * spread).toFixed(1)} (won ${wins}, drew ${draws}, lost ${losses})`;
}

/** @type {(match: Match) => string} */
export const timesUsed = ({ efforts }) =>
  `${efforts.map(({ ms, moves }) => (ms / moves).toFixed(0)).join(' ms against ')} ms a move`;
