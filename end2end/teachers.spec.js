// What a teacher uses: the worksheets, and the projector's controls.
import { button, open, openHeld, reload, status } from './support/game.js';
import { LANGUAGES, speak } from './support/languages.js';
import { bySide, expectSeen, takeTurns, test } from './support/rooms.js';
import { expect } from './support/test.js';
import { enterAs, extraPlayer, host } from './support/tournaments.js';

test.use({ programs: 'play learn online tournament' });

test('in every language, each worksheet prints alone on one page, with its answers', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  for (const language of LANGUAGES) {
    speak(page, language);
    await open(page, '/teachers');
    await expect(page.locator('.worksheet .solutions')).toHaveCount(3);
    for (const print of await page.locator('[data-prints]').all()) {
      await print.click();
      const margin = Object.fromEntries(['top', 'right', 'bottom', 'left'].map((side) => [side, '15mm']));
      for (const format of ['A4', 'Letter']) {
        const pdf = (await page.pdf({ format, margin })).toString('latin1');
        expect.soft(pdf.match(/\/Type \/Page\b/g), `${language}, ${format}`).toHaveLength(1);
      }
    }
  }
});

test('the sheet on minimax has the scores that the analysis gives', async ({ page }) => {
  await open(page, '/teachers');
  await expect(page.locator('.scores li').nth(2).locator('div')).toHaveText([
    '+1 center',
    '−1 bottom left',
    '−1 bottom right',
  ]);
  await open(page, '/analysis?moves=863412');
  for (const name of [/^5, .*win/, /^7, .*loss/, /^9, .*loss/])
    await expect(page.getByRole('gridcell', { name })).toBeVisible();
});

test('a pupil’s field for the code comes first, and leads to the door', async ({ page, visitor }) => {
  const [path, pupil] = [await host(page), await visitor()];
  await open(pupil, /http\S+\w/.exec(await page.getByText('and type the code').innerText())[0]);
  const first = pupil.getByRole('main').locator('input, button, select').filter({ visible: true }).first();
  await first.fill(path.split('=')[1].toLowerCase());
  await first.press('Enter');
  await expect(button(pupil, 'Join')).toBeVisible();
});

for (const lobby of ['/tournament', '/online']) {
  test(`on ${lobby}, a code that is sent before the wasm has come leads to the door`, async ({
    page,
    visitor,
  }) => {
    const [path, pupil] = [await host(page), await visitor()];
    const wasm = await openHeld(pupil, lobby);
    await pupil.getByLabel('Code or link').fill(path.split('=')[1]);
    await button(pupil, 'Open').dblclick();
    await wasm.land();
    await expect(button(pupil, 'Join')).toBeVisible();
  });
}

test('a tournament that is set up before the wasm has come is made as it was chosen', async ({
  page,
  visitor,
}) => {
  const wasm = await openHeld(page, '/tournament');
  await page.getByLabel('Minutes').fill('7');
  await page.getByLabel('Players type their names').uncheck();
  await button(page, 'Create a tournament').dblclick();
  await wasm.land();
  await expect(page.getByRole('timer')).toHaveText('7:00');
  const pupil = await visitor();
  await open(pupil, page.url());
  await expect(button(pupil, 'Join')).toBeVisible();
  await expect(pupil.getByRole('textbox')).toHaveCount(0);
});

test('the host shows a round large, reviews it, and runs the tournament again', async ({
  page,
  context,
  visitor,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const [path, players] = [await host(page), [await visitor(), await visitor()]];
  for (const [index, name] of ['Ana', 'Ben'].entries()) await enterAs(players[index], path, name);
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await button(page, 'Start').click();
  const sides = await bySide(players);
  await button(page, 'End now').click();
  await button(page, 'Let the rounds finish').click();
  await page.getByRole('list', { name: 'Live boards' }).getByRole('button').click();
  const large = page.getByRole('dialog', { name: 'Show a round' });
  await large.getByRole('combobox').selectOption({ label: 'Ben' });
  await takeTurns(sides, '14253');
  await expect(large).toContainText(/(Ana|Ben).? wins!/);
  await expect(large.locator('.struck')).toHaveAttribute('d', 'M420 420L2100 420');
  expect((await large.locator('svg').boundingBox()).height).toBeGreaterThan(600);
  const [review] = await Promise.all([context.waitForEvent('page'), large.getByRole('link').click()]);
  await expect(review).toHaveURL(/analysis\?moves=1-4-2-5-3&/);
  await review.close();
  await large.getByRole('button', { name: 'Done' }).click();

  await button(page, 'Run it again').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Run it again' }).click();
  for (const player of players) await expect(status(player)).toContainText('The host will start soon');
  await expectSeen(page, { tournament: { phase: 'waiting', standings: [{ points: 0 }, { points: 0 }] } });
  await button(page, 'Start').click();
  await takeTurns(await bySide(players), '15');
});

test('the projector can stop at the top five, also after a reload', async ({ page, server, running }) => {
  const path = await host(page);
  for (const name of 'ABCDEFG') await running(extraPlayer(server, path, name));
  await expect(page.getByRole('rowheader')).toHaveCount(7);
  await button(page, 'Start').click();
  await button(page, 'Top five only').press('Enter');
  await expect(button(page, 'Show everyone')).toBeFocused();
  await reload(page);
  await expect(page.getByRole('rowheader')).toHaveCount(5);
  await button(page, 'Show everyone').dblclick({ delay: 50 });
  await expect(page.getByRole('rowheader')).toHaveCount(7);
});
