// Draws the icons from public/icon.svg, and a social preview for each page, with the site's own boards and styles.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Message, TextElement, parse } from '@fluent/syntax';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../end2end/support/chromium.js';
import { startServer } from '../../end2end/support/server.js';

const ICON = readFileSync('public/icon.svg', 'utf8');

/** Each message's first words, by id. */
const messages = new Map(
  readdirSync('locales/en', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ftl'))
    .flatMap((file) => parse(readFileSync(`locales/en/${file}`, 'utf8'), {}).body)
    .filter((entry) => entry instanceof Message)
    .map(({ id, value }) => [id.name, value?.elements.find((part) => part instanceof TextElement)?.value]),
);

const server = await startServer();
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ bypassCSP: true, reducedMotion: 'reduce' });
await page.goto(`${server.url}/games`);
/** Each game's picture, by its page's name. */
const pictures = new Map(
  await page.$$eval('.gallery li', (cards) =>
    cards.map((card) => [
      card.querySelector('a').pathname.slice(1),
      card.querySelector('.diagram').outerHTML,
    ]),
  ),
);

/** @type {(width: number, height: number, html: string) => Promise<Buffer>} */
async function draw(width, height, html) {
  await page.setViewportSize({ width, height });
  const reset =
    '<style>html, body { display: block; margin: 0; padding: 0; background: none } svg { display: block }</style>';
  await page.evaluate((html) => (document.body.innerHTML = html), reset + html);
  return page.screenshot({ omitBackground: true });
}

/** For systems that crop the icon themselves. @type {(margin: number) => string} */
const padded = (margin) => `<div style="padding: ${margin}vw; background: var(--paper)">${ICON}</div>`;

/** An .ico file may simply wrap one PNG. @type {(png: Buffer, size: number) => Buffer} */
function ico(png, size) {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** @type {(headline: string, picture: string) => string} */
const preview = (headline, picture) =>
  `<div style="display: flex; align-items: center; gap: 70px; height: 630px; padding: 0 80px; background: var(--paper); color: var(--ink); font: 700 72px/1.1 var(--display)">
    <div style="flex: none; width: 460px">${picture}</div>
    <div><div style="font-size: 40px; color: var(--x); margin-bottom: 20px">${messages.get('site-name')}</div>${headline}</div>
  </div>`;

writeFileSync('public/favicon.ico', ico(await draw(32, 32, ICON), 32));
writeFileSync('public/icon-192.png', await draw(192, 192, ICON));
writeFileSync('public/icon-512.png', await draw(512, 512, ICON));
writeFileSync('public/icon-maskable.png', await draw(512, 512, padded(16)));
writeFileSync('public/apple-touch-icon.png', await draw(180, 180, padded(5)));
for (const [id, headline] of messages) {
  const name = /^(.+)-preview$/.exec(id)?.[1].replace('classic', 'play');
  const picture = pictures.get(name) ?? pictures.get('');
  if (name) writeFileSync(`public/social/${name}.png`, await draw(1200, 630, preview(headline, picture)));
}
await browser.close();
await server.stop();
