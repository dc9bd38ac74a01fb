// The 3D board: real clicks, real pixels, and every way in which it can fail.
import {
  board,
  button,
  count,
  expectBoard,
  keptOffline,
  open,
  playOut,
  press,
  reload,
  square,
  status,
  tally,
  tap,
} from './support/game.js';
import { expect, test, testWithOwnServer } from './support/test.js';
import {
  canvas,
  isGold,
  isInk,
  pointOf,
  seenBoard,
  shares,
  squaresWith,
  switchTo3d,
} from './support/scene.js';

const NAMES = [
  'top left',
  'top middle',
  'top right',
  'middle left',
  'center',
  'middle right',
  'bottom left',
  'bottom middle',
  'bottom right',
];
const look = (page, point) => page.evaluate((point) => window.__game.look(...point), point);
const expectSeen = (page, marks) => expect.poll(() => seenBoard(page)).toBe(marks);

async function click(page, digits) {
  for (const digit of digits) await page.mouse.click(...(await pointOf(page, Number(digit))));
}

/** Counts animation frames and WebGL calls that make something. */
const instrument = (page) =>
  page.addInitScript(() => {
    window.counts = { frames: 0, made: 0, listeners: 0 };
    const spy = (owner, name, counter) => {
      const original = owner[name];
      owner[name] = function (...values) {
        window.counts[counter]++;
        return original.apply(this, values);
      };
    };
    spy(WebGL2RenderingContext.prototype, 'clear', 'frames');
    spy(HTMLCanvasElement.prototype, 'addEventListener', 'listeners');
    for (const kind of ['Buffer', 'Program', 'Shader', 'Texture', 'VertexArray', 'Framebuffer']) {
      spy(WebGL2RenderingContext.prototype, `create${kind}`, 'made');
    }
  });

/** How many times the scene draws during the browser's next 20 frames. */
const drawsInTwentyFrames = (page) =>
  page.evaluate(async () => {
    const before = window.counts.frames;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return window.counts.frames - before;
  });

test.use({ programs: 'play scene', serviceWorkers: 'allow' });
// One at a time, as drawing in software takes every core.
test.describe.configure({ mode: 'default' });

for (const [name, device] of Object.entries({
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false },
})) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test('a round for two shows each piece on its square, and the winning three', async ({ page }) => {
      await page.clock.install();
      await open(page, '/?vs=human&moves=1');
      await switchTo3d(page);
      await expectSeen(page, 'X........');
      await click(page, '2537');
      await expectSeen(page, 'XOO.X.X..');
      // The last click comes too soon after the win to start a new round.
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
      await click(page, '649');
      await page.clock.resume();
      await expect(status(page)).toContainText('X wins');
      await expect.poll(() => squaresWith(page, isGold, 0.1)).toBe('147');
      await expect(count(page, 'X wins')).toHaveText('1');
    });

    test('a round against the computer', async ({ page }) => {
      await open(page);
      await switchTo3d(page);
      const touch = async (digit) => page.touchscreen.tap(...(await pointOf(page, Number(digit))));
      await playOut(page, name === 'phone' ? touch : (digit) => click(page, digit));
      await expectSeen(page, await board(page));
      expect(Object.values(await tally(page)).sort()).toEqual([0, 0, 1]);
    });
  });
}

test('look names the square under a point in both views, at any size, and a miss does nothing', async ({
  page,
}) => {
  await open(page, '/?vs=human');
  for (const [index, name] of NAMES.entries()) {
    const { x, y } = await square(page, index + 1).boundingBox();
    expect(await look(page, [x + 5, y + 5])).toBe(name);
  }
  expect(await look(page, [1, 1])).toBeNull();
  await expect(look(page, [1, 'top'])).rejects.toThrow('y must be a number');
  await switchTo3d(page);
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [1600, 1000],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(canvas(page)).toBeInViewport({ ratio: 0.99 });
    for (const [index, name] of NAMES.entries())
      expect(await look(page, await pointOf(page, index + 1))).toBe(name);
    const { x, y } = await canvas(page).boundingBox();
    expect(await look(page, [x + 4, y + 4])).toBeNull();
    await page.mouse.click(x + 4, y + 4);
  }
  await expectBoard(page, '.........');
});

test('a click is right before the first frame', async ({ page }) => {
  await instrument(page);
  await page.addInitScript(() => (window.requestAnimationFrame = () => 1));
  await open(page, '/?vs=human');
  await switchTo3d(page);
  await click(page, '37');
  await expectBoard(page, '..X...O..');
  expect(await page.evaluate(() => window.counts.frames)).toBe(0);
});

test('the cursor, a hint and the hovered square show, and keys work as ever', async ({ page }) => {
  await open(page, '/?vs=human');
  await switchTo3d(page);
  await press(page, ['1', 'h', 'ArrowRight']);
  await expect(square(page, 2)).toBeFocused();
  await expect.poll(() => squaresWith(page, isGold, 0.1)).toBe('5');
  await expect.poll(() => squaresWith(page, isInk, 0.05)).toBe('2');
  const lightness = async () => (await shares(page, ([, , blue]) => blue > 165))[8][0];
  const plain = await lightness();
  await page.mouse.move(...(await pointOf(page, 9)));
  await expect.poll(lightness).toBeGreaterThan(plain + 0.4);
  await press(page, 'u');
  await expectSeen(page, '.........');
});

test('the choice is remembered, and going back keeps the round', async ({ page }) => {
  await open(page, '/?vs=human');
  await switchTo3d(page);
  await click(page, '5');
  await reload(page);
  await expectSeen(page, '....X....');
  await button(page, '3D').click();
  await tap(page, '1');
  await reload(page);
  await expect(button(page, '3D')).toHaveAttribute('aria-pressed', 'false');
  await expectBoard(page, 'O...X....');
});

test('it draws only while something changes, and just once with reduced motion', async ({ page }) => {
  await instrument(page);
  await open(page, '/?vs=human');
  await switchTo3d(page);
  const drawsForMove = async (square) => {
    await expect.poll(() => drawsInTwentyFrames(page)).toBe(0);
    const before = await page.evaluate(
      (square) => (window.__game.act({ action: 'play', square }), window.counts.frames),
      square,
    );
    await expect.poll(() => drawsInTwentyFrames(page)).toBe(0);
    return (await page.evaluate(() => window.counts.frames)) - before;
  };
  expect(await drawsForMove(0)).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await drawsForMove(1)).toBe(1);
});

test('switching 50 times makes nothing new', async ({ page }) => {
  await instrument(page);
  await open(page, '/?vs=human&moves=51');
  await switchTo3d(page);
  await expectSeen(page, 'O...X....');
  const holdings = () =>
    page.evaluate(() => [window.counts.made, window.counts.listeners, document.querySelectorAll('*').length]);
  const before = await holdings();
  expect(before[0]).toBeGreaterThan(0);
  for (let round = 0; round < 50; round++) {
    await button(page, '3D').dispatchEvent('click');
    await expect(canvas(page)).toBeHidden();
    await button(page, '3D').dispatchEvent('click');
    await expect(canvas(page)).toBeVisible();
  }
  await expectSeen(page, 'O...X....');
  expect(await holdings()).toEqual(before);
});

async function expectFlatCarriesOn(page, why) {
  await expect(status(page)).toContainText(why);
  await expect(button(page, '3D')).toHaveAttribute('aria-pressed', 'false');
  await tap(page, '9');
  await expectBoard(page, 'O...X...X');
}

test('without WebGL2 the flat board carries on', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open(page, '/?vs=human&moves=51');
  await button(page, '3D').click();
  await expectFlatCarriesOn(page, 'needs WebGL2');
});

test.describe('on a bad connection', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load resource/ });

  for (const file of ['scene.js', 'scene_bg.wasm']) {
    test(`without ${file} the flat board carries on, and a second try works`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
      await open(page, '/?vs=human&moves=51');
      await button(page, '3D').click();
      await expectFlatCarriesOn(page, 'didn’t load');
      await switchTo3d(page);
      await expectSeen(page, 'O...X...X');
    });
  }

  test('the status says that 3D is loading or has failed, for just as long as that is so', async ({
    page,
  }) => {
    const downloads = [];
    await page.route('**/scene_bg.wasm', (route) => downloads.push(route));
    await open(page);
    for (const [attempt, outcome] of ['abort', 'continue'].entries()) {
      await button(page, '3D').click();
      await expect(status(page)).toContainText('Loading the 3D board');
      await expect.poll(() => downloads.length).toBe(attempt + 1);
      await downloads[attempt][outcome]();
      await expect(status(page)).toContainText(outcome === 'abort' ? 'didn’t load' : 'You are X');
    }
    await expect(canvas(page)).toBeVisible();
  });
});

test('when the context is lost the flat board carries on, and 3D returns once it is restored', async ({
  page,
}) => {
  await open(page, '/?vs=human&moves=51');
  await switchTo3d(page);
  const control = await canvas(page).evaluateHandle((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await control.evaluate((control) => control.loseContext());
  await expectFlatCarriesOn(page, '3D stopped working');
  await control.evaluate((control) => control.restoreContext());
  await page.waitForFunction(() => !document.querySelector('canvas').getContext('webgl2').isContextLost());
  await switchTo3d(page);
  await expectSeen(page, 'O...X...X');
});

testWithOwnServer('3D works offline, from the very first visit', async ({ page, host }) => {
  await open(page, '/?vs=human');
  await keptOffline(page);
  await host.stop();
  await switchTo3d(page);
  await click(page, '5');
  await expectSeen(page, '....X....');
});
