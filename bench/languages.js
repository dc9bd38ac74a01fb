// What the translations cost: each page's first load beside English's, and the start beside an earlier build's.
import { LANGUAGES } from '../end2end/support/languages.js';
import { PAGES, PROGRAM, startServer } from '../end2end/support/server.js';
import { interleavedMedians } from './method.js';
import { packedBytes } from './packed.js';
import { timeToFirstMove } from './start.js';
import { cpuSeconds, residentKib } from './usage.js';

/** Only the document differs: every other file is the same in all languages. @type {import('./start.js').Measurement} */
export async function translatedBytes({ game }) {
  const rows = [];
  for (const language of LANGUAGES.filter((code) => code !== 'en')) {
    const gaps = [];
    for (const path of PAGES) {
      gaps.push([
        (await packedBytes(`${game.url}/${language}${path}`)) - (await packedBytes(game.url + path)),
        path,
      ]);
    }
    const [most, path] = gaps.toSorted(([a], [b]) => b - a)[0];
    rows.push([
      `Bytes above English in ${language}: \`/\`, and the most`,
      `${gaps[0][0]}; ${most} on ${path}`,
    ]);
  }
  return rows;
}

/** `EARLIER` names that build's program. @type {import('./start.js').Measurement} */
export async function besideEarlier(bench) {
  if (!process.env.EARLIER)
    return [['The start beside an earlier build', 'Not measured: set EARLIER to its program']];
  const programs = [PROGRAM, process.env.EARLIER];
  const atStart = (read) => (program) => async () => {
    const began = performance.now();
    const server = await startServer({ program });
    await packedBytes(server.url);
    const figure = read(server, performance.now() - began);
    await server.stop();
    return figure;
  };
  const compare = async (name, measurements, digits) => {
    const [own, earlier] = await interleavedMedians(...measurements);
    return [
      name,
      `${(own / earlier).toFixed(2)} × earlier (${own.toFixed(digits)}, ${earlier.toFixed(digits)})`,
    ];
  };
  const servers = await Promise.all(programs.map((program) => startServer({ program })));
  try {
    return [
      await compare(
        'Milliseconds to the first real move',
        servers.map(
          ({ url }) =>
            () =>
              timeToFirstMove(bench, url),
        ),
        0,
      ),
      await compare(
        'Milliseconds from starting to the first answer',
        programs.map(atStart((_, ms) => ms)),
        0,
      ),
      await compare('CPU seconds for that', programs.map(atStart(cpuSeconds)), 2),
      await compare('MiB after it', programs.map(atStart((server) => residentKib(server) / 1024)), 1),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
