// Memory over a long life: 2,000 rounds in one tab, and 200,000 requests to one server.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { open, tally } from '../end2end/support/game.js';
import { startServer } from '../end2end/support/server.js';

/** Runs in the page: exposes the wasm's memory, and takes away the computer's pause. */
function instrument() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const loaded = await instantiateStreaming(...values);
    window.memory = loaded.instance.exports.memory;
    return loaded;
  };
  const schedule = setTimeout;
  window.setTimeout = (act) => schedule(act);
}

/** Runs in the page: plays against the computer, with a hint on every move. @param {number} rounds */
async function play(rounds) {
  const game = window.__game;
  for (let round = 0; round < rounds; round++) {
    game.setState({ newGame: true });
    for (let seen = game.observe(); !seen.result; seen = game.observe()) {
      if (seen.turn === 'X') {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
        game.act({ action: 'play', square: seen.board.join('').indexOf('.') });
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

/** @type {import('./start.js').Measurement} */
export async function manyRounds({ browser, game }) {
  const page = await browser.newPage();
  await page.addInitScript(instrument);
  await open(page, game.url);
  await page.keyboard.press('5');
  const devtools = await page.context().newCDPSession(page);
  const samples = [];
  for (const rounds of [100, 900, 1000]) {
    await page.evaluate(play, rounds);
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const played = Object.values(await tally(page)).reduce((sum, count) => sum + count);
    samples.push({
      played,
      nodes,
      jsEventListeners,
      bytes: await page.evaluate(() => window.memory.buffer.byteLength),
    });
  }
  await page.close();
  const series = (key) => samples.map((sample) => sample[key]).join(' → ');
  return [
    [
      `Rounds ${series('played')}`,
      `wasm bytes ${series('bytes')}; nodes ${series('nodes')}; listeners ${series('jsEventListeners')}`,
    ],
  ];
}

const PATHS = ['/', '/?moves=519&vs=perfect', '/guide', '/analysis?moves=15', '/missing', '/icon-512.png'];
const CLIENTS = 16;

/** Hangs up partway through the request, right after it, or at the response's first bytes. @type {(port: number, path: string, when: number) => Promise<void>} */
async function abandon(port, path, when) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const request = `GET ${path} HTTP/1.1\r\nhost: bench\r\naccept-encoding: br\r\n\r\n`;
  await new Promise((resolve) => socket.write(when === 0 ? request.slice(0, 20) : request, resolve));
  if (when === 2) await once(socket, 'data');
  socket.resetAndDestroy();
}

/** @type {import('./start.js').Measurement} */
export async function manyRequests() {
  const server = await startServer();
  const agent = new Agent({ keepAlive: true });
  const complete = async (path) =>
    buffer(
      (await once(get(server.url + path, { agent, headers: { 'accept-encoding': 'br' } }), 'response'))[0],
    );
  const [checkpoints, megabytes] = [[20_000, 100_000, 200_000], []];
  let sent = 0;
  try {
    for (const checkpoint of checkpoints) {
      const client = async () => {
        while (sent < checkpoint) {
          const [number, path] = [sent, PATHS[(sent++ >> 1) % PATHS.length]];
          await (number % 2 ? abandon(server.port, path, Math.floor(number / 12) % 3) : complete(path));
        }
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
      megabytes.push(
        (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024).toFixed(1),
      );
    }
  } finally {
    agent.destroy();
    await server.stop();
  }
  return [
    [`Requests ${checkpoints.join(' → ')}, half abandoned`, `server's resident MiB ${megabytes.join(' → ')}`],
  ];
}
