// Studying a position: Think deeper, every move's chances, and the lines that were tried.
import { button, open, reload, square, status, tap, useMore } from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ programs: 'play learn variants review records think' });

const SEARCHED = { timeout: 30_000 };
const deeper = (page) => page.getByRole('region', { name: 'Think deeper' });
const lines = (page) => deeper(page).getByRole('listitem').getByRole('button');
const tried = (page) => page.getByRole('group', { name: 'Other moves tried' }).getByRole('button');
const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count);

/** The moves on the board, by the address. */
function shown(page) {
  const query = new URL(page.url()).searchParams;
  return query
    .get('moves')
    .split('-')
    .slice(0, query.get('at') ?? undefined);
}
const expectShown = (page, moves) => expect.poll(() => shown(page).join('-')).toBe(moves);

for (const path of ['/gomoku/analysis?moves=c3-d4-f3', '/ultimate/analysis?moves=55-51-15']) {
  test(`on ${path} Think deeper goes on until it is stopped, and its lines can be stepped through`, async ({
    page,
  }) => {
    await open(page, path);
    await useMore(page, 'Think deeper');
    await expect(button(page, 'Stop')).toBeFocused();
    await expect(deeper(page)).toContainText(/Thinking, at depth ([6-9]|\d\d)/, SEARCHED);
    await expect(lines(page)).toHaveCount(3);
    await button(page, 'Stop').dblclick();
    await expect(deeper(page)).toContainText('Stopped at depth');
    await expectWorkers(page, 1);

    const names = (await lines(page).first().locator('.line').textContent()).trim().split(' ');
    const before = shown(page);
    for (const count of [1, 2]) {
      await lines(page).first().click();
      await expectShown(page, [...before, ...names.slice(0, count)].join('-'));
    }
    await button(page, 'Return to the round as played').click();
    await expectShown(page, before.join('-'));
    await deeper(page).getByRole('button', { name: 'Close' }).dblclick({ delay: 50 });
    await expect(deeper(page)).toBeHidden();
    await expectShown(page, before.join('-'));
    await expect(page.getByRole('gridcell').and(page.locator(':focus'))).toBeVisible();
  });
}

test('a step to another position ends the search', async ({ page }) => {
  await open(page, '/big/analysis?moves=c3-d4');
  await useMore(page, 'Think deeper');
  await expectWorkers(page, 2);
  await button(page, 'Back').click();
  await expect(deeper(page)).toBeHidden();
  await expectWorkers(page, 1);
});

test.describe('without its worker', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load|ERR_FAILED|Failed to fetch/ });

  test('Think deeper says so, and can be tried again', async ({ page, context }) => {
    await open(page, '/big/analysis?size=4&moves=a1-b2-c3-d4-a2');
    await expect(page.getByRole('progressbar')).toBeHidden(SEARCHED);
    await context.route('**/worker.js', (route) => route.abort());
    await useMore(page, 'Think deeper');
    await expect(deeper(page)).toContainText('The search didn’t load.');
    await context.unrouteAll();
    await useMore(page, 'Think deeper');
    await expect(deeper(page)).toContainText('Finished at depth', SEARCHED);
  });
});

test('Ultimate shows and speaks the chances of every legal move, also after a reload', async ({ page }) => {
  await open(page, '/ultimate/analysis?moves=55');
  await useMore(page, 'Show all chances');
  await reload(page);
  await expect(page.locator('.labels text')).toHaveText(Array(8).fill(/^\d\d$/), SEARCHED);
  await expect(page.getByRole('gridcell', { name: /\d\d% for O/ })).toHaveCount(8);
  await useMore(page, 'Hide the chances');
  await expect(page.getByRole('gridcell', { name: /% for O/ })).toHaveCount(0);
});

test('a move that was tried stays in the list, through a reload and a clearing, and in SGF', async ({
  page,
}) => {
  await open(page, '/big/analysis?size=6&moves=a1-b1-c1&at=1');
  await tap(page, ['b2', 'c2']);
  await expect(tried(page)).toHaveText(['2. b1 c1']);
  await useMore(page, 'Clear');
  await expect(tried(page)).toHaveCount(0);
  await reload(page);
  await button(page, 'Bring back').click();
  await reload(page);
  await tried(page).click();
  await expectShown(page, 'a1-b1');
  await expect(tried(page)).toHaveText(['2. b2 c2']);
  await expect(square(page, 'b2')).toHaveAccessibleName(/empty/);
  await expect(status(page)).toContainText('X’s turn');
  await useMore(page, 'Export');
  await expect(page.getByRole('textbox', { name: 'SGF' })).toHaveValue(
    /;B\[aa\]\(;W\[ba\];B\[ca\]\)\(;W\[bb\];B\[cb\]\)\)/,
  );
});
