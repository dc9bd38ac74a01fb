// The help that puzzles give, and the articles' live diagrams.
import { button, open, press, reload, square, status, tap, useMore } from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn' });

const progress = (page) => page.getByRole('region', { name: 'Progress' });

test('a puzzle has a hint and sound, a tap on its board goes on, and dots lead anywhere', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  await page.clock.install();
  await open(page, '/puzzles');
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('Middle right blocks O’s line.');
  await page.getByRole('gridcell', { name: 'hint' }).dblclick();
  await expect(status(page)).toContainText('Solved!');
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(4);
  await expect(page.getByText('1 of 60 solved')).toBeInViewport();
  await page.clock.fastForward(1000);
  await tap(page, '1');
  await expect(page).toHaveURL(/puzzle=2$/);

  await button(page, 'Puzzle 15').tap();
  await expect(status(page)).toContainText('Puzzle 15 of 15');
  await expect(button(page, 'Puzzle 1, solved')).toBeVisible();
});

test('progress is reset only after a question', async ({ page }) => {
  await open(page, '/puzzles');
  await press(page, '6');
  for (const [answer, solved] of [
    ['Cancel', 1],
    ['Reset', 0],
  ]) {
    await useMore(page, 'Reset progress');
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    await reload(page);
    await expect(progress(page)).toContainText(`${solved} of 60`);
  }
});

test.describe('diagrams', () => {
  test.use({ serviceWorkers: 'block' });

  test('the wasm comes only with a diagram, and moves nothing', async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
    const places = () => page.locator('figure, h2').evaluateAll((all) => all.map((each) => each.offsetTop));
    await open(page, '/faq');
    const before = await places();
    expect(fetched).toEqual([]);
    await page
      .getByRole('navigation', { name: 'Contents' })
      .getByRole('link', { name: 'What is a fork?' })
      .tap();
    await expect(button(page, 'Step forward')).toBeVisible();
    expect([fetched.length, await places()]).toEqual([1, before]);
    for (let step = 0; step < 3; step++) await button(page, 'Step forward').tap();
    await expect(page.getByRole('figure').getByRole('status')).toContainText('X wins!');
    await button(page, 'Reset the diagram').tap();
    await expect(page.getByText('X can fork on either marked square.')).toBeVisible();
  });

  test('in Strategy, a move of your own is judged and answered, by touch or keys', async ({ page }) => {
    await open(page, '/strategy#opposite-corners');
    const figure = page.getByRole('figure').filter({ hasText: 'O must play an edge' });
    await square(figure, 3).tap();
    await expect(figure.getByRole('status')).toHaveText('Top right leads to a loss. X answers bottom left.');
    await button(figure, 'Reset the diagram').tap();
    await square(figure, 5).focus();
    await press(page, ['ArrowUp', 'Enter']);
    await expect(figure.getByRole('status')).toContainText('Top middle leads to a draw.');
    await button(figure, 'Step back').tap();
    await expect(figure.getByRole('img')).toHaveAccessibleName(
      /^Top row: X, O, empty. .* Bottom row: empty, empty, X/,
    );
  });

  test('the Guide’s take a move too, and call only a finished line a win', async ({ page }) => {
    await open(page, '/guide#habits');
    const figure = page.getByRole('figure').filter({ hasText: 'X gets there first' });
    await figure.scrollIntoViewIfNeeded();
    const marked = await figure
      .locator('.drawing g')
      .evaluateAll((all) => all.findIndex((each) => each.matches('.highlighted')));
    await square(figure, marked + 1).tap();
    await expect(figure.getByRole('status')).toContainText('wins: it makes three in a row.');
  });

  test.describe('without their wasm', () => {
    test.use({ expectedErrors: /ERR_FAILED/ });

    test('they stay pictures', async ({ page }) => {
      await page.route('**/*.wasm', (route) => route.abort());
      await Promise.all([page.waitForEvent('requestfailed'), open(page, '/guide#winning')]);
      await expect(page.getByRole('figure').first().getByRole('img')).toBeInViewport();
      await expect(button(page, 'Step back')).toHaveCount(0);
    });
  });
});
