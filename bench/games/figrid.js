// The five-in-a-row baseline: a tournament engine that speaks the Piskvork protocol.
// Its published crate holds older models than its tournament build, so a score says little about that.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/**
 * @typedef {object} Figrid
 * @property {(moves: string[], ms: number) => Promise<string>} move Its answer to `moves`, after thinking
 *   for `ms`, or for 50 ms if that is more.
 * @property {() => void} stop
 */

const CRATE = ['figrid-board', '--version', '1.2.0', '--features', 'embed-weights,codebook-eval'];
const SIZE = 15;
/** It keeps this much of each turn's time in reserve. */
const RESERVE_MS = 150;
const COLUMN_A = 'a'.charCodeAt(0);

/** @type {() => Promise<string>} */
async function installedProgram() {
  const { TICTACTOE_TOOLS, XDG_CACHE_HOME } = process.env;
  const tools = TICTACTOE_TOOLS || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'tictactoe');
  const root = join(tools, 'figrid');
  const program = join(root, 'bin', 'pbrain-figrid');
  if (!existsSync(program)) {
    console.error('==> Installing figrid with cargo');
    await promisify(execFile)('cargo', ['install', ...CRATE, '--root', root]);
  }
  return program;
}

/**
 * Starts the engine on a 15×15 board where five or more in a row win. Ask for one move at a time.
 * @returns {Promise<Figrid>}
 */
export async function startFigrid() {
  const child = spawn(await installedProgram(), { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  /** @type {(commands: string[], answer: RegExp) => Promise<string[]>} */
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`);
    for (;;) {
      const { value: line, done } = await lines.next();
      if (done || /^(ERROR|UNKNOWN)/.test(line)) throw new Error(`figrid failed: ${line ?? 'it has quit'}`);
      const match = line.match(answer);
      if (match) return match;
    }
  }

  await ask([`START ${SIZE}`, 'INFO rule 0'], /^OK/);
  return {
    async move(moves, ms) {
      // Its own stones are 1, and the other side's 2.
      const stones = moves.map(
        (name, index) =>
          `${name.charCodeAt(0) - COLUMN_A},${Number(name.slice(1)) - 1},${1 + ((moves.length - index) % 2)}`,
      );
      const commands = [`INFO timeout_turn ${ms + RESERVE_MS}`, 'BOARD', ...stones, 'DONE'];
      const [, column, row] = await ask(commands, /^(\d+),(\d+)/);
      return String.fromCharCode(COLUMN_A + Number(column)) + (Number(row) + 1);
    },
    stop: () => void child.kill(),
  };
}
