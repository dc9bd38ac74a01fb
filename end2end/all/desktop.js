// A private X display and session bus, so that nothing of the user's own desktop is read or changed.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';

const PORTAL = 'org.freedesktop.portal.Documents';

export async function startDesktop() {
  const home = mkdtempSync(`${tmpdir()}/tictactoe-desktop-`);
  mkdirSync(`${home}/run`, { mode: 0o700 });
  // The real documents portal would mount a folder here, and may leave it mounted.
  mkdirSync(`${home}/data/dbus-1/services`, { recursive: true });
  writeFileSync(
    `${home}/data/dbus-1/services/${PORTAL}.service`,
    `[D-BUS Service]\nName=${PORTAL}\nExec=/bin/false\n`,
  );
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: `${home}/run`,
    XDG_DATA_HOME: `${home}/data`,
    LC_ALL: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
  };
  const started = [];

  /** Each program leads a process group, so that its children end with it. */
  function start(program, flags, { stdout = 'ignore', ...extraEnv } = {}) {
    const child = spawn(program, flags, {
      env: { ...env, ...extraEnv },
      detached: true,
      stdio: ['ignore', stdout, 'ignore'],
    });
    started.unshift({ child, exited: once(child, 'exit') });
    return child;
  }

  async function firstLine(program, flags) {
    const [line] = await once(start(program, flags, { stdout: 'pipe' }).stdout, 'data');
    return String(line).trim();
  }

  async function stop() {
    for (const { child, exited } of started) {
      for (const signal of ['SIGTERM', 'SIGKILL']) {
        try {
          process.kill(-child.pid, signal);
        } catch {
          // The whole group has ended.
        }
        await Promise.race([exited, pause(2000)]);
      }
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  env.DISPLAY = `:${await firstLine('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset'])}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine('dbus-daemon', [
    '--session',
    '--nofork',
    '--print-address',
    `--address=unix:path=${home}/bus`,
  ]);
  return {
    home,
    start,
    stop,
    run: (program, ...flags) => execFileSync(program, flags, { env, stdio: 'pipe' }),
  };
}
