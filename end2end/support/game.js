// Finds things as a person does, by role and name.
import { expect } from '@playwright/test';

export const square = (page, digit) => page.getByRole('gridcell', { name: new RegExp(`^${digit},`) });
export const status = (page) => page.getByRole('status');
export const button = (page, name) => page.getByRole('button', { name });
export const ready = (page) => page.locator('html[data-ready]').waitFor({ state: 'attached' });
export const observe = (page) => page.evaluate(() => window.__game.observe());
export const tally = async (page) => (await observe(page)).score;
export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), `tictactoe.${key}`);

export async function open(page, url = '/') {
  await page.goto(url);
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
  for (const digit of digits) await square(page, digit).tap();
}

/** The number beside a label on the scoreboard. */
export const count = (page, label) =>
  page.getByRole('region', { name: 'Score' }).getByText(label, { exact: true }).locator('+ dd');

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
export const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
