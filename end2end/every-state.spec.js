// What must hold on every page, dialog and state. Reaching them takes long, so each walk makes several checks.
import AxeBuilder from '@axe-core/playwright';
import { speak } from './support/languages.js';
import { lostText } from './support/lost-text.js';
import { pseudoTest } from './support/pseudo-locale.js';
import { STATES } from './support/states.js';
import { expect, test } from './support/test.js';

test.use({ expectedErrors: /status of 404/, reducedMotion: 'reduce' });

const [PHONE, SMALL_PHONE] = [
  { width: 360, height: 640 },
  { width: 320, height: 568 },
];
const ENLARGEMENTS = {
  '200% text on a desktop': { viewport: { width: 1280, height: 720 }, fontSize: 32, font: 'Noto Sans' },
  '400% zoom': { viewport: { width: 320, height: 256 }, fontSize: 16, font: 'DejaVu Sans' },
  // Noto's lines are taller, and DejaVu's letters wider.
  '200% Noto on a phone': { viewport: PHONE, fontSize: 32, font: 'Noto Sans' },
  '200% DejaVu on a phone': { viewport: PHONE, fontSize: 32, font: 'DejaVu Sans' },
};
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
/** A theme changes only colours. */
const AXE_CHECKS = {
  dark: (axe) => axe.withRules(['color-contrast', 'link-in-text-block']),
  light: (axe) => axe.withTags(AXE_TAGS),
};

/** With no `font`, the page has its own. */
async function show(page, devtools, { viewport, fontSize = 16, font }) {
  await page.setViewportSize(viewport);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
  await page.evaluate(async (font) => {
    const rule = font ? `* { font-family: '${font}', system-ui !important }` : '';
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(rule)];
    await new Promise(requestAnimationFrame);
  }, font);
  await expect(page.locator('body')).toHaveCSS('font-size', `${fontSize}px`);
}

async function expectNoTextLost(page, name) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft([width, await page.evaluate(lostText)], name).toEqual([page.viewportSize().width, []]);
}

/** Runs in the page. */
const textUnder12px = () =>
  [...document.querySelectorAll('body *')]
    .filter((each) =>
      [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    )
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
    .map((each) => each.textContent);

test('large text and zoom lose nothing, no text is under 12 px, and axe reports nothing in either theme', async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  const devtools = await context.newCDPSession(page);
  for (const [state, reach] of Object.entries(STATES)) {
    // Each state can also be reached with large text.
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await reach(page);
    for (const [name, enlargement] of Object.entries(ENLARGEMENTS)) {
      await show(page, devtools, enlargement);
      await expectNoTextLost(page, `${state}, ${name}`);
    }

    await show(page, devtools, { viewport: SMALL_PHONE });
    expect.soft(await page.evaluate(textUnder12px), state).toEqual([]);

    await page.setViewportSize(PHONE);
    for (const [colorScheme, limit] of Object.entries(AXE_CHECKS)) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await limit(new AxeBuilder({ page }).setLegacyMode()).analyze();
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
      expect.soft(faults, `${state}, ${colorScheme}`).toEqual([]);
    }
  }
});

async function expectEveryStateToFit(page) {
  test.slow();
  await page.setViewportSize(SMALL_PHONE);
  for (const [state, reach] of Object.entries(STATES)) {
    await reach(page);
    await expectNoTextLost(page, state);
  }
}

for (const language of ['de', 'uk']) {
  test.describe(() => {
    test.use({ locale: language });

    test(`at 320 px, no text is lost in ${language}`, async ({ page }) => {
      speak(page, language);
      await expectEveryStateToFit(page);
    });
  });
}

pseudoTest(
  'at 320 px, no longer text is lost, and no page or dialog has any English of its own',
  async ({ page, request, watch }) => {
    const english = await watch(page);
    await expectEveryStateToFit(page);
    expect([...english]).toEqual([]);
    const { name, short_name, description } = await (await request.get('/manifest.webmanifest')).json();
    expect([name, short_name, description].join(' ')).not.toMatch(/[a-z]{2}/i);

    await page.evaluate(() => document.body.append('Left in'));
    await expect.poll(() => [...english]).toEqual(['Left in']);
  },
);
