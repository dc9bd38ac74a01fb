// Runs the measurements named on the command line, or all, and prints a table.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { startServer } from '../end2end/support/server.js';
import { startBaselines } from './baselines/server.js';
import { gameBytes } from './games/bytes.js';
import { againstEarlier, FIVE_IN_A_ROW, GOMOKU, ULTIMATE } from './games/earlier.js';
import { gomokuLadder, ladder, swap2 } from './games/levels.js';
import { reviewTime } from './games/review.js';
import { againstFigrid, againstOpenSpiel } from './games/rivals.js';
import { sameRules } from './games/rules.js';
import { longestTask } from './games/tasks.js';
import { workerMemory } from './games/worker.js';
import { besideEarlier, translatedBytes } from './languages.js';
import { scores } from './lighthouse.js';
import { editToTest, firstRun, wholeRun } from './loop.js';
import { manyRequests, manyRounds } from './memory.js';
import { browserOptions, RUNS } from './method.js';
import { search, tapDelay } from './response.js';
import { kills } from './rooms/kills.js';
import { roomChurn, roomCosts, roomDelays } from './rooms/load.js';
import { clockCosts, clocks, seekers } from './rooms/people.js';
import { tournament, tournamentKills } from './rooms/tournaments.js';
import { cachedPages, crowdOfLinks, idleServer, roomCreation } from './server.js';
import { layoutShift } from './shift.js';
import { bytes, firstMove, repeatVisit } from './start.js';

const MEASUREMENTS = {
  mark: firstMove,
  bytes,
  tap: tapDelay,
  minimax: search,
  repeat: repeatVisit,
  lighthouse: scores,
  rounds: manyRounds,
  requests: manyRequests,
  'game-bytes': gameBytes,
  languages: translatedBytes,
  earlier: besideEarlier,
  tasks: longestTask,
  shift: layoutShift,
  worker: workerMemory,
  rules: sameRules,
  levels: ladder,
  'gomoku-levels': gomokuLadder,
  swap2,
  review: reviewTime,
  'earlier-ultimate': againstEarlier(ULTIMATE),
  'earlier-big': againstEarlier(FIVE_IN_A_ROW),
  'earlier-gomoku': againstEarlier(GOMOKU),
  openspiel: againstOpenSpiel,
  figrid: againstFigrid(10),
  'figrid-equal': againstFigrid(1),
  rooms: roomCosts,
  delay: roomDelays,
  churn: roomChurn,
  kills,
  seekers,
  clocks,
  'clock-costs': clockCosts,
  tournament,
  'tournament-kills': tournamentKills,
  idle: idleServer,
  pages: cachedPages,
  crowd: crowdOfLinks,
  creation: roomCreation,
  'first-run': firstRun,
  edit: editToTest,
  ci: wholeRun,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASUREMENTS);
const unknown = names.find((name) => !Object.hasOwn(MEASUREMENTS, name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". Choose from: ${Object.keys(MEASUREMENTS).join(', ')}`);
  process.exit(2);
}

const bench = {
  browser: await chromium.launch(browserOptions),
  game: await startServer({ flags: ['--log', 'debug'] }),
  baselines: await startBaselines(),
};
try {
  console.log(
    `Chromium ${bench.browser.version()} on ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS}\n`,
  );
  console.log('| Figure | Measured |\n|---|---|');
  for (const name of names) {
    for (const row of await MEASUREMENTS[name](bench)) console.log(`| ${row.join(' | ')} |`);
  }
} finally {
  await Promise.all([bench.browser.close(), bench.game.stop(), bench.baselines.stop()]);
}
