// Finds things as a person does, by role and name.
import { expect } from '@playwright/test';

export const square = (page, digit) =>
  page.getByRole('gridcell', { name: new RegExp(`^\\u200f?${digit}[,،，]`) });
/** Those of `cells` that would take a move. Past nine columns, that is any empty one, whoever is to move. */
export const playable = (cells) => cells.and(cells.page().locator('[data-shut=false]'));
export const status = (page) => page.getByRole('status');
/** English `text`, as a profile with a `wording` of its own shows it. */
export const worded = (page, text) => page.context?.().wording?.(text) ?? text;
export const button = (page, name) => page.getByRole('button', { name: worded(page, name) });
export const ready = (page) => page.locator('html[data-ready]').waitFor({ state: 'attached' });
export const observe = (page) => page.evaluate(() => window.__game.observe());
export const think = (page, request) => page.evaluate((request) => window.__game.think(request), request);
export const act = (page, move) => page.evaluate((move) => window.__game.act({ action: 'play', move }), move);
export const expectMoves = (page, moves) =>
  expect.poll(async () => (await observe(page)).moves.join('-')).toBe(moves);
export const tally = async (page) => (await observe(page)).score;
export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), `tictactoe.${key}`);

/** In the language of the profile's `prefix`, if it has one. */
export async function open(page, url = '/') {
  await page.goto(url.startsWith('/') ? (page.context().prefix ?? '') + url : url);
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** The board from the squares' names, like 'X...O....'. */
export async function board(page) {
  const names = await page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return names.map((name) => name.split(', ')[2].replace('empty', '.')).join('');
}

export const expectBoard = (page, marks) => expect.poll(() => board(page)).toBe(marks);
export const markCount = async (page) => (await board(page)).replaceAll('.', '').length;

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function tap(page, digits) {
  for (const digit of digits) await playable(square(page, digit)).tap();
}

/** The number beside a label, on the table or in More. */
export const count = (page, label) =>
  page
    .locator('dt', { hasText: new RegExp(`^${label}$`) })
    .last()
    .locator('+ dd');
export const card = (page, name) =>
  page.locator('.card').filter({ has: page.getByText(name, { exact: true }) });
export const winsOf = (page, name) => card(page, name).getByRole('definition');

/** A control in More, whether or not that is open. */
export function inMore(page, name) {
  const [more, options] = [page.locator('#more'), { name: worded(page, name), includeHidden: true }];
  return more.getByRole('button', options).or(more.getByRole('link', options));
}

/** The box in Settings, whether or not that is open. */
export const sound = (page) => page.getByRole('checkbox', { name: 'Sound and buzz', includeHidden: true });

export async function setInSettings(page, name, isOn) {
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name }).setChecked(isOn);
  await button(page, 'Done').click();
}

export async function useMore(page, name) {
  await button(page, 'More').click();
  await inMore(page, name).click();
}

/** Chooses a level, or "Play X" or "Play O". */
export async function chooseOpponent(page, name) {
  await button(page, 'Opponent').click();
  await page.getByRole('radio', { name }).check();
  await button(page, 'Done').click();
}

export const RESULT = /wins[.!]|You win|It’s a draw/;

/** Plays the first empty square on each turn against the computer, until the round ends. */
export async function playOut(page, play) {
  for (;;) {
    await expect(status(page)).toContainText(new RegExp(`Your turn|${RESULT.source}`));
    if (RESULT.test(await status(page).textContent())) return;
    const before = await markCount(page);
    await play(String((await board(page)).indexOf('.') + 1));
    await expect.poll(() => markCount(page)).toBeGreaterThan(before);
  }
}

/** Opens a page whose timers run only when the test says so. */
export async function openPaused(page, url) {
  await page.clock.install();
  await open(page, url);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
}

/** Waits until the service worker holds the whole site and controls this page. */
export const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

/** Two ways through the same flow: `play` chooses squares, `use` works a named control. */
export const WAYS = {
  touch: {
    play: tap,
    use: (page, name) => button(page, name).or(page.locator('#island').getByRole('link', { name })).tap(),
  },
  keyboard: {
    play: press,
    async use(page, name) {
      const key = { Undo: 'u', Hint: 'h', Retry: 'r', Next: 'n', Forward: 'n' }[name];
      if (key) return press(page, key);
      const control = button(page, name).or(page.locator('#island').getByRole('link', { name }));
      for (let tabs = 0; tabs < 60; tabs++) {
        if (await control.evaluate((element) => element === document.activeElement))
          return press(page, ['Enter']);
        await press(page, ['Tab']);
      }
      throw new Error(`Tab never reaches ${name}`);
    },
  },
};

/** The squares that achieve a puzzle's goal and some that don't, as the Analysis page values them. */
export async function puzzleMoves(page) {
  const href = await inMore(page, 'Analyze').getAttribute('href');
  const analysis = await page.context().newPage();
  await open(analysis, href.replace(/&at=\d/, ''));
  const names = await analysis
    .getByRole('gridcell', { name: 'empty' })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await analysis.close();
  const rank = (name) => ({ win: 0, draw: 10, loss: 20 })[/(\w+) in/.exec(name)[1]] + Number(name.at(-1));
  names.sort((a, b) => rank(a) - rank(b));
  return { right: names[0][0], wrong: names.at(-1)[0] };
}

/** Opens `url` with its wasm held up, until `land` lets it through or `fail` breaks it off. */
export async function openHeld(page, url = '/') {
  let settle;
  const verdict = new Promise((resolve) => (settle = resolve));
  await page.route('**/*.wasm', async (route) => ((await verdict) ? route.continue() : route.abort()));
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  return { land: () => (settle(true), ready(page)), fail: () => settle(false) };
}
