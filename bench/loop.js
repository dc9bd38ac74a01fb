// How long a developer waits: each figure from a clone of the last commit, beside a clone of an earlier release.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { inProject } from '../end2end/support/server.js';

/** `BESIDE=` measures the last commit alone. */
const EARLIER = process.env.BESIDE ?? '4f2b26c';
const SPEC = 'play.spec.js';
/** Before scripts/test took a filter, a spec needed the release build. */
const SPEC_COMMANDS = {
  HEAD: `scripts/test ${SPEC}`,
  '4f2b26c': `scripts/build && source scripts/lib/setup.sh && need_packages . && need_chromium && playwright test --config end2end --project=chromium /${SPEC}`,
};
/** Each gives a file, and new text for its end that changes what is built. @type {Record<string, () => [string, string]>} */
const EDITS = {
  'shared Rust': () => ['src/state/play/table.rs', `#[used]\nstatic EDIT_${Date.now()}: u8 = 0;\n`],
  CSS: () => ['style/board.css', `.edit-${Date.now()} { color: red }\n`],
  'a script': () => ['client/bridges/audio.js', `globalThis.edit = ${Date.now()};\n`],
  'an article': () => ['locales/en/articles/guide.md', `\nEdit ${Date.now()}.\n`],
};

/** @type {(folder: string, ...flags: string[]) => string} */
const git = (folder, ...flags) => execFileSync('git', ['-C', folder, ...flags], { encoding: 'utf8' }).trim();

/** Its folder, which is kept with its builds for the next measurement. @type {(commit: string, isFresh: boolean) => string} */
function clone(commit, isFresh) {
  const folder = inProject(`target/loop/${commit}`);
  if (isFresh) rmSync(folder, { recursive: true, force: true });
  if (!existsSync(folder)) git(inProject(''), 'clone', '--quiet', '--no-checkout', '.', folder);
  git(folder, 'fetch', '--quiet', inProject(''));
  git(folder, 'checkout', '--quiet', '--force', '--detach', git(inProject(''), 'rev-parse', commit));
  return folder;
}

/**
 * Runs a command, which must succeed, and gives the seconds until it ended, or until it printed `sign`.
 * @type {(folder: string, command: string, sign?: RegExp, atSign?: (pid: number) => void) => Promise<number>}
 */
async function seconds(folder, command, sign, atSign) {
  const began = performance.now();
  const child = spawn('bash', ['-c', command], { cwd: folder, stdio: ['ignore', 'pipe', 2] });
  let signed;
  child.stdout.on('data', (text) => {
    process.stderr.write(text);
    if (signed || !sign?.test(text)) return;
    signed = performance.now();
    atSign?.(child.pid);
  });
  const [code] = await once(child, 'close');
  if (code !== 0 || (sign && !signed)) throw new Error(`${command} failed in ${folder}`);
  return ((signed ?? performance.now()) - began) / 1000;
}

/** @type {(unit: string, measure: (commit: string) => Promise<number>) => Promise<string>} */
async function beside(unit, measure) {
  const own = await measure('HEAD');
  if (!EARLIER) return `${own.toFixed(1)} ${unit}`;
  const earlier = await measure(EARLIER);
  return `${(own / earlier).toFixed(2)} × ${EARLIER} (${own.toFixed(1)} ${unit}, ${earlier.toFixed(1)})`;
}

/** @type {import('./start.js').Measurement} */
export async function firstRun() {
  const command = 'exec scripts/run --addr 127.0.0.1:0 --database none';
  const size = async (commit) => statSync(`${clone(commit, false)}/target/release/tictactoe`).size / 1e6;
  return [
    [
      'The first `scripts/run`, until it serves',
      await beside('s', (commit) => seconds(clone(commit, true), command, /Playing at/, process.kill)),
    ],
    ['The binary', await beside('MB', size)],
  ];
}

/** @type {import('./start.js').Measurement} */
export async function editToTest() {
  const command = (commit) => SPEC_COMMANDS[commit] ?? SPEC_COMMANDS.HEAD;
  const afterEdit = (commit, kind, sign) => {
    const [folder, [file, text]] = [inProject(`target/loop/${commit}`), EDITS[kind]()];
    appendFileSync(`${folder}/${file}`, text);
    return seconds(folder, command(commit), sign);
  };
  const [rust, ...others] = Object.keys(EDITS);
  const untilPassed = await beside('s', async (commit) => {
    await seconds(clone(commit, false), command(commit));
    return afterEdit(commit, rust);
  });
  const rows = [[`From an edit to ${rust} until ${SPEC} has passed`, untilPassed]];
  for (const kind of others) {
    const wait = await afterEdit('HEAD', kind, /Running \d+ tests/);
    rows.push([`From an edit to ${kind} until its first test starts`, `${wait.toFixed(1)} s`]);
  }
  return rows;
}

/** @type {import('./start.js').Measurement} */
export async function wholeRun() {
  return [
    ['`.ci/run` in a fresh clone', await beside('s', (commit) => seconds(clone(commit, true), '.ci/run'))],
  ];
}
