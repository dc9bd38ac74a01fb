// Starts and stops the real program on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
/** scripts/test sets it to the build that a test is to run on. */
export const PROGRAM = process.env.TICTACTOE ?? inProject('target/release/tictactoe');
export const QUICK = inProject('target/quick/tictactoe');
/** The same site with a script that sets `nextRelease`; scripts/lib/next-release.sh makes it. */
export const NEXT_RELEASE = inProject('target/next/tictactoe');
/** What a debug build gives, or `cargo install` with Rust alone. */
export const WITHOUT_WASM = inProject('target/debug/tictactoe');

/** Each game but the classic one has its rules in a file. */
const VARIANTS = readdirSync(inProject('locales/en/games'))
  .filter((file) => file.endsWith('.md'))
  .map((file) => `/${basename(file, '.md')}`);
export const PAGES = [
  ...['/', '/games', '/puzzles', '/analysis', '/history', '/guide', '/strategy', '/faq', '/about'],
  ...VARIANTS,
  '/online',
  '/tournament',
  '/daily',
  '/teachers',
  '/learn',
  ...['/ultimate/puzzles', '/gomoku/puzzles', '/big/puzzles', '/vanishing/puzzles'],
  ...VARIANTS.map((game) => `${game}/analysis`),
];

/** Unless `env` or the flags say otherwise, its rooms are in a fresh SQLite file that goes when it does. */
export async function startServer({ program = PROGRAM, port = 0, flags = [], env } = {}) {
  const folder = mkdtempSync(`${tmpdir()}/tictactoe-`);
  // From another folder, to show that the program needs no files beside it.
  const child = spawn(program, ['--addr', `127.0.0.1:${port}`, ...flags], {
    cwd: folder,
    env: { ...process.env, TICTACTOE_DATABASE: 'sqlite:rooms.sqlite', ...env },
  });
  const exited = once(child, 'exit').finally(() => rmSync(folder, { recursive: true, force: true }));
  let log = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        log += text;
        const address = /Playing at (http:\S+)\n/.exec(log);
        if (address) resolve(address[1]);
      });
    }
    exited.then(() => reject(new Error(`The server did not start: ${log}`)), reject);
  });
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    log: () => log,
    /** Resolves to the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
