// Master against other programs: OpenSpiel at Ultimate, and figrid at five in a row.
import { startFigrid } from './figrid.js';
import { playMatch, scaled, score, timesUsed } from './match.js';
import { levelOpenings } from './openings.js';
import { startMctsBot } from './openspiel.js';
import { computer, onGamePage } from './page.js';

/** @typedef {import('../start.js').Measurement} Measurement */

const OPENSPIEL_MS = 50;
/** With 100 ms or less it plays some moves unsearched, and overlooks open threes. */
const FIGRID_MS = 150;
const OPENSPIEL_GAMES = 200;
const FIGRID_GAMES = 100;
const FIGRID_SIZE = 15;

/** @type {Measurement} */
export async function againstOpenSpiel(bench) {
  const bot = await startMctsBot(OPENSPIEL_MS);
  const match = await onGamePage(bench, '/ultimate', (page) =>
    playMatch(page, [computer(page, 'master', OPENSPIEL_MS), bot.player], scaled(OPENSPIEL_GAMES)),
  ).finally(bot.stop);
  return [['Ultimate: Master against MCTSBot', `${score(match)}; ${timesUsed(match)}`]];
}

/** @type {(timesAsLong: number) => Measurement} */
export const againstFigrid = (timesAsLong) => async (bench) => {
  const figrid = await startFigrid();
  const rival = async (moves) => {
    const start = performance.now();
    return { move: await figrid.move(moves, FIGRID_MS), ms: performance.now() - start };
  };
  const ms = timesAsLong * FIGRID_MS;
  const match = await onGamePage(bench, `/big?size=${FIGRID_SIZE}`, (page) =>
    playMatch(page, [computer(page, 'master', ms), rival], scaled(FIGRID_GAMES), levelOpenings()),
  ).finally(figrid.stop);
  return [
    [`15×15: Master at ${ms} ms against figrid at ${FIGRID_MS} ms`, `${score(match)}; ${timesUsed(match)}`],
  ];
};
