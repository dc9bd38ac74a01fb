// The server's own costs: starting, cached pages beside nginx, rooms beside a crowd of links, and making a room.
import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startNginx } from '../end2end/support/nginx.js';
import { freePort } from '../end2end/support/ports.js';
import { startServer } from '../end2end/support/server.js';
import { create, openSocket } from '../end2end/support/sockets.js';
import { median } from './method.js';
import { packed } from './packed.js';
import { inBatches, move } from './rooms/load.js';
import { LIFTED_LIMITS, ROUND, ours } from './rooms/seats.js';
import { cpuSeconds, residentKib } from './usage.js';

const TURNS = 5;

/** Gives the requests answered by 32 clients. @type {(url: string, seconds: number) => Promise<number>} */
async function load(url, seconds) {
  const flags = ['-t1', '-c32', `-d${seconds}s`, '--timeout', '20s', '-H', 'Accept-Encoding: br'];
  const { stdout } = await promisify(execFile)('wrk', [...flags, url]);
  if (stdout.includes('Non-2xx')) throw new Error(stdout);
  return Number(/(\d+) requests in/.exec(stdout)[1]);
}

/** @type {import('./start.js').Measurement} */
export async function idleServer() {
  const server = await startServer();
  const mebibytes = () => (residentKib(server) / 1024).toFixed(1);
  await packed(server.url);
  const [seconds, atFirst] = [cpuSeconds(server), mebibytes()];
  const release = JSON.parse(/=(.*?\});/.exec(await (await fetch(`${server.url}/sw.js`)).text())[1]);
  await Promise.all([...release.pages, ...release.files].map((path) => packed(server.url + path)));
  const afterAll = mebibytes();
  for (const prefix of release.languages)
    for (const page of release.pages) await packed(server.url + prefix + page);
  const afterEvery = mebibytes();
  await server.stop();
  return [
    ['CPU seconds from starting to the first answer', seconds.toFixed(2)],
    ['Idle MiB after that answer, and after a whole offline copy', `${atFirst}, ${afterAll}`],
    ['Idle MiB after every page in every language', afterEvery],
  ];
}

/** @type {import('./start.js').Measurement} */
export async function cachedPages() {
  const [server, folder, port] = [await startServer(), mkdtempSync(`${tmpdir()}/nginx-`), await freePort()];
  const { headers, body } = await packed(server.url);
  chmodSync(folder, 0o755);
  writeFileSync(`${folder}/index.html`, body);
  const same = Object.entries(headers)
    .filter(([name]) => !['date', 'etag', 'content-length', 'content-type'].includes(name))
    .map(([name, value]) => `add_header ${name} "${value}";`);
  const block = `root ${folder}; sendfile on; tcp_nopush on; default_type text/html; location = / { try_files /index.html =404; ${same.join(' ')} }`;
  const nginx = await startNginx(folder, port, block, 'worker_processes auto;');
  const samples = [[], [], []];
  try {
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, url] of [
        server.url,
        `${server.url}/?fbclid=x`,
        `http://127.0.0.1:${port}`,
      ].entries()) {
        const [before, requests] = [cpuSeconds(server), await load(url, 2)];
        samples[index].push({ rate: requests / 2, cost: ((cpuSeconds(server) - before) * 1e6) / requests });
      }
    }
  } finally {
    await Promise.all([server.stop(), nginx.stop()]);
    rmSync(folder, { recursive: true });
  }
  const [[rate, , theirs], [cost, tagged]] = ['rate', 'cost'].map((key) =>
    samples.map((runs) => median(runs.map((run) => run[key]))),
  );
  return [
    [
      'Requests a second for `/`',
      `${(rate / theirs).toFixed(2)} × nginx (${rate.toFixed(0)}, ${theirs.toFixed(0)})`,
    ],
    [
      'CPU for `/?fbclid=x`',
      `${(tagged / cost).toFixed(2)} × that for \`/\` (${tagged.toFixed(1)} µs, ${cost.toFixed(1)} µs)`,
    ],
  ];
}

/** Every square of a 15×15 board, in an order that makes no line of five. @returns {string} */
function longestRound() {
  const sides = [[], []];
  for (let index = 0; index < 225; index++) {
    const [row, column] = [Math.floor(index / 15), index % 15];
    sides[((column >> 1) + row) % 2].push(`${'abcdefghijklmno'[column]}${row + 1}`);
  }
  return sides[0].flatMap((name, index) => [name, sides[1][index] ?? []].flat()).join('-');
}

/** @type {import('./start.js').Measurement} */
export async function crowdOfLinks() {
  const server = await ours().start();
  const link = `${server.url}/big/analysis?size=15&moves=${longestRound()}`;
  async function medianMove() {
    const delays = [];
    for (let rounds = 0; rounds < 20; rounds++) {
      const seats = await ours().seat([server]);
      for (const index of ROUND.keys()) delays.push(await sleep(10).then(() => move(seats, index)));
      seats.forEach((seat) => seat.leave());
    }
    return median(delays);
  }
  try {
    if (!(await (await fetch(link)).text()).includes('aria-label="a1, X'))
      throw new Error('The link is refused');
    const idle = await medianMove();
    const [links, crowded] = await Promise.all([load(link, 8), sleep(500).then(medianMove)]);
    const times = `${crowded.toFixed(2)} ms, ${idle.toFixed(2)} ms`;
    return [
      [
        'A room’s median move while 32 clients load the longest link',
        `${(crowded / idle).toFixed(1)} × idle (${times}); ${(links / 8).toFixed(0)} links a second`,
      ],
    ];
  } finally {
    await server.stop();
  }
}

/** @type {import('./start.js').Measurement} */
export async function roomCreation() {
  const server = await startServer({ flags: LIFTED_LIMITS });
  async function microsecondsEach(count) {
    const before = cpuSeconds(server);
    await inBatches(count, async () => {
      const client = await openSocket(server);
      const answer = await client.ask(create());
      if (answer.type !== 'room') throw new Error(answer.message);
      client.socket.terminate();
    });
    return ((cpuSeconds(server) - before) * 1e6) / count;
  }
  try {
    await microsecondsEach(1000);
    const [few, , many] = [
      await microsecondsEach(4000),
      await microsecondsEach(95_000),
      await microsecondsEach(4000),
    ];
    return [
      [
        'CPU to make a room with 100,000 stored',
        `${(many / few).toFixed(2)} × that with 1,000 (${many.toFixed(0)} µs, ${few.toFixed(0)} µs)`,
      ],
    ];
  } finally {
    await server.stop();
  }
}
