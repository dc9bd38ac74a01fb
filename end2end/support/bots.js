// The sample bots, as a pupil starts them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inProject } from './server.js';

export const BOTS = {
  Python: ['python3', 'examples/bot.py'],
  JavaScript: [process.execPath, 'examples/bot.mjs'],
};

/** It keeps its secret in the test's own folder. `ended` gives its exit code and all that it said. */
export function startBot(language, testInfo, ...words) {
  const [program, file] = BOTS[language];
  const bot = spawn(program, [inProject(file), ...words], { cwd: testInfo.outputPath() });
  const ended = Promise.all([once(bot, 'exit'), bot.stdout.toArray(), bot.stderr.toArray()]).then(
    ([[code], ...said]) => [code, said.flat().join('').trim()],
  );
  return { ended, stop: () => (bot.kill(), ended) };
}
