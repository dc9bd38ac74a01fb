// Fit, target sizes, the loud button, the header, themes and motion.
import { button, card, count, inMore, open, press, reload, square, status, useMore } from './support/game.js';
import { createRoom, join, test } from './support/rooms.js';
import { ULTIMATE } from './support/rounds.js';
import { PAGES } from './support/server.js';
import { STATES } from './support/states.js';
import { expect } from './support/test.js';

test.use({ programs: 'play learn variants review online solving think', expectedErrors: /status of 404/ });

const CONTROLS = ':is(button, select, input, summary, a):not(.skip):visible';
const [LIGHT, DARK] = ['rgb(247, 241, 229)', 'rgb(31, 39, 45)'];
const BOARD_PAGES = PAGES.filter(
  (path) => !/games|guide|strategy|faq|teachers|about|history|online|tournament|learn/.test(path),
);

const those = (locator, test) =>
  locator.evaluateAll((all, test) => {
    const holds = new Function('box', `return ${test}`);
    return all
      .filter((each) => holds(each.getBoundingClientRect()))
      .map((each) => each.ariaLabel ?? each.textContent);
  }, test);
const cutByTheEdge = (page) =>
  those(
    page.locator(`.table ${CONTROLS}`),
    'box.top < innerHeight - 1 && (box.bottom > innerHeight + 1 || box.right > innerWidth)',
  );
const loud = (page) =>
  page.locator(`main ${CONTROLS}`).evaluateAll((all) => {
    const ink = getComputedStyle(document.body).color;
    return all
      .filter((each) => getComputedStyle(each).backgroundColor === ink)
      .map((each) => each.textContent);
  });

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
]) {
  test(`the game fits at ${width}×${height}, with 44 px targets and a board that stays put`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    const grid = page.getByRole('grid');
    const place = await grid.boundingBox();
    // A round with about the longest status that there is.
    await open(page, '/?moves=153984');
    await press(page, '2');
    await expect(status(page)).toContainText('record');
    expect(await grid.boundingBox()).toEqual(place);
    const essentials = [
      page.getByRole('group', { name: 'Who is playing' }),
      status(page),
      grid,
      page.getByRole('region', { name: 'Score' }),
      button(page, 'Opponent'),
      button(page, 'Play again'),
    ];
    for (const part of essentials) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, width]);
    expect(await those(page.locator(CONTROLS), 'Math.min(box.width, box.height) < 43.5')).toEqual([]);
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 720],
  [430, 932],
]) {
  test(`at ${width}×${height}, every table has its name, at most ten controls, and all on the first screen`, async ({
    page,
    visitor,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const check = async (name) => {
      const controls = page.locator(`.table ${CONTROLS}:not([role=gridcell], .study *)`);
      for (const part of [page.getByRole('heading', { level: 1 }), page.getByRole('grid'), status(page)])
        await expect.soft(part, name).toBeInViewport({ ratio: 0.99 });
      expect.soft(await controls.count(), name).toBeLessThanOrEqual(10);
      expect
        .soft(await those(controls, 'box.bottom > innerHeight + 1 || box.right > innerWidth'), name)
        .toEqual([]);
      expect
        .soft(await those(page.locator(`.study ${CONTROLS}`), 'box.top < innerHeight - 1'), name)
        .toEqual([]);
    };
    for (const path of [
      ...BOARD_PAGES,
      '/learn?lesson=fork',
      '/learn?lesson=giving-up',
      '/big?size=15',
      '/analysis?moves=1593748&at=4',
      `/ultimate?vs=human&moves=${ULTIMATE}`,
    ]) {
      await open(page, path);
      await check(path);
    }
    for (const state of ['a result', 'an offer', 'a match', 'a chart', 'a solved puzzle']) {
      await STATES[state](page);
      await check(state);
    }
    const room = await createRoom(page, '/online?game=ultimate');
    await check('a waiting room');
    const guest = await visitor();
    await join(guest, room, 'Ben');
    await expect(card(page, 'Ben')).toBeVisible();
    await check('a room');
  });
}

test('counts of four digits stay apart at 320 px', async ({ page }) => {
  const record = { wins: 8888, losses: 8888, draws: 8888, streak: 8888, bestStreak: 8888 };
  const score = JSON.stringify({ version: 1, x: 8888, o: 8888, draws: 8888, record });
  await page.addInitScript((score) => (localStorage['tictactoe.score'] = score), score);
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  const spanOf = (label) =>
    count(page, label).evaluate((digits) => {
      const range = document.createRange();
      range.selectNodeContents(digits);
      return range.getBoundingClientRect().toJSON();
    });
  const spans = await Promise.all(['X wins', 'Draws', 'O wins', 'Streak'].map(spanOf));
  const [x, draws, o, streak] = spans;
  for (const [left, right] of [
    [x, draws],
    [x, streak],
    [draws, o],
  ])
    expect(right.left - left.right).toBeGreaterThan(6);
  expect(await cutByTheEdge(page)).toEqual([]);
});

test('the loud button is the next thing to do', async ({ page }) => {
  for (const [path, expected] of [
    ['/', []],
    ['/?vs=human&moves=15', []],
    ['/?moves=1593748', ['Play again']],
    ['/puzzles?puzzle=1&moves=6', ['Next']],
    ['/puzzles?puzzle=1&moves=7', ['Retry']],
  ]) {
    await open(page, path);
    expect(await loud(page), path).toEqual(expected);
  }
});

test('on a wall the board is large, the score can be read from afar, and it goes full screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const fontSize = (part) => part.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  for (const path of [...BOARD_PAGES].reverse()) {
    await open(page, path);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });
    expect((await page.getByRole('grid').boundingBox()).width, path).toBeGreaterThanOrEqual(750);
  }
  for (const part of [page.getByText('Your turn'), card(page, 'You').locator('dd')])
    expect(await fontSize(part)).toBeGreaterThan(48);
  await useMore(page, 'Full screen');
  await expect(inMore(page, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
  await useMore(page, 'Full screen');
  await expect(page.getByRole('banner')).toBeVisible();
});

test('the menu has at most twelve links, with the rest a step further, and closing its menu plays nothing', async ({
  page,
}) => {
  await open(page);
  await expect(page.getByRole('navigation')).toHaveCount(1);
  await page.getByText('Menu', { exact: true }).tap();
  const links = page.getByRole('navigation').getByRole('link');
  const reached = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(reached.length).toBeLessThanOrEqual(12);
  const further = /.\/(analysis|puzzles)|about|faq|teachers|games|daily|guide|strategy/;
  expect(reached.sort()).toEqual(PAGES.filter((path) => !further.test(path)).sort());
  await expect(page.getByRole('contentinfo').getByRole('link')).toContainText([
    'All games',
    'Guide',
    'Strategy',
    'FAQ',
    'About',
  ]);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
  await press(page, ['5', 'Escape']);
  await expect(page.getByText('Menu', { exact: true })).toBeFocused();
  await press(page, ['Enter']);
  await page.touchscreen.tap(180, 620);
  await expect(links).toHaveCount(0);
  await expect(page.getByRole('gridcell', { name: 'empty' })).toHaveCount(9);
});

test('a desktop has the four doors in sight, and they open on the game at hand', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/reverse');
  const header = page.getByRole('navigation', { name: 'Main' });
  await expect(header.locator(CONTROLS)).toHaveText([
    'Games',
    'Online',
    'Puzzles',
    'Learn',
    'History',
    'Language',
    'Settings',
  ]);
  await expect(header.getByRole('link', { name: 'Online' })).toHaveAttribute('href', '/online?game=reverse');
  await header.locator('summary', { hasText: 'Games' }).click();
  await header.locator('summary', { hasText: 'Learn' }).click();
  await expect(header.getByRole('link', { name: 'Ultimate' })).toBeHidden();
  await header.getByRole('link', { name: 'Analysis' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reverse analysis');
});

test('the front page leads to the other games and the daily puzzle', async ({ page }) => {
  await open(page);
  const links = page
    .getByRole('region', { name: /More to play|Ladder/ })
    .getByRole('listitem')
    .getByRole('link');
  const reached = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(reached.sort()).toEqual(BOARD_PAGES.filter((path) => !/^\/$|analysis|puzzles/.test(path)).sort());
});

test('the board is the seventh tab stop', async ({ page }) => {
  for (const path of ['/', '/ultimate', '/puzzles', '/analysis', '/daily']) {
    await open(page, path);
    await press(page, Array(7).fill('Tab'));
    await expect(page.locator('[role=gridcell]:focus'), path).toHaveCount(1);
  }
});

test('the theme and motion follow the system', async ({ page }) => {
  await open(page, '/?moves=5');
  const stroke = page.locator('.x > .cross').first();
  await expect(page.locator('body')).toHaveCSS('background-color', LIGHT);
  await expect(stroke).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(page.locator('body')).toHaveCSS('background-color', DARK);
  await expect(stroke).toHaveCSS('transition-duration', '0s');
});

test('a chosen theme is there before the body is, on every page and in other tabs', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await Promise.all([open(page), open(other, '/guide')]);
  await button(page, 'Settings').tap();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(other.locator('body')).toHaveCSS('background-color', DARK);
  await page.addInitScript(() =>
    new MutationObserver(
      () => document.body && (window.firstTheme ??= document.documentElement.dataset.theme),
    ).observe(document, {
      childList: true,
      subtree: true,
    }),
  );
  for (const path of ['/', '/faq']) {
    await open(page, path);
    expect(await page.evaluate(() => window.firstTheme)).toBe('dark');
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  await button(page, 'Settings').tap();
  await page.getByRole('radio', { name: 'Light' }).check();
  await expect(page.locator('body')).toHaveCSS('background-color', LIGHT);
  await page.getByRole('radio', { name: 'System' }).check();
  await expect(page.locator('body')).toHaveCSS('background-color', DARK);
});

test('a setting numbers the squares', async ({ page }) => {
  const shown = () => square(page, 7).evaluate((cell) => getComputedStyle(cell, '::after').content);
  await open(page);
  expect(await shown()).toBe('none');
  await button(page, 'Settings').tap();
  await page.getByRole('checkbox', { name: 'Number the squares' }).check();
  await reload(page);
  expect(await shown()).toBe('"7"');
});

test('Read board shows its words until the next move', async ({ page }) => {
  const width = async () => (await page.getByText('Top row: empty').boundingBox()).width;
  await open(page, '/?vs=human&moves=5');
  await useMore(page, 'Read board');
  await expect.poll(width).toBeGreaterThan(200);
  await press(page, '1');
  await expect(page.getByText('Top row')).toHaveCount(0);
  expect((await page.getByText('O played top left').boundingBox()).width).toBe(1);
});
