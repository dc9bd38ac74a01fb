// The loop of scripts/dev: build what has changed, then restart the server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, watch } from 'node:fs';

const BUILD = `${process.env.CARGO_TARGET_DIR}/dev`;
const WATCHED = ['build', 'client', 'crates', 'locales', 'public', 'src', 'style'];
/** An editor may write a file in several steps. */
const SETTLE_MS = 50;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let [queue, timer] = [Promise.resolve(), setTimeout(() => {})];

/** @type {(program: string, ...flags: string[]) => Promise<boolean>} */
const succeeds = async (program, ...flags) =>
  (await once(spawn(program, flags, { stdio: 'inherit' }), 'exit'))[0] === 0;

/** @returns {Promise<void>} */
async function stopServer() {
  if (server?.exitCode === null && server.kill('SIGKILL')) await once(server, 'exit');
}

/** A failed build leaves the last good one running. @returns {Promise<void>} */
async function rebuild() {
  const started = Date.now();
  if (!(await succeeds('scripts/lib/quick.sh', 'dev'))) return;
  // An offline copy would go on serving the old page.
  rmSync(`${BUILD}/client/sw.js`);
  appendFileSync(`${BUILD}/client/boot.js`, readFileSync('scripts/lib/reload.js'));
  await stopServer();
  server = spawn(`${BUILD}/tictactoe`, process.argv.slice(2), { stdio: 'inherit' });
  console.log(`==> Built in ${((Date.now() - started) / 1000).toFixed(1)} s`);
}

/** @returns {void} */
function schedule() {
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(rebuild)), SETTLE_MS);
}

for (const folder of WATCHED) watch(folder, { recursive: true }, schedule);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));
schedule();
