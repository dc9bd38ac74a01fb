// The quick build is the same site as the release build, so a test that passes on one speaks for the other.
import { open, press } from '../support/game.js';
import { LANGUAGES } from '../support/languages.js';
import { test } from '../support/rooms.js';
import { PAGES, QUICK, startServer } from '../support/server.js';
import { expect } from '../support/test.js';

/** A page without its scripts, and without the names of its files, which follow from their bytes. */
const served = async (url) =>
  (await (await fetch(url)).text())
    .replace(/(<script[^>]*>).*?<\/script>/gs, '$1')
    .replace(/\b[\da-f]{16}\b/g, '');

test('both builds serve the same pages in every language', async ({ server, running }) => {
  const quick = await running(startServer({ program: QUICK }));
  for (const prefix of LANGUAGES.map((code) => (code === 'en' ? '' : `/${code}`))) {
    for (const path of [...PAGES, '/missing', '/?moves=51'].map((path) => prefix + path))
      expect(await served(server.url + path), path).toBe(await served(quick.url + path));
  }
});

/** What a screen reader would find on arrival, after a move, and with the board read out. */
async function experience(page, url) {
  const snapshots = [];
  await open(page, url);
  for (const keys of [[], ['5', 'Enter'], ['b']]) {
    await press(page, keys);
    snapshots.push(await page.getByRole('main').ariaSnapshot());
  }
  return snapshots;
}

test('every page starts, takes a move and words it alike on both', async ({ server, running, visitor }) => {
  const sites = [server, await running(startServer({ program: QUICK }))];
  const pages = [await visitor(), await visitor()];
  for (const page of pages) {
    await page.addInitScript(() => {
      Math.random = () => 0.5;
      // Nothing happens by itself, such as a reply, or a review's next finding.
      window.setTimeout = () => 0;
      Worker.prototype.postMessage = () => {};
    });
  }
  for (const path of PAGES) {
    const [release, quick] = await Promise.all(
      sites.map(({ url }, index) => experience(pages[index], url + path)),
    );
    expect(release, path).toEqual(quick);
  }
});
