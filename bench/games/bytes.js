// Bytes on the wire: each long game's page until it is ready, the worker, and the offline copy.
import { basename } from 'node:path';
import { downloads, offlineAddresses, total, workersAmong } from '../../end2end/support/downloads.js';
import { open } from '../../end2end/support/game.js';
import { onSlowPhone } from '../method.js';
import { packedBytes } from '../packed.js';

/** @typedef {{name: string, bytes: number}} Download */

const PAGES = [
  '/ultimate',
  '/big',
  '/gomoku',
  '/big/analysis',
  '/online',
  '/tournament',
  '/daily',
  '/ultimate/puzzles',
  '/history',
  '/puzzles',
];

/** @type {(files: Download[]) => string} */
const itemized = (files) =>
  `${total(files)} (${files.map(({ name, bytes }) => `${name} ${bytes}`).join(', ')})`;

/** @type {(url: string, mayBeMissing: boolean) => Promise<Download>} */
const download = async (url, mayBeMissing) => ({
  name: basename(url),
  bytes: await packedBytes(url, mayBeMissing),
});

/** The service worker, and all that it keeps. @type {(origin: string) => Promise<Download[]>} */
async function offlineCopy(origin) {
  const script = await (await fetch(`${origin}/sw.js`)).text();
  const paths = ['/sw.js', ...offlineAddresses(script)];
  return Promise.all(paths.map((path) => download(origin + path, path === '/404.html')));
}

/** @type {import('../start.js').Measurement} */
export async function gameBytes(bench) {
  const rows = [];
  for (const path of PAGES) {
    await onSlowPhone(bench, async (page) => {
      await open(page, bench.game.url + path);
      rows.push([`Bytes before ${path} is ready`, itemized(await downloads(page))]);
    });
  }
  const copy = await offlineCopy(bench.game.url);
  return [
    ...rows,
    ...workersAmong(copy).map(([game, files]) => [`Bytes of the worker for ${game}`, itemized(files)]),
    ['Bytes of the offline copy', `${total(copy)} in ${copy.length} files`],
  ];
}
