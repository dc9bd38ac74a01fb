// The keyboard, and what a screen reader is given.
import {
  button,
  expectBoard,
  open,
  openPaused,
  playOut,
  press,
  sound,
  square,
  status,
  tally,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn' });

/** Sends a key as another layout would, and tells whether the page took it. */
const send = (page, init) =>
  page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  );

test('a tool that gives way keeps the focus until that moves on', async ({ page }) => {
  await open(page, '/?vs=human&moves=14253');
  const review = page.getByRole('link', { name: 'Review', exact: true });
  await review.focus();
  await press(page, 'r');
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(review).toBeFocused();
  await press(page, '1');
  await button(page, 'Undo').focus();
  await expect(review).toBeHidden();
  await press(page, ['Enter']);
  await expect(status(page)).toContainText('Took back');
  await expect(button(page, 'Undo')).toBeFocused();
  await press(page, ['Tab']);
  await expect(page.getByRole('link', { name: 'Review last' })).toBeVisible();
});

test('a whole round by digits, without clicking first', async ({ page }) => {
  await open(page);
  await playOut(page, (digit) => press(page, digit));
  expect(Object.values(await tally(page)).sort()).toEqual([0, 0, 1]);
});

test('the cursor is the focus: it stops at edges, follows a digit, and plays by Enter or Space', async ({
  page,
}) => {
  await open(page, '/?vs=human');
  await press(page, ['ArrowUp', 'ArrowUp', 'a', 'a']);
  await expect(square(page, 1)).toBeFocused();
  await expect(square(page, 1)).toHaveCSS('outline-style', 'solid');
  await press(page, ['Enter', 's', 'Space', '9', 'w', 'd', 'Enter']);
  await expectBoard(page, 'X..O.O..X');
  await expect(square(page, 6)).toBeFocused();
});

test('the board is one tab stop, and stays explorable after the end', async ({ page }) => {
  await open(page, '/?vs=human');
  await press(page, [...'14253', 'ArrowDown']);
  await expect(page.getByRole('gridcell', { name: '6, middle right, empty' })).toBeFocused();
  await press(page, ['Shift+Tab']);
  await expect(page.getByRole('button', { name: 'Rules' })).toBeFocused();
  await press(page, ['Tab']);
  await expect(square(page, 6)).toBeFocused();
  await press(page, ['Tab']);
  await expect(button(page, 'Read board')).toBeFocused();
  await expect(button(page, 'Read board')).toBeInViewport({ ratio: 1 });
});

test('focus stays put when the computer moves', async ({ page }) => {
  await open(page);
  await press(page, '5');
  await expect(status(page)).toContainText('O played');
  await expect(square(page, 5)).toBeFocused();
});

test('a refused key says why, in new text every time', async ({ page }) => {
  await openPaused(page);
  await press(page, '51');
  await expect(status(page)).toContainText('Wait a moment');
  await page.clock.runFor(600);
  let previous;
  for (let attempt = 0; attempt < 3; attempt++) {
    await press(page, '5');
    await expect(status(page)).toContainText('Center is taken by X');
    const text = await status(page).textContent();
    expect(text).not.toBe(previous);
    previous = text;
  }
});

test('other layouts, Caps Lock and the numpad work', async ({ page }) => {
  await open(page, '/?vs=human');
  await send(page, { key: '&', code: 'Digit1' });
  await send(page, { key: '2', code: 'Digit2', shiftKey: true });
  await press(page, ['Numpad7']);
  await expectBoard(page, 'XO....X..');
  await send(page, { key: 'ц', code: 'KeyW' });
  await expect(square(page, 4)).toBeFocused();
  await send(page, { key: 'ь', code: 'KeyM' });
  await expect(sound(page)).not.toBeChecked();
  await send(page, { key: 'R', code: 'KeyR' });
  await expectBoard(page, '.........');
});

test('browser shortcuts, dialogs and other controls keep their keys', async ({ page }) => {
  await open(page, '/?vs=human&moves=5');
  for (const shortcut of [
    { key: 'r', code: 'KeyR', ctrlKey: true },
    { key: 'r', code: 'KeyR', metaKey: true },
    { key: '1', code: 'Digit1', ctrlKey: true },
    { key: 'd', code: 'KeyD', altKey: true },
  ]) {
    expect(await send(page, shortcut)).toBe(false);
  }
  await button(page, 'Settings').focus();
  await press(page, ['Enter', '1', 'r', 'Escape']);
  await expect(button(page, 'Settings')).toBeFocused();
  await expectBoard(page, '....X....');
});

test('arrows scroll the page while part of the board is out of view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await open(page);
  // The browser cannot scroll until its first frame is on screen, which may be after the page is ready.
  await page.screenshot();
  await press(page, ['ArrowDown']);
  await page.waitForFunction(() => scrollY > 0);
  await expect(page.locator(':focus')).toHaveCount(0);
});

test('Settings can limit keys to the focused board', async ({ page }) => {
  await open(page, '/?vs=human');
  await press(page, ['Tab']);
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: 'Keys only on the board' }).check();
  await button(page, 'Done').click();
  await press(page, '1m');
  await square(page, 5).focus();
  await press(page, '9');
  await expectBoard(page, '........X');
  await expect(sound(page)).toBeChecked();
});

test('arrows go to the board from Restart, and from Settings after Done', async ({ page }) => {
  await open(page, '/?vs=human');
  await button(page, 'Restart').click();
  await press(page, ['ArrowUp', 'Enter']);
  await expectBoard(page, '.O.......');
  await button(page, 'Settings').click();
  await button(page, 'Done').click();
  await expect(button(page, 'Settings')).toBeFocused();
  await press(page, ['ArrowLeft', 'Enter']);
  await expectBoard(page, 'XO.......');
});

for (const path of ['/', '/analysis', '/puzzles']) {
  test(`the key list on ${path} has exactly the letters that work there`, async ({ page }) => {
    await open(page, path);
    const working = [];
    for (const key of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
      if (await send(page, { key, code: `Key${key}` })) working.push(key);
    }
    await press(page, '?');
    const listed = await page.getByRole('dialog', { name: 'Keys' }).locator('kbd').allTextContents();
    expect(listed.filter((key) => /^[A-Z]$/.test(key)).sort()).toEqual(working);
  });
}
