// The loop of scripts/dev: build what has changed, then restart the server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, watch } from 'node:fs';

const TARGET = String(process.env.CARGO_TARGET_DIR);
const CLIENT = `${TARGET}/client-dev`;
const WATCHED = ['build', 'client', 'crates', 'locales', 'public', 'src', 'style'];
/** An editor may write a file in several steps. */
const SETTLE_MS = 50;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let [needsRust, queue, timer] = [true, Promise.resolve(), setTimeout(() => {})];

/** @type {(program: string, ...flags: string[]) => Promise<boolean>} */
const succeeds = async (program, ...flags) =>
  (await once(spawn(program, flags, { stdio: 'inherit' }), 'exit'))[0] === 0;

/** @returns {Promise<void>} */
async function stopServer() {
  if (server?.exitCode === null && server.kill('SIGKILL')) await once(server, 'exit');
}

/** A failed build leaves the last good one running. @returns {Promise<void>} */
async function rebuild() {
  const [started, withRust] = [Date.now(), needsRust];
  needsRust = false;
  const built =
    (await succeeds('scripts/lib/client.sh', CLIENT, withRust ? 'quick' : 'quick-assets')) &&
    (!withRust || (await succeeds('cargo', 'build', '--locked')));
  needsRust ||= withRust && !built;
  if (!built) return;
  // An offline copy would go on serving the old page.
  rmSync(`${CLIENT}/sw.js`);
  appendFileSync(`${CLIENT}/boot.js`, readFileSync('scripts/lib/reload.js'));
  await stopServer();
  server = spawn(`${TARGET}/debug/tictactoe`, ['--client', CLIENT, ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  console.log(`==> Built in ${((Date.now() - started) / 1000).toFixed(1)} s`);
}

/** @returns {void} */
function schedule() {
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(rebuild)), SETTLE_MS);
}

for (const folder of WATCHED) {
  watch(folder, { recursive: true }, (_, file) => {
    // The wasm's own imports are bundled with its glue.
    needsRust ||= !['client', 'style'].includes(folder) || String(file).startsWith('bridges');
    schedule();
  });
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));
schedule();
