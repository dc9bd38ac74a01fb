// Start-up: the first move, the bytes before ready, and a repeat visit.
import { keptOffline, open } from '../end2end/support/game.js';
import { downloads, total } from '../end2end/support/downloads.js';
import { interleavedMedians, onSlowPhone } from './method.js';

/** @typedef {(bench: import('./method.js').Bench) => Promise<import('./method.js').Rows>} Measurement */

/**
 * Runs in the page: taps the first square once it has been painted, and reports the time since
 * navigation at which a frame with `mark` has been painted.
 * @param {{square: string, mark: string}} selectors
 */
function tapAndWatch({ square, mark }) {
  const afterPaint = (act) => setTimeout(act);
  let tapped = false;
  requestAnimationFrame(function look() {
    if (document.querySelector(mark)) return afterPaint(() => console.info(`marked ${performance.now()}`));
    if (!tapped && document.querySelector(square)) {
      tapped = true;
      afterPaint(() => document.querySelector(square).click());
    }
    requestAnimationFrame(look);
  });
}

const SQUARE = '[role=gridcell]';

/** @type {(bench: import('./method.js').Bench, url: string, selectors?: {square: string, mark: string}) => Promise<number>} */
export const timeToFirstMove = (
  bench,
  url,
  selectors = { square: SQUARE, mark: '[data-ready] .drawing .x' },
) =>
  onSlowPhone(bench, async (page) => {
    await page.addInitScript(tapAndWatch, selectors);
    const marked = page.waitForEvent('console', (message) => message.text().startsWith('marked'));
    await page.goto(url, { waitUntil: 'commit' });
    return Number((await marked).text().split(' ')[1]);
  });

/** @type {Measurement} */
export async function firstMove(bench) {
  const timeTo = (url, selectors) => () => timeToFirstMove(bench, url, selectors);
  const [moved, pending, react] = await interleavedMedians(
    timeTo(bench.game.url),
    timeTo(bench.game.url, { square: SQUARE, mark: '.drawing :is(.x, [data-pending])' }),
    timeTo(`${bench.baselines.url}/react`, { square: 'button', mark: 'button:not(:empty)' }),
  );
  const besideReact = (time) =>
    `${(time / react).toFixed(2)} × React (${time.toFixed(0)} ms, ${react.toFixed(0)} ms)`;
  return [
    ['Navigation to the first real move', besideReact(moved)],
    ['Navigation to the pending mark', besideReact(pending)],
  ];
}

/** @type {Measurement} */
export const bytes = (bench) =>
  onSlowPhone(bench, async (page) => {
    await open(page, bench.game.url);
    const files = await downloads(page);
    const parts = files.map((file) => `${file.name || 'HTML'} ${file.bytes}`).join(', ');
    await page.goto(`${bench.baselines.url}/react`);
    return [['Bytes before ready', `${total(files)} (${parts}); React ${total(await downloads(page))}`]];
  });

/** @type {Measurement} */
export async function repeatVisit(bench) {
  const requests = [];
  const timeToReady = (repeat) => () =>
    onSlowPhone(bench, async (page) => {
      await page.addInitScript(() =>
        new MutationObserver(() => (window.readyAt = performance.now())).observe(document, {
          subtree: true,
          attributeFilter: ['data-ready'],
        }),
      );
      await open(page, bench.game.url);
      if (repeat) {
        await keptOffline(page);
        await page.goto('about:blank');
        const logged = bench.game.log().length;
        await open(page, bench.game.url);
        // The browser's own check for a new worker holds nothing up.
        requests.push(
          ...(bench.game
            .log()
            .slice(logged)
            .match(/path="(?!\/sw\.js).*"/g) ?? []),
        );
      }
      return page.evaluate(() => window.readyAt);
    });
  const [first, repeat] = await interleavedMedians(timeToReady(false), timeToReady(true));
  const time = `${(repeat / first).toFixed(2)} × a first visit (${repeat.toFixed(0)} ms, ${first.toFixed(0)} ms)`;
  return [
    [
      'Repeat visit, until ready',
      `${time}; ${requests.length} requests reached the server ${requests.join(' ')}`,
    ],
  ];
}
