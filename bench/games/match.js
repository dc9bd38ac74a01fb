// Plays matches between any two players, with our page as the referee.
import { isInSwap2, resultAfter } from './page.js';

/**
 * @typedef {import('../method.js').Page} Page
 * @typedef {{move: string, ms?: number, value?: number}} Answer
 * @typedef {(moves: string[]) => Answer | Promise<Answer>} Player
 * @typedef {{moves: number, ms: number}} Effort
 * @typedef {{wins: number, draws: number, losses: number}} Results
 * @typedef {Results & {efforts: Effort[], openers: Results}} Match
 */

/** `GAMES=0.1 scripts/bench levels` plays a tenth of the games, for a rougher figure. */
const SHARE = Number(process.env.GAMES ?? 1);
if (!(SHARE > 0 && SHARE <= 1)) throw new RangeError('GAMES is the share to play: above 0, and at most 1');

/** Always even, so that both players open as often. @type {(games: number) => number} */
export const scaled = (games) => 2 * Math.max(1, Math.round((games * SHARE) / 2));

/** Who makes each move of Swap2 until a color is taken, with 0 for the opener. */
const SWAP2_MOVERS = [0, 0, 0, 1, 1, 0];

/** @type {(move: string) => boolean} */
export const isChoice = (move) => ['black', 'white'].includes(move);

/** White moves first after the choice. @type {(moves: string[]) => number} */
function moverInSwap2(moves) {
  const choice = moves.findIndex(isChoice);
  if (choice < 0) return SWAP2_MOVERS[moves.length];
  const white = SWAP2_MOVERS[choice] + Number(moves[choice] === 'black');
  return (white + moves.length - choice - 1) % 2;
}

/** @type {(results: Results, result: number) => void} */
const count = (results, result) => void results[['losses', 'draws', 'wins'][Math.sign(result) + 1]]++;

/**
 * The first player's results, and those of whoever opened. The two take turns as X, and play each opening once from each side.
 * @param {Page} page
 * @param {[Player, Player]} players
 * @param {number} games
 * @param {() => string[]} [nextOpening]
 * @returns {Promise<Match>}
 */
export async function playMatch(page, players, games, nextOpening = () => []) {
  const efforts = players.map(() => ({ moves: 0, ms: 0 }));
  const match = { wins: 0, draws: 0, losses: 0, efforts, openers: { wins: 0, draws: 0, losses: 0 } };
  const mover = isInSwap2(page) ? moverInSwap2 : (moves) => moves.length % 2;
  for (let pair = 0; pair < games / 2; pair++) {
    const opening = nextOpening();
    for (const playerOfX of [0, 1]) {
      const moves = [...opening];
      const toMove = () => (playerOfX + mover(moves)) % 2;
      let result;
      while ((result = await resultAfter(page, moves)) === null) {
        const effort = efforts[toMove()];
        const { move, ms = 0 } = await players[toMove()](moves);
        effort.moves++;
        effort.ms += ms;
        moves.push(move);
      }
      count(match, toMove() === 0 ? result : -result);
      count(match.openers, mover(moves) === 0 ? result : -result);
    }
  }
  return match;
}

/** A draw counts as half a win. The interval has 95% confidence. @type {(results: Results) => string} */
export function score({ wins, draws, losses }) {
  const games = wins + draws + losses;
  const mean = (wins + draws / 2) / games;
  const spread = Math.sqrt(((wins + draws / 4) / games - mean ** 2) / games);
  return `${(100 * mean).toFixed(1)}% ± ${(196 * spread).toFixed(1)} (won ${wins}, drew ${draws}, lost ${losses})`;
}

/** @type {(match: Match) => string} */
export const timesUsed = ({ efforts }) =>
  `${efforts.map(({ ms, moves }) => (ms / moves).toFixed(0)).join(' ms against ')} ms a move`;
