// A tournament of 500 behind one address, with the default flags.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../end2end/support/server.js';
import { onBoth, percentile } from './people.js';
import { pupil, teacher } from './pupils.js';

const PLAYERS = 500;
const SECONDS = 120 * Number(process.env.GAMES ?? 1);
const KILLS = 10;
/** What the server leaves the players to take in a result. */
const PAUSE_MS = 3000;

/** @type {(flags: string[], copies: number, players: number, kills?: number, seconds?: number) => Promise<import('./pupils.js').Notes & {bytes: number, rounds: number, wrong: number}>} */
async function lesson(flags, copies, players, kills = 0, seconds = SECONDS) {
  const folder = mkdtempSync(`${tmpdir()}/tictactoe-lesson-`);
  const own = flags.length ? flags : ['--database', `sqlite:${folder}/rooms.sqlite`];
  const hosts = await Promise.all(Array.from({ length: copies }, () => startServer({ flags: own })));
  const notes = { isOver: false, sent: new Map(), delays: [], waits: [], lostMoves: 0 };
  try {
    const host = await teacher(hosts[0], notes);
    const pupils = await Promise.all(
      Array.from({ length: players }, (_, id) =>
        pupil(hosts[id % copies], notes, host.view().code, `Pupil ${id}`),
      ),
    );
    await host.order('start', ({ phase }) => phase === 'running');
    for (let kill = 0; kill < kills; kill++) {
      await sleep((seconds * 1000) / (kills + 1));
      await hosts[kill % copies].stop('SIGKILL');
      hosts[kill % copies] = await startServer({ flags: own, port: hosts[kill % copies].port });
    }
    await sleep((seconds * 1000) / (kills + 1));
    const bytes = pupils.reduce((sum, { bytes }) => sum + bytes, 0) / players;
    await host.order('end', ({ phase }) => phase === 'over');
    const isWrong = ({ person, points, played }) => {
      const rounds = [...pupils[person.name.split(' ')[1]].rounds.values()];
      const seen = rounds.reduce(
        (sum, { result, you }) => sum + (result === you ? 2 : Number(result === 'draw')),
        0,
      );
      return seen !== points || rounds.length !== played;
    };
    const rounds = new Set(pupils.flatMap(({ rounds }) => [...rounds.keys()])).size;
    return { ...notes, bytes, rounds, wrong: host.view().standings.filter(isWrong).length };
  } finally {
    notes.isOver = true;
    await Promise.all(hosts.map((host) => host.stop()));
    rmSync(folder, { recursive: true });
  }
}

/** One after another, so that none slows another. @type {(flags: () => string[], copies: number) => Promise<string>} */
async function load(flags, copies) {
  const idle = await lesson(flags(), copies, 2, 0, SECONDS / 4);
  const small = await lesson(flags(), copies, PLAYERS / 10);
  const large = await lesson(flags(), copies, PLAYERS);
  const [slowest, usual] = [percentile(large.delays, 0.99), percentile(idle.delays, 0.5)];
  const wait = (share) => ((percentile(large.waits, share) - PAUSE_MS) / 1000).toFixed(1);
  return [
    `next round ${wait(0.99)} s after the pause (99th percentile; longest ${wait(1)})`,
    `99% of moves within ${(slowest / usual).toFixed(1)} × an idle server's median (${slowest.toFixed(1)} ms, ${usual.toFixed(1)} ms)`,
    `traffic to a player ${(large.bytes / small.bytes).toFixed(2)} × that with ${PLAYERS / 10} (${(large.bytes / SECONDS).toFixed(0)} bytes a second)`,
  ].join('; ');
}

/** @type {(flags: () => string[], copies: number) => Promise<string>} */
async function killed(flags, copies) {
  const { rounds, lostMoves, wrong } = await lesson(flags(), copies, PLAYERS, KILLS);
  return `${rounds} rounds: ${lostMoves} moves lost; ${wrong} players whose points or rounds differ from what they saw`;
}

/** @type {import('../start.js').Measurement} */
export const tournament = () => onBoth(load, `A tournament of ${PLAYERS} for ${SECONDS} s`);

/** @type {import('../start.js').Measurement} */
export const tournamentKills = () => onBoth(killed, `${KILLS} × kill -9 in a tournament of ${PLAYERS}`);
