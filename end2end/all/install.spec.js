// `cargo install --git`, from a local repository of the files as they stand.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { keptOffline, open, press, stored } from '../support/game.js';
import { inProject, startServer } from '../support/server.js';
import { expect, test } from '../support/test.js';

const run = (cwd, program, flags, env) =>
  execFileSync(program, flags, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });

function commitWorkingTree(repository) {
  const listed = run(inProject(''), 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0').filter((file) => file && existsSync(inProject(file)))) {
    cpSync(inProject(file), `${repository}/${file}`);
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  for (const flags of [['init'], ['add', '.'], [...author, 'commit', '-m', 'test']])
    run(repository, 'git', flags);
}

/** Copies compiled dependencies, or this would take as long as a first build. */
function borrow(folders, into) {
  for (const folder of folders) {
    cpSync(inProject(`target/${folder}`), `${into}/${folder}`, { recursive: true, preserveTimestamps: true });
  }
}

test('cargo install gives the whole game, and without Node.js a game that warns', async ({ page }) => {
  const scratch = mkdtempSync(`${tmpdir()}/tictactoe-install-`);
  let server;
  try {
    commitWorkingTree(`${scratch}/repository`);
    borrow(['release'], `${scratch}/server`);
    borrow(['bindgen', 'wasm', 'wasm32-unknown-unknown/wasm'], `${scratch}/client`);
    async function install(env) {
      const flags = ['--locked', '--force', '--git', `file://${scratch}/repository`, '--root', scratch];
      run(scratch, 'cargo', ['install', ...flags], { CARGO_TARGET_DIR: `${scratch}/server`, ...env });
      await server?.stop();
      server = await startServer({ program: `${scratch}/bin/tictactoe` });
    }

    await install({ TICTACTOE_TARGET: `${scratch}/client` });
    await open(page, `${server.url}/vanishing?vs=human`);
    await press(page, '14253');
    expect(JSON.parse(await stored(page, 'vanishing.score')).x).toBe(1);
    await keptOffline(page);

    // A `node` that fails stands for none.
    cpSync('/bin/false', `${scratch}/no-node/node`);
    await install({ TICTACTOE_TARGET: `${scratch}/unused`, PATH: `${scratch}/no-node:${process.env.PATH}` });
    expect(server.log()).toContain('This build has no wasm');
  } finally {
    await server?.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
});
