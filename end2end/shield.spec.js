// A tap meant for a dialog never reaches the game beneath it.
import { shellOptions } from './support/chromium.js';
import { centerOf, inOneInstant } from './support/fingers.js';
import {
  board,
  button,
  expectBoard,
  observe,
  open,
  press,
  square,
  status,
  tap,
  useMore,
} from './support/game.js';
import { expect, test } from './support/test.js';

// As in browsers where a backdrop closes its dialog on pointer-up, ahead of the click.
const args = [...shellOptions.args, '--disable-blink-features=LightDismissFromClick'];
test.use({ programs: 'play', launchOptions: { ...shellOptions, args } });

const EMPTY = '.........';
const dialogs = (page) => page.locator('dialog[open]');
const inDialog = (page, name) => dialogs(page).last().getByRole('button', { name, exact: true });
const POINTERS = {
  finger: (page, spot) => page.touchscreen.tap(...spot),
  mouse: (page, spot) => page.mouse.click(...spot),
};

/** A dialog that has just opened takes no tap yet. */
const openingEnds = (page, name) => inDialog(page, name).tap({ trial: true });

async function openSettings(page) {
  await open(page, '/?vs=human');
  const spot = await centerOf(square(page, 5));
  await button(page, 'Settings').tap();
  await openingEnds(page, 'Done');
  return spot;
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  for (const [pointer, hit] of Object.entries(POINTERS)) {
    test(`a ${pointer}'s second tap after Done plays nothing (motion: ${reducedMotion})`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      const spot = await openSettings(page);
      await inOneInstant(page, async () => {
        await hit(page, await centerOf(inDialog(page, 'Done')));
        await expect(dialogs(page)).toHaveCount(0);
        await hit(page, spot);
      });
      await expect(button(page, 'Settings')).toBeFocused();
      await tap(page, '1');
      await expectBoard(page, 'X........');
    });
  }
}

test('a second tap after Reset plays nothing', async ({ page }) => {
  await open(page, '/?vs=human');
  const spot = await centerOf(square(page, 5));
  await useMore(page, 'Reset score');
  await inDialog(page, 'Reset').tap({ trial: true });
  await inOneInstant(page, async () => {
    await inDialog(page, 'Reset').tap();
    await page.touchscreen.tap(...spot);
  });
  await tap(page, '1');
  await expectBoard(page, 'X........');
});

test('a second tap after Reset score neither answers nor closes its question', async ({ page }) => {
  await open(page);
  await button(page, 'More').tap();
  await openingEnds(page, 'Reset score');
  await inOneInstant(page, async () => {
    await inDialog(page, 'Reset score').tap();
    await page.touchscreen.tap(...(await centerOf(inDialog(page, 'Reset'))));
    await page.touchscreen.tap(2, 2);
  });
  await inDialog(page, 'Cancel').tap();
  await expect(status(page)).not.toContainText('Score reset');
});

test('a tap on the backdrop closes the dialog and nothing more', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/?vs=human');
  await tap(page, '5');
  const spot = await centerOf(button(page, 'Restart'));
  await button(page, 'Settings').tap();
  await openingEnds(page, 'Done');
  await inOneInstant(page, () => page.touchscreen.tap(...spot));
  await expect(dialogs(page)).toHaveCount(0);
  await tap(page, '1');
  await expectBoard(page, 'O...X....');
});

test('keys and screen readers are never held up, and closing by key holds up no tap', async ({ page }) => {
  const spot = await openSettings(page);
  await inOneInstant(page, async () => {
    await press(page, ['Escape']);
    await expect(dialogs(page)).toHaveCount(0);
    expect(await board(page)).toBe(EMPTY);
    await page.touchscreen.tap(...spot);
    await expectBoard(page, '....X....');

    await button(page, 'Settings').press('Enter');
    await inDialog(page, 'Done').tap();
    await square(page, 1).dispatchEvent('click');
    await press(page, '9');
    await expectBoard(page, 'O...X...X');
  });
});

test('a second tap after Play again leaves the new round as it began', async ({ page }) => {
  await open(page, '/?vs=human&moves=1425');
  await press(page, '3');
  const again = button(page, 'Play again');
  const spot = await centerOf(again);
  await page.touchscreen.tap(...spot);
  await page.touchscreen.tap(...spot);
  expect(await observe(page)).toMatchObject({ turn: 'O', result: null });
});

test('a returning player is shown no score before their own', async ({ page }) => {
  await open(page, '/?vs=human');
  await press(page, '14253');
  await page.route('**/*.wasm', () => {});
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveCount(0);
});

test('the second of two taps that open a dialog leaves it open', async ({ page }) => {
  await open(page);
  const spot = await centerOf(button(page, 'Settings'));
  await inOneInstant(page, async () => {
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(2, 2);
  });
  await expect(dialogs(page)).toHaveCount(1);
});
