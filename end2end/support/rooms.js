// Players in rooms, each in a browser profile of their own.
import { button, observe, open, tap, worded } from './game.js';
import { startProxy } from './proxy.js';
import { startServer } from './server.js';
import { UNDECLARED, expect, test as base, watchPrograms } from './test.js';

export const test = base.extend({
  /** Gives a page in a new profile. */
  visitor: async ({ browser, baseURL, viewport, serviceWorkers, programs }, use) => {
    const [contexts, errors, undeclared] = [[], [], new Set()];
    await use(async (options) => {
      const context = await browser.newContext({
        baseURL,
        viewport,
        serviceWorkers,
        hasTouch: true,
        ...options,
      });
      contexts.push(context.on('weberror', (error) => errors.push(String(error.error()))));
      watchPrograms(context, programs, undeclared);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
    expect([...undeclared], UNDECLARED).toEqual([]);
  },
  /** Starts something that has a `stop`, which is called after the test. */
  running: async ({}, use) => {
    const started = [];
    await use(async (starting = startServer()) => started[started.push(await starting) - 1]);
    for (const each of started.reverse()) await each.stop();
  },
});

/** Loopback hides the faults that come of waiting for the server. */
export const ROUND_TRIP_MS = 200;

/** Its pages reach the server over a link that is slow, but in the project `fast-link`. Few of them need the offline copy, which would clog it. */
export const distantTest = test.extend({
  roundTripMs: [ROUND_TRIP_MS, { option: true }],
  baseURL: async ({ server, roundTripMs }, use) => {
    const proxy = await startProxy(server.port, roundTripMs);
    await use(proxy.url);
    await proxy.stop();
  },
  serviceWorkers: 'block',
});

export const nameField = (page) => page.getByRole('textbox', { name: worded(page, 'Your name') });
export const presence = (page) => page.getByRole('list', { name: 'Room' });
export const expectSeen = (page, seen, timeout) =>
  expect.poll(() => observe(page), { timeout }).toMatchObject(seen);

/** Gives the room's path. */
export async function createRoom(page, address = '/online', name) {
  await open(page, address);
  if (name) await nameField(page).fill(name);
  await button(page, 'Create a link').tap();
  await expectSeen(page, { you: 'X', connected: true });
  return `/online${new URL(page.url()).search}`;
}

export async function join(page, address, name) {
  await open(page, address);
  if (name) await nameField(page).fill(name);
  await button(page, 'Join').tap();
  await expectSeen(page, { you: 'O' });
}

export async function seek(page, address = '/online') {
  await open(page, address);
  await button(page, 'Find an opponent').tap();
}

/** Waits until two strangers have their room, and gives X's page and then O's. */
export async function bySide(pages) {
  for (const page of pages) await expectSeen(page, { you: expect.any(String) });
  return (await observe(pages[0])).you === 'X' ? pages : pages.toReversed();
}

export async function resign(page) {
  await button(page, 'Resign').tap();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: worded(page, 'Resign') })
    .tap();
}

/** Tells the page that it has come back into view. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** The players take turns from where the round stands, each waiting until it is theirs. */
export async function takeTurns(players, moves) {
  for (const [index, move] of [...moves].entries()) {
    await tap(players[index % 2], [move]);
    await expect.poll(async () => (await observe(players[index % 2])).moves.at(-1)).toBe(move);
  }
}
