// The queue and the clocks under load, on SQLite and on two servers over PostgreSQL.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase } from '../../end2end/support/postgres.js';
import { median } from '../method.js';
import { ROOMS, costOf, inBatches, move, withRooms } from './load.js';
import { ourSeat, ours } from './seats.js';

const SEEKERS = 2000;
const CLOCK = 10;
/** What the server allows for the link. */
const GRACE_MS = 2000;
const COST_RUNS = 3;

/** `flags` gives those for a fresh database. @type {(measure: (flags: () => string[], copies: number) => Promise<string>, figure: string) => Promise<import('../method.js').Rows>} */
export const onBoth = async (measure, figure) => [
  [`${figure}: SQLite`, await measure(() => [], 1)],
  ['The same on two servers over PostgreSQL', await measure(() => ['--database', newDatabase()], 2)],
];

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** All ask in one instant, once all their sockets are open. @type {(flags: () => string[], copies: number) => Promise<string>} */
const pairing = (flags, copies) =>
  withRooms(ours(flags()), copies, 0, async (_, hosts) => {
    let [go, seats] = [() => {}, []];
    const start = new Promise((resolve) => (go = resolve));
    await inBatches(
      SEEKERS,
      (index) =>
        new Promise((opened) => {
          const seek = { type: 'seek', game: 'classic', secret: randomUUID() };
          seats.push(ourSeat(hosts[index % copies], seek, () => (opened(), start)));
        }),
    );
    const began = performance.now();
    go();
    seats = await Promise.all(seats);
    const seconds = (performance.now() - began) / 1000;
    const places = new Set(seats.map((seat) => `${seat.view().room} ${seat.view().you}`));
    const rooms = new Set(seats.map((seat) => seat.view().room));
    seats.forEach((seat) => seat.leave());
    return `all paired in ${seconds.toFixed(2)} s: ${places.size} places in ${rooms.size} rooms`;
  });

/** The clocks start as fast as the server takes moves. @type {(flags: () => string[], copies: number) => Promise<string>} */
const timeOuts = (flags, copies) =>
  withRooms(ours(flags(), CLOCK), copies, ROOMS, async (rooms) => {
    await inBatches(ROOMS, (index) => move(rooms[index], 0));
    const delays = [];
    await inBatches(ROOMS, async (index) => {
      const [x, o] = rooms[index];
      // From before the move was sent, so no deadline is taken for later than it is.
      const due = performance.now() + CLOCK * 1000 + GRACE_MS;
      await move([x, o], 1);
      const told = Promise.all([x, o].map((seat) => seat.until(() => seat.view().ending === 'time')));
      delays.push(told.then(() => performance.now() - due));
    });
    const late = await Promise.race([Promise.all(delays), sleep(60_000, [Infinity], { ref: false })]);
    return `${percentile(late, 0.99).toFixed(0)} ms; median ${percentile(late, 0.5).toFixed(0)} ms`;
  });

/** @type {import('../start.js').Measurement} */
export const seekers = () => onBoth(pairing, `${SEEKERS} seekers at once`);

/** @type {import('../start.js').Measurement} */
export const clocks = () =>
  onBoth(timeOuts, `${ROOMS} clocks: from the deadline until both are told, 99th percentile`);

/** @type {import('../start.js').Measurement} */
export async function clockCosts() {
  const runs = [];
  for (let run = 0; run < COST_RUNS; run++) runs.push([await costOf(ours([], 120)), await costOf(ours())]);
  const ratio = (key, digits) => {
    const [timed, untimed] = [0, 1].map((side) => median(runs.map((run) => run[side][key])));
    return `${(timed / untimed).toFixed(2)} × rooms without (${timed.toFixed(digits)}, ${untimed.toFixed(digits)})`;
  };
  return [
    ['With clocks: resident KiB for each player', ratio('whole', 1)],
    ['With clocks: moves per CPU second', ratio('rate', 0)],
  ];
}
