// Rooms under load, beside boardgame.io: memory, CPU and delay.
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase } from '../../end2end/support/postgres.js';
import { cpuSeconds, residentKib } from '../usage.js';
import { ROUND, boardgame, ours } from './seats.js';

/**
 * @typedef {import('./seats.js').Seat} Seat
 * @typedef {import('./seats.js').Host} Host
 * @typedef {import('./seats.js').Rival} Rival
 */

export const ROOMS = 5000;
const AT_ONCE = 100;
const PACED_ROOMS = 2000;
const MOVES_PER_SECOND = 1000;
const CHURN_ROOMS = 2000;

/** @template T @param {number} count @param {(index: number) => Promise<T>} act @returns {Promise<T[]>} */
export async function inBatches(count, act) {
  const results = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await act(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}

/** Gives the milliseconds until the other player has it. @type {(seats: Seat[], index: number) => Promise<number>} */
export async function move(seats, index) {
  const sent = performance.now();
  seats[index % 2].play(index + 1, ROUND[index]);
  await seats[1 - (index % 2)].seen(index + 1);
  return performance.now() - sent;
}

/** @type {(seats: Seat[]) => Promise<void>} */
async function playRound(seats) {
  for (const index of ROUND.keys()) await move(seats, index);
}

/** @template T @param {Rival} rival @param {number} copies @param {number} count @param {(rooms: Seat[][], hosts: Host[], idleKib: number) => Promise<T>} measure @returns {Promise<T>} */
export async function withRooms(rival, copies, count, measure) {
  const hosts = await Promise.all(Array.from({ length: copies }, rival.start));
  let rooms = [];
  try {
    const idleKib = residentKib(hosts[0]);
    rooms = await inBatches(count, () => rival.seat(hosts));
    return await measure(rooms, hosts, idleKib);
  } finally {
    rooms.flat().forEach((seat) => seat.leave());
    await Promise.all(hosts.map((host) => host.stop()));
  }
}

/** @type {(rival: Rival) => Promise<{idle: number, kib: number, whole: number, rate: number}>} */
export const costOf = (rival) =>
  withRooms(rival, 1, ROOMS, async (rooms, [host], idleKib) => {
    const before = cpuSeconds(host);
    await inBatches(ROOMS, (index) => playRound(rooms[index]));
    const [rate, resident] = [(ROOMS * ROUND.length) / (cpuSeconds(host) - before), residentKib(host)];
    return {
      idle: idleKib / 1024,
      kib: (resident - idleKib) / (2 * ROOMS),
      whole: resident / (2 * ROOMS),
      rate,
    };
  });

/** @type {import('../start.js').Measurement} */
export async function roomCosts() {
  const [we, they] = [await costOf(ours()), await costOf(boardgame)];
  const ratio = (key, digits) =>
    `${(we[key] / they[key]).toFixed(2)} × boardgame.io (${we[key].toFixed(digits)}, ${they[key].toFixed(digits)})`;
  return [
    [`${2 * ROOMS} players: resident KiB each, after a round`, ratio('whole', 1)],
    ['The same, less the idle server', ratio('kib', 1)],
    ['Idle MiB', ratio('idle', 1)],
    ['Moves per CPU second', ratio('rate', 0)],
  ];
}

/** Moves leave on a timetable, however slow the answers. @type {(rival: Rival, copies: number) => Promise<string>} */
const delayOf = (rival, copies) =>
  withRooms(rival, copies, PACED_ROOMS, async (rooms) => {
    const [start, delays] = [performance.now(), []];
    const play = async (seats, place) => {
      for (const index of ROUND.keys()) {
        await sleep(start + ((index * PACED_ROOMS + place) * 1000) / MOVES_PER_SECOND - performance.now());
        delays.push(await move(seats, index));
      }
    };
    await Promise.all(rooms.map(play));
    delays.sort((a, b) => a - b);
    return [0.99, 0.5]
      .map((share) => `${delays[Math.floor(share * delays.length)].toFixed(1)} ms`)
      .join('; median ');
  });

/** @type {import('../start.js').Measurement} */
export const roomDelays = async () => [
  [
    `Move to the other socket at ${MOVES_PER_SECOND} a second, 99th percentile: SQLite`,
    await delayOf(ours(), 1),
  ],
  ['boardgame.io', await delayOf(boardgame, 1)],
  ['PostgreSQL, with the players on two servers', await delayOf(ours(['--database', newDatabase()]), 2)],
];

/** @type {import('../start.js').Measurement} */
export const roomChurn = () =>
  withRooms(ours(), 1, 0, async (_, hosts) => {
    const mebibytes = [];
    for (const count of [1, 4, 5].map((times) => times * CHURN_ROOMS)) {
      await inBatches(count, async () => {
        const seats = await ours().seat(hosts);
        await playRound(seats);
        seats.forEach((seat) => seat.leave());
      });
      mebibytes.push((residentKib(hosts[0]) / 1024).toFixed(1));
    }
    const counts = [1, 5, 10].map((times) => times * CHURN_ROOMS);
    return [[`Rooms come and gone: ${counts.join(' → ')}`, `resident MiB ${mebibytes.join(' → ')}`]];
  });
