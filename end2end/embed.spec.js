// A game in a frame on another site, and the Share that gives its HTML.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, keptOffline, open, press, useMore } from './support/game.js';
import { LANGUAGES } from './support/languages.js';
import { expect, test as base } from './support/test.js';

const test = base.extend({
  /** Shows `html` on a page of another origin, and gives its frame. */
  elsewhere: async ({ page }, use) => {
    let body = '';
    const site = createServer((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(body),
    ).listen(0, '127.0.0.1');
    await once(site, 'listening');
    await use(async (html) => {
      body = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin:0">${html}`;
      await page.goto(`http://127.0.0.1:${site.address().port}/`);
      return page.frames()[1];
    });
    site.close().closeAllConnections();
  },
  framed: ({ elsewhere, server }, use) =>
    use(async (path, [width, height] = [280, 360]) =>
      ready(
        await elsewhere(`<iframe src="${server.url}${path}" width="${width}" height="${height}"></iframe>`),
      ),
    ),
});
test.use({ programs: 'play variants think' });

async function ready(frame) {
  await frame.locator('html[data-ready]').waitFor();
  return frame;
}

const cell = (frame, name) => frame.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const controls = (frame) => frame.locator(':is(button, select):not([role=gridcell], .skip):visible');
const seen = (frame) => frame.evaluate(() => window.__game.observe());
const kept = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test.describe('with a service worker allowed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('another origin plays a round in 280×360, which installs nothing and leaves the player’s data alone', async ({
    page,
    context,
    framed,
  }) => {
    // On one host, the frame is offered the very storage that the whole site has.
    const frame = await framed('/embed?vs=human');
    await expect(controls(frame)).toHaveText(['Match', 'Restart']);
    for (const digit of '14253') await cell(frame, digit).tap();
    await expect(frame.getByRole('status')).toContainText('X wins!');
    await frame.getByRole('button', { name: 'Play again' }).tap();
    await expect(frame.getByRole('status')).toContainText('O’s turn');
    expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    const own = await context.newPage();
    await open(own, '/?vs=human');
    expect((await seen(own)).score).toEqual({ x: 0, o: 0, draws: 0 });
    await press(own, '142596');
    await keptOffline(own);
    const before = await kept(own);
    await page.reload();
    const again = await ready(page.frames()[1]);
    expect((await seen(again)).score).toEqual({ x: 0, o: 0, draws: 0 });
    for (const digit of '14253') await cell(again, digit).tap();
    await expect(again.getByRole('status')).toContainText('X wins!');
    await page.close();
    expect(await kept(own)).toBe(before);
  });
});

test('it takes a game’s keys, the computer answers, and its one link leaves the frame', async ({
  framed,
  context,
}) => {
  const frame = await framed('/embed/big?size=6&vs=easy&you=o');
  await expect(frame.getByRole('gridcell')).toHaveCount(36);
  await expect.poll(async () => (await seen(frame)).moves).toHaveLength(1);
  await expect(controls(frame)).toHaveText([/Opponent/, 'Restart']);
  const [tab] = await Promise.all([context.waitForEvent('page'), frame.getByRole('link').tap()]);
  await expect(tab).toHaveURL('/big');
});

test('it speaks of no record, stamp or rating, as it keeps none', async ({ framed }) => {
  const linked = await framed('/embed?vs=easy&moves=1425');
  await cell(linked, '3').tap();
  await expect(linked.getByRole('status')).toContainText('You win!');
  await expect(linked.getByRole('status')).not.toContainText('record');

  const frame = await framed('/embed?vs=perfect');
  await frame.waitForFunction(() => {
    const { board, turn, result } = window.__game.observe();
    const marks = [...board.join('')].map((mark) => mark.replace('.', ''));
    if (turn === 'X' && !result)
      window.__game.act({ action: 'play', square: window.__game.bestMove(marks, 'X') });
    return result;
  });
  await expect(frame.getByRole('status')).toContainText('draw');
  await expect(frame.getByRole('status')).not.toContainText('stamp');
});

test('Reverse states its rule, and Undo is there while it would bring a round back', async ({ framed }) => {
  const frame = await framed('/embed/reverse?vs=human');
  await expect(frame.locator('.heading p')).toBeVisible();
  for (const digit of '15') await cell(frame, digit).tap();
  await frame.getByRole('button', { name: 'Restart' }).tap();
  await expect(frame.getByRole('status')).toContainText('Undo brings back');
  await frame.getByRole('button', { name: 'Undo' }).tap();
  await expect(controls(frame)).toHaveText(['Match', 'Restart']);
  expect((await seen(frame)).moves).toEqual(['1', '5']);
});

/** What sticks out of the frame or of the status line's room, or lies on something else. */
const misfits = (frame) =>
  frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const parts = [...document.querySelectorAll('.message, .board, .cards, .choices, .restart, .whole-site')]
      .map((part) => [part.className, part.getBoundingClientRect()])
      .filter(([, box]) => box.width);
    const overlap = (one, other) =>
      one.left + 1 < other.right &&
      other.left + 1 < one.right &&
      one.top + 1 < other.bottom &&
      other.top + 1 < one.bottom;
    return [
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight
        ? [`scrolls to ${scrollWidth}×${scrollHeight}`]
        : []),
      ...parts
        .filter(([, box]) => box.bottom > innerHeight || box.right > innerWidth || box.top < 0)
        .map(([name]) => name),
      ...parts.flatMap(([name, box], index) =>
        parts
          .slice(0, index)
          .filter(([, other]) => overlap(box, other))
          .map(([other]) => `${name} on ${other}`),
      ),
    ];
  });

const STATES = [
  '?moves=1593748',
  '/ultimate?vs=human&moves=53',
  '/gomoku?vs=human&opening=swap2&moves=h8-i9-j8',
  '/big?vs=human&size=15&moves=h8-a1-i8-a3-j8-a5-k8-a7-l8',
  '/vanishing?vs=human&moves=1-4-2-5-6-9',
  '/reverse?moves=55',
];

test('in every language it fits 280×360', async ({ framed }) => {
  test.slow();
  for (const language of LANGUAGES) {
    for (const state of STATES) {
      const path = `${language === 'en' ? '' : `/${language}`}/embed${state}`;
      expect.soft(await misfits(await framed(path)), path).toEqual([]);
    }
  }
});

test('it fills larger frames of any shape', async ({ page, framed }) => {
  await page.setViewportSize({ width: 1300, height: 1000 });
  for (const state of STATES.slice(0, 3)) {
    const frame = await framed(`/embed${state}`);
    for (const [width, height] of [
      [280, 900],
      [320, 460],
      [520, 360],
      [530, 360],
      [1200, 360],
      [600, 600],
      [700, 690],
      [1200, 900],
    ]) {
      await page.locator('iframe').evaluate((own, size) => Object.assign(own, size), { width, height });
      await frame.waitForFunction(
        ([width, height]) => innerWidth === width && innerHeight === height,
        [width, height],
      );
      expect.soft(await misfits(frame), `${state} in ${width}×${height}`).toEqual([]);
      expect
        .soft((await frame.locator('.board').boundingBox()).width)
        .toBeGreaterThan(0.4 * Math.min(width, height));
    }
  }
});

test('only the embedded pages may be framed, and no list of pages has them', async ({ request }) => {
  const mayBeFramed = async (path) => {
    const headers = (await request.get(path)).headers();
    const bans = [
      headers['x-frame-options'] === 'DENY',
      /frame-ancestors 'none'/.test(headers['content-security-policy']),
    ];
    expect(bans[0], path).toBe(bans[1]);
    return !bans[0];
  };
  for (const path of ['/embed', '/embed?vs=easy', '/ar/embed/gomoku', '/embed/Ultimate/'])
    expect(await mayBeFramed(path), path).toBe(true);
  for (const path of ['/', '/gomoku', '/history?x=/embed', '/embedded'])
    expect(await mayBeFramed(path), path).toBe(false);
  expect(await (await request.get('/sw.js')).text()).not.toMatch(/\/embed/);
});

test.describe('set up wrongly', () => {
  test.use({ expectedErrors: /404|CORS|ERR_FAILED|sandbox/ });

  test('a mistyped address shows the right ones, as plain text', async ({ elsewhere, server }) => {
    const frame = await elsewhere(`<iframe src="${server.url}/de/embed/history"></iframe>`);
    await expect(frame.locator('body > pre:only-child')).toContainText(
      /nicht gefunden.*\/de\/embed\/ultimate/s,
    );
  });

  test('a sandbox that stops the wasm shows why, and the link, inside the frame', async ({
    elsewhere,
    server,
  }) => {
    const frame = await elsewhere(
      `<iframe sandbox="allow-scripts" src="${server.url}/embed/ultimate" width="280" height="360"></iframe>`,
    );
    for (const part of [frame.getByText('script isn’t running'), frame.getByRole('link')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test('its dialogs fit 280×360', async ({ framed }) => {
  for (const path of [
    '/embed?vs=human',
    '/embed',
    '/embed/gomoku',
    '/de/embed/ultimate',
    '/uk/embed/reverse',
  ]) {
    const frame = await framed(path);
    await frame.locator('.cards button:visible').tap();
    for (const control of await frame.locator('dialog[open] :is(button, input):visible').all())
      await expect.soft(control, path).toBeInViewport({ ratio: 0.99 });
  }
});

test('Share keeps Match my level', async ({ page }) => {
  await open(page, '/ultimate');
  await useMore(page, 'Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/\?vs=auto&/);
});

test('Share gives a link and a frame with the board and the players as they are set up', async ({
  page,
  context,
  server,
  elsewhere,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/big?vs=human');
  await page.getByRole('combobox').selectOption({ label: '6×6' });
  await useMore(page, 'Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    `${server.url}/big?size=6&line=4&vs=human&you=x`,
  );
  await button(page, 'Copy HTML for your own site').click();
  await expect(page.getByRole('alert')).toHaveText('Copied.');
  const frame = await ready(await elsewhere(await page.evaluate(() => navigator.clipboard.readText())));
  await expect(page.locator('iframe')).toHaveAttribute('title', 'Play: Big boards');
  await expect(frame.getByRole('gridcell')).toHaveCount(36);
  await expect(frame.getByRole('status')).toContainText('X’s turn');
});
