// Installing a release, and meeting the next one.
import { button, keptOffline, open, ready } from './game.js';

export const offer = (page) => page.getByRole('region', { name: 'A new version is ready' });
export const isNextRelease = (page) => page.evaluate(() => globalThis.nextRelease === true);

export async function install(page, url = '/?vs=human') {
  await open(page, url);
  await keptOffline(page);
}

export async function accept(page) {
  // The browser may keep the old worker until it has been idle for 30 seconds.
  await Promise.all([page.waitForEvent('load', { timeout: 45_000 }), button(offer(page), 'Reload').click()]);
  await ready(page);
}

/** Asks for the check that a browser makes by itself a little after each navigation. */
export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });
