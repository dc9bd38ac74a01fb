// Pasting a game into an analysis, and exporting one. The forms themselves are tested natively.
import { readFileSync } from 'node:fs';
import { button, keptOffline, open, ready, square, status, useMore } from './support/game.js';
import { expect, test } from './support/test.js';

const dialog = (page) => page.getByRole('dialog');

async function paste(page, text) {
  if (!(await dialog(page).isVisible())) await useMore(page, 'Paste a game');
  await page.getByRole('textbox', { name: 'A link, a list' }).fill(text);
  await dialog(page).getByRole('button', { name: 'Open', exact: true }).click();
}

async function choose(page, buffer) {
  await page
    .getByLabel('Or choose a file')
    .setInputFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer });
  await dialog(page).getByRole('button', { name: 'Open', exact: true }).click();
}

test.use({ programs: 'play learn review records think', serviceWorkers: 'allow' });

test('offline, a fault keeps the text, a record opens with what differs, and Back returns', async ({
  page,
  context,
}) => {
  await open(page, '/big/analysis');
  await keptOffline(page);
  await context.setOffline(true);
  await paste(page, 'h8 <b>9');
  await expect(page.getByRole('alert')).toContainText('Move 2');
  await expect(page.getByRole('textbox', { name: 'A link, a list' })).toHaveValue('h8 <b>9');
  await paste(page, '1. h8 i9 2. j10 1-0');
  await expect(status(page)).toContainText('The record says that X won');
  await expect(square(page, 'j10')).toHaveAccessibleName(/X/);
  await expect(page.getByRole('gridcell')).toHaveCount(225);
  await expect(page.locator('p.warning', { hasText: 'upside down' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});

test('an SGF file is read in the encoding that it names, and the page tells of a second game', async ({
  page,
}) => {
  // Each name ends in the byte of a backslash.
  for (const [encoding, name] of [
    ['Shift_JIS', '\x94\x5c'],
    ['Big5', '\xa5\x5c'],
  ]) {
    await open(page, '/big/analysis');
    await useMore(page, 'Paste a game');
    await choose(
      page,
      Buffer.from(`(;GM[1]CA[${encoding}]SZ[15]PW[${name}];B[hh];W[ig];B[jj])(;B[aa])`, 'latin1'),
    );
    await page.waitForURL(/moves=h8-i7-j10&/);
    await expect(status(page)).toContainText('That had several games. This is the first.');
  }
});

test('text with two readings asks which is meant', async ({ page }) => {
  await open(page, '/ultimate/analysis');
  await paste(page, '4 4');
  await expect(dialog(page).getByRole('link')).toHaveText([/Board and square/, /Row and column/]);
  await dialog(page).getByRole('link').last().click();
  await expect(square(page, '55')).toHaveAccessibleName(/X/);
});

test('an exported file opens again, also as Notepad saves it, and a large one is refused', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/big/analysis?size=15&moves=h8-i7');
  await useMore(page, 'Export');
  const form = (name) => page.getByRole('group', { name });
  await expect(form('Link').getByRole('textbox')).toHaveValue(
    /^http.*big\/analysis\?size=15&line=5&moves=h8-i7/,
  );
  await form('List of moves').getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('alert')).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('1. h8 i7');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    form('SGF').getByRole('button', { name: 'Save' }).click(),
  ]);
  const sgf = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), sgf]).toEqual(['big.sgf', '(;FF[4]GM[4]SZ[15];B[hh];W[ig])\n']);

  await open(page, '/analysis');
  await useMore(page, 'Paste a game');
  await choose(page, Buffer.alloc(100_001));
  await expect(page.getByRole('alert')).toContainText('at most 100 KB');
  await choose(page, Buffer.from(`\ufeff${sgf}`, 'utf16le'));
  await page.waitForURL(/big\/analysis\?size=15&line=5&moves=h8-i7/);
});

test.describe('on a bad connection', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load/ });

  test('the readers load only on demand, a failure says so, and an early Open waits for them', async ({
    page,
  }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/records_bg.wasm', (route) => held.then(() => route.continue()));
    await page.route('**/records_bg.wasm', (route) => route.abort(), { times: 1 });
    await open(page, '/vanishing/analysis');
    await useMore(page, 'Paste a game');
    await expect(page.getByRole('alert')).toContainText('didn’t load');
    await button(page, 'Cancel').click();
    await paste(page, '5 1 9');
    await expect(page.getByRole('alert')).toHaveText('Loading…');
    release();
    await page.waitForURL(/moves=5-1-9/);
    await ready(page);
    await expect(square(page, 9)).toHaveAccessibleName(/X/);
  });
});
