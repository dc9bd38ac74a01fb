// Eight languages: arriving, choosing, invitations, right to left, and offline.
import {
  button,
  card,
  expectBoard,
  keptOffline,
  observe,
  open,
  press,
  ready,
  square,
  status,
  tap,
  useMore,
} from './support/game.js';
import { LANGUAGES, messagesOf, speak } from './support/languages.js';
import { createRoom, expectSeen, join, nameField, test } from './support/rooms.js';
import { expect } from './support/test.js';
import { host, playByItself } from './support/tournaments.js';

test.use({
  programs: 'play variants review online tournament solving history think',
  serviceWorkers: 'allow',
  expectedErrors: /status of 404|WebSocket|ERR_INTERNET_DISCONNECTED/,
  reducedMotion: 'reduce',
});

const languageOf = (page) => page.locator('html').getAttribute('lang');
const offer = (page) => page.locator('#language-offer');
const prefer = (page, languages) =>
  page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);

async function pick(page, language) {
  await page.locator('#languages summary').click();
  await page.getByRole('link', { name: messagesOf(language)['language-name'], exact: true }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

test('the server gives an address one language, whatever the browser asks for', async ({ request }) => {
  const get = (path) => request.get(path, { headers: { 'accept-language': 'de' }, maxRedirects: 0 });
  for (const [path, language, code] of [
    ['/', 'en', 200],
    ['/es/', 'es', 200],
    ['/ar/ultimate?moves=55', 'ar', 200],
    ['/uk/missing', 'uk', 404],
  ]) {
    const response = await get(path);
    expect([response.status(), response.headers()['set-cookie']]).toEqual([code, undefined]);
    expect(await response.text()).toContain(`<html lang="${language}"`);
  }
  for (const [path, meant] of [
    ['/es', '/es/'],
    ['/ZH/Guide.', '/zh/guide'],
    ['/en/faq', '/faq'],
  ])
    expect((await get(path)).headers().location).toBe(meant);
  expect(await (await get('/fr/manifest.webmanifest')).json()).toMatchObject({
    id: '/',
    scope: '/',
    start_url: '/fr/',
    lang: 'fr',
  });
});

test('the browser’s language is offered in itself, and moves nothing', async ({ page, visitor }) => {
  await open(page);
  const place = await page.getByRole('grid').boundingBox();
  for (const [languages, offered] of [
    [['pt-BR'], 'pt'],
    [['es-419'], 'es'],
    [['zh-Hans-CN'], 'zh'],
    [['nl', 'de'], 'de'],
    [['nl']],
    [['en-GB', 'fr']],
  ]) {
    const guest = await visitor({ serviceWorkers: 'block' });
    await prefer(guest, languages);
    await open(guest);
    expect(await guest.getByRole('grid').boundingBox()).toEqual(place);
    await expect(offer(guest).getByRole('link')).toHaveText(
      offered ? [messagesOf(offered)['language-offer']] : [],
    );
    if (offered !== 'de') continue;
    await tap(guest, '5');
    await offer(guest).getByRole('link').tap();
    await expect(guest).toHaveURL('/de/');
    await ready(guest);
    await expect(square(guest, 5)).toHaveAccessibleName(/, X/);
  }
});

test('the next day, the front page is in the chosen language before it can take a tap', async ({
  visitor,
}) => {
  const page = await visitor({ serviceWorkers: 'block' });
  await open(page);
  await pick(page, 'es');
  const [tomorrow, arrived] = [await page.context().newPage(), []];
  await tomorrow.exposeFunction('arrive', (...seen) => arrived.push(seen));
  await tomorrow.addInitScript(() =>
    navigation.addEventListener('navigate', () =>
      window.arrive(location.pathname, document.documentElement.hidden),
    ),
  );
  await open(tomorrow);
  await tap(tomorrow, '5');
  await expect(square(tomorrow, 5)).toHaveAccessibleName(/X/);
  expect([await languageOf(tomorrow), arrived[0]]).toEqual(['es', ['/', true]]);
  await open(tomorrow, '/faq?lang=en');
  expect(await languageOf(tomorrow)).toBe('en');
});

test('an installed app starts in the language that it was installed in, whichever manifest was seen last', async ({
  visitor,
}) => {
  const page = await visitor({ serviceWorkers: 'block' });
  await open(page, '/es/');
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes('standalone') ? 'all' : query);
  });
  for (const start of ['/', '/fr/']) {
    await open(page, start);
    expect(await languageOf(page)).toBe('es');
  }
});

test('a language is matched by its script', async ({ page, visitor }) => {
  const path = await createRoom(page);
  for (const [languages, expected] of [
    [['zh-TW', 'en'], 'en'],
    [['zh-SG', 'en'], 'zh'],
    [['not a tag', 'pt-PT'], 'pt'],
  ]) {
    const guest = await visitor({ serviceWorkers: 'block' });
    await prefer(guest, languages);
    await open(guest, path);
    expect(await languageOf(guest)).toBe(expected);
  }
});

test('an Egyptian browser’s dates have the same digits as all other numbers', async ({ visitor }) => {
  const page = await visitor({ locale: 'ar-EG', serviceWorkers: 'block' });
  await open(page, '/ar/?vs=human');
  await press(page, '14253');
  await open(page, '/ar/history');
  await expect(page.locator('main')).toContainText(/20\d\d/);
  await expect(page.locator('main')).not.toContainText(/[٠-٩]/);
});

test('without scripts, the picker keeps the round', async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/?vs=human&moves=5');
  await pick(page, 'es');
  await square(page, 1).click();
  await expect(page).toHaveURL(/\/es\/\?.*moves=51/);
  await expect(square(page, 5)).toHaveAccessibleName(/ X$/);
});

test('a class that reads four languages joins from one link, and each pupil sees their own', async ({
  page,
  visitor,
}) => {
  test.slow();
  speak(page, 'fr');
  await host(page);
  const link = await page.locator('.way-in .link').textContent();
  expect(new URL(link).pathname).toBe('/tournament');
  const pupils = [];
  for (const locale of ['es-MX', 'uk', 'ar-EG', 'zh-CN']) {
    const pupil = await visitor({ locale, serviceWorkers: 'block' });
    const words = speak(pupil, locale.slice(0, 2));
    await pupil.goto(link, { waitUntil: 'commit' });
    await nameField(pupil).fill(`P${pupils.length}`);
    await ready(pupil);
    await button(pupil, 'Join').click();
    await expectSeen(pupil, { tournament: { phase: 'waiting' } });
    expect(await languageOf(pupil)).toBe(locale.slice(0, 2));
    pupils.push([pupil, words]);
  }
  await button(page, 'Start').click();
  for (const [pupil] of pupils) await playByItself(pupil);
  for (const [pupil, words] of pupils) {
    await expect(pupil.getByRole('grid', { name: words['board-name'] })).toBeVisible();
    await expect
      .poll(async () => (await observe(pupil)).tournament.standings.every(({ played }) => played))
      .toBe(true);
  }
  for (const [pupil] of pupils.slice(1))
    expect(await pupil.locator('main').innerText()).not.toMatch(/[a-z]{3}/);
});

test('an invitation moves on once, and an address with a language never does', async ({ page, visitor }) => {
  const path = await createRoom(page);
  const guest = await visitor({ locale: 'de-AT', serviceWorkers: 'block' });
  await open(guest, `/fr${path}`);
  expect(await languageOf(guest)).toBe('fr');
  // The choice can't be saved, as where storage is blocked.
  await guest.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: undefined }));
  await guest.goto(path, { waitUntil: 'commit' });
  await expect(guest).toHaveURL(`/de${path}`);
  await ready(guest);
  await pick(guest, 'en');
  await ready(guest);
  await expect(status(guest)).toContainText('invites you');
});

test('in Arabic the page is mirrored, and the board, its keys and a name are not', async ({
  page,
  visitor,
}) => {
  speak(page, 'ar');
  await open(page, '/?vs=human');
  const left = async (part) => (await part.boundingBox()).x;
  expect(await left(page.locator('#menu'))).toBeLessThan(await left(page.locator('#languages')));
  expect(await left(square(page, 1))).toBeLessThan(await left(square(page, 3)));
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/يسار/);
  await square(page, 5).focus();
  await press(page, ['ArrowLeft', 'Enter']);
  expect((await observe(page)).board).toEqual(['...', 'X..', '...']);

  /** Runs in the page: whether the first of two pieces of an element's text is drawn left of the second. */
  const isLeftOf = (element, pieces) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const [first, second] = pieces.map((piece) => {
      const [node, range] = [nodes.find(({ data }) => data.includes(piece)), new Range()];
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + 1);
      return range.getBoundingClientRect().left;
    });
    return first < second;
  };
  await open(page, '/big/analysis?moves=h8-h8');
  expect(await page.locator('.note').evaluate(isLeftOf, ['h', '8'])).toBe(true);
  await host(page, '/tournament?minutes=12');
  expect(await page.getByRole('timer').first().evaluate(isLeftOf, ['12', '00'])).toBe(true);
  const code = page.locator('.way-in .code');
  expect(await code.evaluate(isLeftOf, (await code.textContent()).split(' '))).toBe(true);
  await open(page, '/history');
  await page.evaluate(
    () =>
      (localStorage['tictactoe.score'] = JSON.stringify({
        version: 1,
        x: 2,
        o: 1,
        draws: 0,
        record: { wins: 0, losses: 0, draws: 0, streak: 0, bestStreak: 0 },
      })),
  );
  await open(page, '/history');
  expect(await page.locator('.totals > p').evaluate(isLeftOf, ['1', '2'])).toBe(true);

  const friend = await visitor();
  await open(friend, await createRoom(page, '/online', 'علي 27'));
  expect(await status(friend).evaluate(isLeftOf, ['27', 'علي'])).toBe(true);
  expect(await status(friend).evaluate(isLeftOf, ['علي', 'invites'])).toBe(true);
});

for (const [language, forms] of Object.entries({
  uk: {
    1: '1 перемога.',
    2: '2 перемоги.',
    5: '5 перемог.',
    11: '11 перемог.',
    21: '21 перемога.',
    101: '101 перемога.',
  },
  ar: { 1: 'فوز واحد.', 2: 'فوزان.', 5: '5 انتصارات.', 11: '11 فوزًا.', 21: '21 فوزًا.', 101: '101 فوز.' },
})) {
  test(`each number of wins has its own form in ${language}`, async ({ page }) => {
    await open(page, `/${language}/history`);
    for (const [bestStreak, form] of Object.entries(forms)) {
      const record = { wins: 0, losses: 0, draws: 0, streak: 0, bestStreak: Number(bestStreak) };
      await page.evaluate((record) => {
        localStorage['tictactoe.score'] = JSON.stringify({ version: 1, x: 1, o: 0, draws: 0, record });
        dispatchEvent(new Event('storage'));
      }, record);
      await expect(page.locator('.totals > p')).toContainText(form);
    }
  });
}

test('Enter that confirms an input method’s character fires no shortcut, and sends nothing', async ({
  page,
  visitor,
}) => {
  const friend = await visitor();
  await join(friend, await createRoom(page));
  await button(page, 'More').click();
  await nameField(page).focus();
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ['5', 'ming']) {
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Process',
      code: 'Digit5',
      windowsVirtualKeyCode: 229,
    });
    await keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send('Input.insertText', { text: '明' });
  await expect(nameField(page)).toHaveValue('明');
  // A move follows any name on the same socket, so once the friend has the move, they would have the name.
  await page.evaluate(() => window.__game.act({ action: 'play', move: '1' }));
  await expectBoard(friend, 'X........');
  await expect(friend.getByText('明')).toHaveCount(0);
  await nameField(page).press('Enter');
  await expect(card(friend, '明')).toBeVisible();
});

test.describe('from language to language', () => {
  // Each would start an offline copy, behind which the next page has to wait.
  test.use({ serviceWorkers: 'block' });

  test('a choice keeps the round and the score, is followed from a plain address, and outlasts a refusal', async ({
    page,
  }) => {
    await open(page, '/?vs=human');
    await press(page, '14253r5');
    await pick(page, 'uk');
    await ready(page);
    expect(await observe(page)).toMatchObject({ board: ['...', '.O.', '...'], score: { x: 1 } });
    await open(page, '/big/analysis?moves=c3');
    await expect(page).toHaveURL(/\/uk\/big\/analysis\?.*moves=c3/);
    await open(page, '/de/big/analysis?moves=c3');
    await square(page, 'd4').press('Enter');
    await expect(offer(page)).toHaveAttribute('lang', 'uk');
    await offer(page).getByRole('button').click();
    await pick(page, 'fr');
    await expect(page).toHaveURL(/\/fr\/big\/analysis\?.*moves=c3-d4/);
  });

  test('in German, More stays in the row of a picker after a finished round', async ({ page }) => {
    speak(page, 'de');
    await open(page, '/gomoku?vs=human&moves=h8-a1-i8-a3-j8-a5-k8-a7-l8');
    expect((await page.locator('.toolbar').boundingBox()).height).toBeLessThan(60);
  });

  test('in every language, a small phone’s first screen ends with the tools', async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 568 });
    for (const language of LANGUAGES.filter((code) => code !== 'en')) {
      speak(page, language);
      for (const path of [
        '/?moves=1593748',
        '/big',
        '/big?vs=human&size=15&moves=h8-a1-i8-a3-j8-a5-k8-a7-l8',
        '/gomoku?vs=human&moves=h8-a1-i8-a3-j8-a5-k8-a7-l8',
        '/big/analysis?moves=c3&values=hidden',
        '/big/puzzles',
        '/gomoku?vs=human&opening=swap2&moves=h8-i9-j8',
        '/learn?lesson=giving-up',
      ]) {
        await open(page, path);
        await expect.soft(page.locator('.toolbar'), language + path).toBeInViewport({ ratio: 0.95 });
      }
    }
  });
});

test('the offline copy has the language in use, and another once it is chosen', async ({ page, context }) => {
  const kept = () =>
    page.evaluate(async (all) => {
      const found = await Promise.all(
        all.map((code) => caches.match(code === 'en' ? '/faq' : `/${code}/faq`, { ignoreVary: true })),
      );
      return all.filter((_, index) => found[index]);
    }, LANGUAGES);
  const words = speak(page, 'pt');
  await open(page);
  await keptOffline(page);
  expect(await kept()).toEqual(['pt']);
  await pick(page, 'zh');
  await expect.poll(kept, { timeout: 60_000 }).toEqual(['pt', 'zh']);
  await context.setOffline(true);
  await open(page, '/vanishing/puzzles');
  await useMore(page, 'Show solution');
  await expect(status(page)).toContainText(words['puzzle-solution']);
  await page.goto('/de/guide');
  await expect(page).toHaveURL('/zh/guide?lang=zh');

  await page.locator('#languages summary').click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page.getByRole('alert')).toHaveText(messagesOf('zh')['site-language-offline']);
  expect(await page.evaluate(() => JSON.parse(localStorage['tictactoe.look']).language)).toBe('zh');
});
