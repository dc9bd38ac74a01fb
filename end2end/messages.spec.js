// Every word that a player reads or hears comes from the locale.
import { act, button, observe, open, press, status, tap } from './support/game.js';
import { pseudo, writePseudoLocale } from './support/pseudo-locale.js';
import { createRoom, join, test as base } from './support/rooms.js';
import { BIG, ULTIMATE } from './support/rounds.js';
import { startServer } from './support/server.js';
import { STATES } from './support/states.js';
import { expect } from './support/test.js';

/** Runs in the page: reports each text with a plain word in it, hidden or shown, however briefly. */
function watchForEnglish() {
  const SAID =
    'aria-label aria-description aria-roledescription alt title placeholder data-announcement data-loading data-label'.split(
      ' ',
    );
  // Addresses, flags, quoted parts of a link and the browser's own dates are not our words.
  const isEnglish = (text) =>
    /[a-z]{2}/i.test(text.replace(/“.*?”|\S*(\/|--)\S*|[A-Z][a-z]{2} \d+, \d{4}/g, ''));
  const look = (root) => {
    const walker = document.createTreeWalker(root);
    for (let node = root; node; node = walker.nextNode()) {
      const isCode = (node.closest ? node : node.parentElement)?.closest(
        'script, style, code, [translate=no]',
      );
      const names = node.matches?.('meta[name=description], meta[property$=title]') ? ['content'] : SAID;
      const texts =
        node.nodeType === Node.TEXT_NODE ? [node.data] : names.map((name) => node.getAttribute?.(name) ?? '');
      if (!isCode) texts.filter(isEnglish).forEach((text) => window.foundEnglish(text));
    }
  };
  new MutationObserver((changes) =>
    changes.forEach(({ type, target, addedNodes }) =>
      (type === 'childList' ? [...addedNodes] : [target]).filter((node) => node.isConnected).forEach(look),
    ),
  ).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SAID });
}

const test = base.extend({
  baseURL: async ({ running }, use, testInfo) => {
    writePseudoLocale(testInfo.outputPath('locale'));
    await use((await running(startServer({ flags: ['--locale', testInfo.outputPath('locale')] }))).url);
  },
  /** Watches a page, and gives the English that any watched page has had. */
  watch: async ({}, use) => {
    const found = new Set();
    await use(async (page) => {
      page.context().wording = pseudo;
      await page.exposeFunction('foundEnglish', (text) => void found.add(text));
      await page.addInitScript(watchForEnglish);
      return found;
    });
  },
});
test.use({ expectedErrors: /status of 404/, reducedMotion: 'reduce' });

test('no page or dialog has any English of its own', async ({ page, request, watch }) => {
  test.slow();
  const english = await watch(page);
  for (const reach of Object.values(STATES)) await reach(page);
  expect([...english]).toEqual([]);
  const { name, short_name, description } = await (await request.get('/manifest.webmanifest')).json();
  expect(name + short_name + description).not.toMatch(/[a-z]/i);

  await page.evaluate(() => document.body.append('Left in'));
  await expect.poll(() => [...english]).toEqual(['Left in']);
});

test('nothing that is said in a round is English of its own', async ({ page, watch }) => {
  const english = await watch(page);
  const rounds = {
    '/vanishing': '1-4-2-5-6-9-7-3-8-1-2',
    '/reverse': '1-4-2-5-3',
    '/ultimate': ULTIMATE,
    '/big': BIG,
  };
  for (const [path, moves] of Object.entries(rounds)) {
    await open(page, `${path}?vs=human`);
    for (const move of moves.split('-')) {
      await act(page, move);
      await act(page, move);
      await press(page, 'bl');
    }
    expect((await observe(page)).moves.length).toBeGreaterThan(4);
    await press(page, 'uhmmr');
    await open(page, `${path}/analysis?moves=${moves}`);
    await press(page, 'ppnbrp');
  }
  await open(page, '/?vs=human');
  await press(page, 'uh11h5b9h3h74u48hr');
  await expect(status(page)).toContainText(pseudo('New round'));
  await open(page, '/puzzles');
  await press(page, 'h7rh6bn');
  await open(page, '/daily');
  await press(page, 'bpn');
  await open(page, '/history');
  expect([...english]).toEqual([]);
});

test('nothing that is said in a room is English of its own', async ({ page, visitor, watch }) => {
  const friend = await visitor();
  await watch(friend);
  const english = await watch(page);
  await join(friend, await createRoom(page));
  await tap(page, '5');
  await press(page, '15');
  await button(friend, 'Resign').tap();
  await friend
    .getByRole('dialog')
    .getByRole('button', { name: pseudo('Resign') })
    .tap();
  await expect(status(page)).toContainText(pseudo('You win'));
  await open(page, '/online');
  await open(page, '/online?room=ABCDEFGHJKMNP');
  await expect(page.getByText(pseudo('The link may be mistyped')).first()).toBeAttached();
  expect([...english]).toEqual([]);
});
