// Chromium under the real Orca. Keys go through X, and speech is read from Orca's debug log.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { quietFlags } from '../support/chromium.js';

const CUSTOMIZATIONS = `
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.enableKeyEcho = False
settings.sayAllOnLoad = False
`;
// Longer than the computer's pause. That nothing more is said can only be shown by waiting.
const SILENCE_MS = 1000;
const PATIENCE = { timeout: 45_000 };

const matcher = (phrase) => (phrase instanceof RegExp ? expect.stringMatching(phrase) : phrase);

export async function startOrca(desktop, url) {
  const logFile = `${desktop.home}/orca.log`;
  const log = () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : '');
  const phrases = () =>
    [...log().matchAll(/ - SPEECH OUTPUT: '(.*)' ?(?:voice=\w+ ?)?(?:\{.*\}|None)?$/gm)].map((found) =>
      found[1].replace(/\s+/g, ' ').trim(),
    );

  mkdirSync(`${desktop.home}/data/orca`, { recursive: true });
  writeFileSync(`${desktop.home}/data/orca/orca-customizations.py`, CUSTOMIZATIONS);
  // No speech daemon and no braille display: the log has the phrases without them.
  desktop.start('orca', ['--disable', 'braille', '--debug-file', logFile], { SPEECHD_CMD: '/bin/false' });
  await expect.poll(() => log().includes('Starting registry'), PATIENCE).toBe(true);

  const asRoot = process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : [];
  const flags = [
    '--force-renderer-accessibility',
    '--disable-gpu',
    '--password-store=basic',
    `--user-data-dir=${desktop.home}/profile`,
  ];
  desktop.start(process.env.CHROMIUM, [...quietFlags, ...flags, ...asRoot, url], {
    ACCESSIBILITY_ENABLED: '1',
  });
  await expect(() =>
    desktop.run('xdotool', 'search', '--onlyvisible', '--class', 'chrom', 'windowfocus'),
  ).toPass(PATIENCE);

  let reported = 0;
  /** What has been said since last time, once it includes `awaited` and Orca has fallen silent. */
  async function listen(awaited, silence = SILENCE_MS) {
    await expect.poll(() => phrases().slice(reported), PATIENCE).toContainEqual(matcher(awaited));
    for (let length = -1; length !== log().length; await pause(silence)) length = log().length;
    const fresh = phrases().slice(reported);
    reported += fresh.length;
    return fresh;
  }
  await listen(/Finished loading/);

  function press(key, awaited = /./, silence = SILENCE_MS) {
    desktop.run('xdotool', 'key', key);
    return listen(awaited, silence);
  }

  return {
    press,
    listen,
    /** Types `text` into the field that has the focus, and sends it. */
    type(text, awaited, silence) {
      desktop.run('xdotool', 'type', text);
      return press('Return', awaited, silence);
    },
    /** In browse mode, Orca keeps digits and letters for itself. */
    mode: () => phrases().findLast((phrase) => /^\w+ mode$/.test(phrase)),
    /** Presses `key`, and expects exactly these phrases: none missing, none twice, none extra. */
    async says(key, ...expected) {
      expect(await press(key, expected.at(-1)), `after ${key}`).toEqual(expected.map(matcher));
    },
    async tabTo(target, key = 'Tab') {
      for (let tabs = 0; tabs < 30; tabs++) {
        const said = await press(key, /./, 250);
        if (said.some((phrase) => target.test(phrase))) return said;
      }
      throw new Error(`${key} never reaches ${target}`);
    },
  };
}
